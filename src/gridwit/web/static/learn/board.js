// A lesson's board, which is played with the controls of a real game.

import { svgElement } from "../board/svg.js";
import { PlayBoard } from "../play/board.js";
import { byId, find, setText } from "../util/dom.js";

/** @import { ControlsClass } from "../play/board.js" */
/** @import { Exercise } from "./exercise.js" */

export class LessonBoard extends PlayBoard {
  /** Takes the place of the one before. @param {Exercise} exercise @param {ControlsClass} FamilyControls */
  constructor(exercise, FamilyControls) {
    // A new element leaves the last board's listeners behind.
    find("#stage > svg", SVGSVGElement).replaceWith(svgElement("svg", { "aria-hidden": "true" }));
    super(exercise.setup.scene, exercise, FamilyControls);
    this.exercise = exercise;
    this.view.showCandidates(false);
    this.moves.onWhy = () => this.moves.show();
  }

  show() {
    this.moves.show();
    this.controls.refresh?.();
    this.view.svg.ariaBusy = `${!this.exercise.isJudged}`;
    setText(byId("trouble"), this.exercise.trouble);
  }
}
