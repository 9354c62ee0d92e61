// Puts a slate on the page, with the board, pen and gestures of a real game.

import { Camera } from "../board/camera.js";
import { svgElement } from "../board/svg.js";
import { BoardView } from "../board/view.js";
import { byId, find, write } from "../util/dom.js";
import { gesturesOf, hasCtrl, letterOf } from "../play/controls/controls.js";
import { isTaken, ringWhenTabbedTo } from "../play/shortcuts.js";
import { Pen } from "../play/move-builder.js";
import { Pointer } from "../input/pointer.js";
import { announce } from "../play/errors.js";
import { Tools } from "../input/tools.js";

/** @import { Gestures, Table } from "../play/controls/controls.js" */
/** @import { Slate } from "./exercise.js" */

export const deal = JSON.parse(byId("deal").textContent ?? "");
const GenreGestures = await gesturesOf(deal.genre);

export class Easel {
  /** Takes the place of the one before. @param {Slate} slate */
  constructor(slate) {
    // A new element leaves the last board's listeners behind.
    find("#stage > svg", SVGSVGElement).replaceWith(svgElement("svg", { "aria-hidden": "true" }));
    const view = new BoardView(find("#stage > svg", SVGSVGElement), slate.setting.scene);
    document.body.style.setProperty("--aspect", `${view.bounds.width / view.bounds.height}`);
    const pen = new Pen(slate, view, announce);
    pen.onAsk = () => pen.show();
    byId("pad").replaceChildren();
    this.slate = slate;
    /** @type {Table} */
    this.table = { view, camera: new Camera(view, () => {}), pen, tools: new Tools(byId("tools")), pad: byId("pad") };
    /** @type {Gestures} */
    this.gestures = new GenreGestures(this.table);
    this.table.tools.offer(this.gestures.tools);
    new Pointer(this.table, this.gestures, () => {});
  }

  show() {
    this.table.pen.show();
    this.gestures.refresh?.();
    this.table.view.svg.ariaBusy = `${!this.slate.isJudged}`;
    write(byId("trouble"), this.slate.trouble);
  }
}

/**
 * Connects buttons by their `data-action`, and keys, which the genre is offered first.
 * @param {() => Easel | undefined} current
 * @param {Record<string, () => void>} actions @param {Record<string, string | undefined>} keys
 */
export function connect(current, actions, keys) {
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.action) button.addEventListener("click", actions[button.dataset.action]);
  }
  // A click leaves the focus on the board, so that Space and Enter go on playing.
  find("main", HTMLElement).addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  document.addEventListener("keydown", (event) => {
    const easel = current();
    if (!easel || isTaken(event)) return;
    const action = keys[`${hasCtrl(event) ? "ctrl+" : ""}${letterOf(event)}`];
    if (event.key === "Escape") actions.close?.();
    if (easel.gestures.key(event)) easel.table.pen.commit();
    else if (action) actions[action]();
    else return;
    event.preventDefault();
  });
  ringWhenTabbedTo(byId("stage"));
  byId("stage").focus({ preventScroll: true });
}
