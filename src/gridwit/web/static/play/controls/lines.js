// Drawing lines and crosses from dot to dot, and shading cells.

import { ARROWS, betweenAt, cellAt, hasCtrl, letterOf, pointOut, step, toggle, traced } from "./controls.js";

/** @import { Point, Site } from "../../board/scene.js" */
/** @import { Drag, Gestures, Press, Table } from "./controls.js" */

const [BLANK, LINE] = [0b01, 0b10];
const [LINES, CROSSES, SHADE] = ["Line", "Cross", "Shade"];
const [INSIDE, OUTSIDE] = [1, 2];
/** A drag reaches a dot this near to it, so that a wobble does not turn a corner. */
const DOT_REACH = 0.42;

/** @implements {Gestures} */
export default class SlitherlinkGestures {
  tools = [LINES, CROSSES, SHADE];
  supposing = "Draw the line, or the cross, that you want to try.";
  /** @type {Gestures["help"]} */
  help = {
    Mouse: [
      ["Click or drag", "Draw or erase lines"],
      ["Right click or drag", "Cross edges out"],
      ["Shift + click or drag", "Shade cells: inside, outside, clear"],
    ],
    Touch: [
      ["Drag", "Draw or erase lines"],
      ["Tap", "Line, cross, empty"],
      ["Long press", "Shade a cell"],
    ],
    Keyboard: [
      ["Arrows", "Move between dots"],
      ["Shift + arrow", "Draw or erase a line"],
      ["Ctrl or Alt + arrow", "Cross an edge out"],
      ["S", "Shade the cell below and right of the dot"],
    ],
  };
  #cursor = { x: 0, y: 0 };
  /** @type {Site | undefined} */
  #hovered;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {Press} press */
  tap(press) {
    const { pen, tools } = this.table;
    if (this.#isShading(press)) return this.#shade(press.point, press.isRight);
    const edge = betweenAt(this.table, press.point);
    if (!edge) return;
    this.#cursor = { x: edge.at[0], y: edge.at[1] };
    if (press.isTouch && tools.current === LINES) return step(pen, edge);
    toggle(pen, edge, this.#ink(press));
    pen.cycles(edge);
  }

  /** @param {Press} press */
  hold({ point }) {
    const isMidCell = [point.x, point.y].every((value) => Math.abs((value % 1) - 0.5) < 0.3);
    if (isMidCell) this.#shade(point);
    return isMidCell;
  }

  /** @param {Press} press */
  drag(press) {
    return this.#isShading(press) ? this.#shadeAlong(press) : this.#drawAlong(press);
  }

  /** @param {Point | null} point */
  hover(point) {
    const isAiming = point && this.table.tools.current !== SHADE;
    const edge = isAiming ? betweenAt(this.table, point) : undefined;
    if (edge === this.#hovered) return;
    this.#hovered = edge;
    this.refresh();
  }

  refresh() {
    const { view, pen } = this.table;
    const at = this.#hovered?.at;
    const { curves } = pen.game.state.judgement;
    const curve = at && curves.find((edges) => edges.some((edge) => `${edge}` === `${at}`));
    view.light("hover", curve ?? (at ? [at] : []));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow) {
      if (letterOf(event) !== "s" || hasCtrl(event)) return false;
      this.#shade(this.#cursor);
      return true;
    }
    const next = { x: this.#cursor.x + arrow[0], y: this.#cursor.y + arrow[1] };
    const edge = this.#edgeBetween(this.#cursor, next);
    if (edge) this.#cursor = next;
    if (edge && (event.shiftKey || hasCtrl(event))) {
      toggle(this.table.pen, edge, hasCtrl(event) ? BLANK : LINE);
    }
    const { x, y } = this.#cursor;
    for (const dot of this.table.view.sites.among([[x, y, x, y]])) pointOut(this.table, dot);
    return true;
  }

  /** @param {Press} press */
  #isShading(press) {
    return press.shift || this.table.tools.current === SHADE;
  }

  /** @param {Press} press */
  #ink(press) {
    return (press.isRight || press.ctrl) === (this.table.tools.current === CROSSES) ? LINE : BLANK;
  }

  /** @param {Point} one @param {Point} other */
  #edgeBetween(one, other) {
    const [first, second] = one.x + one.y < other.x + other.y ? [one, other] : [other, one];
    return this.table.view.sites.at([first.x, first.y, second.x, second.y]);
  }

  /** The first edge of a drag decides whether all of it draws or erases. @param {Press} press */
  #drawAlong(press) {
    const { pen } = this.table;
    const ink = this.#ink(press);
    /** @type {Point | undefined} */
    let dot;
    /** @type {boolean | undefined} */
    let isErasing;
    const follow = traced(press.point, (point) => {
      const next = { x: Math.round(point.x), y: Math.round(point.y) };
      const isThere = Math.hypot(point.x - next.x, point.y - next.y) < DOT_REACH;
      if (!dot || !isThere || (next.x === dot.x && next.y === dot.y)) return;
      const edge = this.#edgeBetween(dot, next);
      dot = next;
      if (!edge) return;
      this.#cursor = next;
      isErasing ??= pen.maskAt(edge) === ink && !pen.isSettled(edge);
      if (!isErasing) pen.mark(edge, ink);
      else if (pen.maskAt(edge) === ink) pen.mark(edge, null);
    });
    /** @type {Drag} */
    const drag = (point, client) => {
      dot ??= startingDot(press.point, point);
      follow(point, client);
    };
    return drag;
  }

  /** @param {Point} point */
  #shade(point, isBackwards = false) {
    const { pen, view } = this.table;
    const cell = view.sites.at(cellAt(point));
    if (!cell) return;
    pen.note(cell, "shade", (pen.noteAt(cell, "shade") + (isBackwards ? OUTSIDE : INSIDE)) % 3);
    pen.cycles(cell);
  }

  /** @param {Press} press */
  #shadeAlong(press) {
    const { pen, view } = this.table;
    const first = view.sites.at(cellAt(press.point));
    if (!first) return null;
    this.#shade(press.point, press.isRight);
    pen.cycles();
    const shade = pen.noteAt(first, "shade");
    return traced(press.point, (point) => {
      for (const cell of view.sites.among([cellAt(point)])) pen.note(cell, "shade", shade);
    });
  }
}

/**
 * The nearest dot, except that a drag from the middle of an edge, along it, includes that edge.
 * @param {Point} start @param {Point} next
 */
function startingDot(start, next) {
  const dot = { x: Math.round(start.x), y: Math.round(start.y) };
  const axis = Math.abs(next.x - start.x) > Math.abs(next.y - start.y) ? "x" : "y";
  if (Math.abs(start[axis] - dot[axis]) > 0.3) {
    dot[axis] = next[axis] > start[axis] ? Math.floor(start[axis]) : Math.ceil(start[axis]);
  }
  return dot;
}
