// A lesson's board, which is played with the controls of a real game.

import { svgElement } from "../board/svg.js";
import { PlayBoard } from "../play/board.js";
import { byId, find, write } from "../util/dom.js";

/** @import { ControlsClass } from "../play/board.js" */
/** @import { Slate } from "./exercise.js" */

export class Easel extends PlayBoard {
  /** Takes the place of the one before. @param {Slate} slate @param {ControlsClass} FamilyControls */
  constructor(slate, FamilyControls) {
    // A new element leaves the last board's listeners behind.
    find("#stage > svg", SVGSVGElement).replaceWith(svgElement("svg", { "aria-hidden": "true" }));
    super(slate.setting.scene, slate, FamilyControls);
    this.slate = slate;
    this.view.showCandidates(false);
    this.pen.onAsk = () => this.pen.show();
  }

  show() {
    this.pen.show();
    this.controls.refresh?.();
    this.view.svg.ariaBusy = `${!this.slate.isJudged}`;
    write(byId("trouble"), this.slate.trouble);
  }
}
