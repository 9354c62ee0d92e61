// A board that is played on, in a game or a lesson: its drawing, camera, controls and the moves that they make.

import { Camera } from "../board/camera.js";
import { valuesIn } from "../board/scene.js";
import { withSurroundings } from "../board/speech.js";
import { drawShape } from "../board/svg.js";
import { BoardView } from "../board/view.js";
import { hasCtrl, isTaken, letterOf, ringWhenTabbedTo } from "../input/keys.js";
import { Pointer } from "../input/pointer.js";
import { Tools } from "../input/tools.js";
import { announce, byId, find } from "../util/dom.js";
import { MoveBuilder } from "./move-builder.js";

/** @import { Point, Site } from "../board/scene.js" */
/** @import { Recogniser } from "../input/pointer.js" */
/** @import { Help } from "../util/dom.js" */
/** @import { Editable } from "./move-builder.js" */

/**
 * @typedef {object} Controls  Decide what each intent of an input family does. See `controls/`.
 * @property {Recogniser} input
 * @property {string[]} tools  What a plain tap can mean; the first is the default.
 * @property {Record<string, string>} [moreTools]  Those that a newcomer does not need, each with its key or "".
 * @property {string} whatIfPrompt  How to make the assumption of a what-if.
 * @property {Help} help
 * @property {Record<string, string>} [shortcuts]  In place of the page's, where letters are for writing.
 * @property {() => void} [refresh]  Called when the position or the tool has changed.
 * @typedef {new (board: PlayBoard) => Controls} ControlsClass
 */

/** A page loads only the family that it needs. @param {Api.SceneJson} scene @returns {Promise<ControlsClass>} */
export const loadControls = async (scene) => (await import(`./controls/${scene.input_family}.js`)).default;

export class PlayBoard {
  /** @type {(point: Point) => void} Called wherever the player points or presses. */
  onPoint = () => {};
  /** @type {(point: Point) => void} Called as a cursor moves, by controls that keep one apart from the pointer. */
  onCursor = () => {};
  tools = new Tools();
  pad = byId("pad");

  /** @param {Api.SceneJson} scene @param {Editable} target @param {ControlsClass} FamilyControls */
  constructor(scene, target, FamilyControls) {
    this.view = new BoardView(find("#stage > svg", SVGSVGElement), scene, { candidates: true });
    // The stage takes the shape of the board, so that the panel stays beside it.
    document.body.style.setProperty("--aspect", `${this.view.bounds.width / this.view.bounds.height}`);
    this.camera = new Camera(this.view);
    this.moves = new MoveBuilder(target, this.view);
    this.pad.replaceChildren();
    this.controls = new FamilyControls(this);
    this.tools.offer(this.controls.tools, this.controls.moreTools);
    this.tools.onChange = () => {
      this.moves.show();
      this.controls.refresh?.();
    };
    new Pointer(this.camera, this.controls.input, {
      onPoint: (point) => this.onPoint(point),
      onDragStart: () => this.moves.discard(),
      onProgress: () => this.moves.show(),
      onEnd: () => this.moves.commit(),
      onCancel: () => this.moves.cancel(),
    });
  }

  /** Draw the values that the player has ruled out at places that are still open. @param {boolean} isShown */
  showStruck(isShown) {
    const { moves, view } = this;
    const places = isShown ? Object.keys(moves.target.state.marks) : [];
    const open = places.map((place) => view.sites.all[Number(place)]).filter((site) => !moves.isDecided(site));
    view.pin(
      open.map((site) => {
        const shapes = valuesIn(moves.ruledOutAt(site)).flatMap((value) => site.look.struck[value] ?? []);
        return [site, (corner) => shapes.map((shape) => drawShape(shape, corner))];
      }),
    );
  }

  /** Put the keyboard's cursor on a site, scroll to it and announce it. @param {Site} site */
  moveCursor(site, isDrawn = true) {
    this.moves.activeSite = site;
    if (isDrawn) this.view.light("cursor", [site.at]);
    this.camera.reveal(site.at);
    announce(this.view.scene.sheet ? this.view.describe(site) : withSurroundings(this.view, site));
  }
}

/**
 * Connects the page's buttons, by their `data-action`, and its keys.
 * @param {() => PlayBoard | undefined} currentBoard @param {Record<string, () => void>} actions
 * @param {Record<string, string | undefined>} keys  Actions by key: `u`, `ctrl+z` or `ctrl+shift+z`.
 */
export function connectActions(currentBoard, actions, keys) {
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.action) button.addEventListener("click", actions[button.dataset.action]);
  }
  // A click leaves the focus on the board, so that Space and Enter go on playing.
  find("main", HTMLElement).addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  document.addEventListener("keydown", (event) => {
    const board = currentBoard();
    if (!board || isTaken(event)) return;
    const [ctrl, letter] = [hasCtrl(event) ? "ctrl+" : "", letterOf(event)];
    const action = (event.shiftKey && keys[`${ctrl}shift+${letter}`]) || keys[ctrl + letter];
    if (event.key === "Escape") actions.close?.();
    // On some layouts "-" and "?" share a key with a digit, so the board comes first.
    if (board.controls.input.key(event)) board.moves.commit();
    else if (action) actions[action]();
    else if (ctrl || !board.tools.pickByKey(letter)) return;
    event.preventDefault();
  });
  ringWhenTabbedTo(byId("stage"));
  byId("stage").focus({ preventScroll: true });
}
