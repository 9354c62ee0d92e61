// Recognises input for shading cells: a tap, or a drag that keeps to one row or column.

import { drawShape, svgElement } from "../board/svg.js";
import { ARROWS, hasCtrl, letterOf } from "./keys.js";
import { cellAt } from "./pointer.js";

/** @import { Point, Site } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Drag, Press } from "./pointer.js" */

/**
 * @typedef {object} CellIntents
 * @property {(cell: Site, isOther: boolean) => void} tap  `isOther` asks for the tool that is not in hand.
 * @property {(first: Site, isOther: boolean) => (cells: Site[]) => void} stroke  Given the whole line each time.
 * @property {(cell: Site, from: Site | undefined) => void} move  `from` is a cell whose state is carried on.
 * @property {(cell: Site, isCross: boolean) => void} type
 */

/** The count stands this far from the pointer, in cells, so that a finger does not hide it. */
const COUNT_ASIDE = 1.6;

export class CellInput {
  #count = svgElement("g");

  /** @param {BoardView} view @param {CellIntents} intents */
  constructor(view, intents) {
    this.view = view;
    this.intents = intents;
    /** @type {Site} */
    this.cursor = view.sites.all[0];
    view.svg.append(this.#count);
    for (const name of ["pointerup", "pointercancel"])
      view.svg.addEventListener(name, () => this.#count.replaceChildren());
  }

  /** @param {Press} press */
  tap({ point, isRight, shift }) {
    const cell = this.#pressed(point);
    if (cell) this.intents.tap(cell, isRight || shift);
  }

  /** @param {Press} press */
  hold({ point }) {
    const cell = this.#pressed(point);
    if (cell) this.intents.tap(cell, true);
    return true;
  }

  /** From the clues, it moves the board. @param {Press} press @returns {Drag | null} */
  drag({ point: start, isRight, shift }) {
    const first = this.#pressed(start);
    if (!first) return null;
    const [report, { sites, scene }] = [this.intents.stroke(first, isRight || shift), this.view];
    return (point) => {
      const axis = Number(Math.abs(point.y - start.y) > Math.abs(point.x - start.x));
      const end = Math.max(0, Math.min(cellAt(point)[axis], (axis ? scene.height : scene.width) - 1));
      const span = end - first.at[axis];
      const along = Array.from({ length: Math.abs(span) + 1 }, (_, n) => first.at[axis] + n * Math.sign(span));
      const cells = sites.among(along.map((length) => first.at.with(axis, length)));
      this.cursor = cells[cells.length - 1];
      this.view.margins.pointAt(this.cursor.at);
      report(cells);
      this.#showCount(cells.length, axis);
    };
  }

  /** @param {Point | null} point */
  hover(point) {
    this.view.margins.pointAt(point ? this.#cellUnder(point)?.at : undefined);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [arrow, letter, from] = [ARROWS[event.key], letterOf(event), this.cursor];
    if (hasCtrl(event) || !(arrow || [" ", "enter", "c"].includes(letter))) return false;
    const next = arrow && this.view.sites.at([from.at[0] + arrow[0], from.at[1] + arrow[1]]);
    if (next && this.view.sites.isPlace(next)) this.cursor = next;
    this.view.margins.pointAt(this.cursor.at);
    if (arrow) this.intents.move(this.cursor, event.shiftKey ? from : undefined);
    else this.intents.type(this.cursor, letter === "c");
    return true;
  }

  /** @param {Point} point */
  #cellUnder(point) {
    return this.view.margins.covers(point) ? undefined : this.view.sites.at(cellAt(point));
  }

  /** @param {Point} point */
  #pressed(point) {
    const cell = this.#cellUnder(point);
    this.cursor = cell ?? this.cursor;
    this.view.margins.pointAt(cell?.at);
    return cell;
  }

  /** @param {number} count @param {number} axis */
  #showCount(count, axis) {
    const [x, y] = this.cursor.at.map((length) => length + 0.5);
    const aside = (/** @type {number} */ length) => length + (length > 2 ? -COUNT_ASIDE : COUNT_ASIDE);
    const points = axis ? [aside(x), y] : [x, aside(y)];
    this.#count.replaceChildren(
      drawShape({ kind: "disc", role: "run-count", points, size: 0.62, text: "" }),
      drawShape({ kind: "text", role: "on-run-count", points, size: 0.75, text: `${count}` }),
    );
  }
}
