// Turning and locking tiles, and marking their sides. Only a lock or a side asserts anything.

import { valuesIn, wrapped } from "../../board/scene.js";
import { ARROWS, betweenAt, cellAt, hasCtrl, letterOf, pointOut, step } from "./controls.js";

/** @import { Point, Site } from "../../board/scene.js" */
/** @import { Gestures, Press, Table } from "./controls.js" */

const [TURN, LOCK, SIDES] = ["Turn", "Lock", "Sides"];
export const [CLOCKWISE, ANTICLOCKWISE, HALF_TURN] = [3, 1, 2];
/** @type {Record<string, number | undefined>} */
export const TURN_KEYS = { a: ANTICLOCKWISE, d: CLOCKWISE, enter: CLOCKWISE, f: HALF_TURN };

/** @implements {Gestures} */
export default class NetGestures {
  tools = [TURN, LOCK, SIDES];
  supposing = "Turn a tile the way you want to try and lock it, or mark a side.";
  /** @type {Gestures["help"]} */
  help = {
    Mouse: [
      ["Click, right click", "Turn clockwise, anticlockwise"],
      ["Ctrl + click, middle click", "Lock or unlock"],
      ["Shift + click a side", "Joined, walled, unmarked"],
      ["Drag", "Roll a wrapping board round"],
    ],
    Touch: [
      ["Tap", "Turn clockwise"],
      ["Long press", "Lock or unlock"],
      ["Drag", "Roll a wrapping board round"],
    ],
    Keyboard: [
      ["Arrows", "Move between tiles"],
      ["A, D, F", "Turn anticlockwise, clockwise, half way"],
      ["S or Space", "Lock or unlock"],
      ["Shift + arrow", "Mark that side: joined, walled, unmarked"],
      ["Ctrl or Alt + arrow", "Roll a wrapping board round"],
    ],
  };

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.cursor = table.view.sites.all[0];
  }

  /** @param {Press} press */
  tap(press) {
    const tool = this.table.tools.current;
    if (press.shift || tool === SIDES) return this.#markSide(betweenAt(this.table, press.point));
    if (!this.#aimAt(press.point)) return;
    if (press.isMiddle || press.ctrl || tool === LOCK) this.#lock();
    else this.#turn(press.isRight ? ANTICLOCKWISE : CLOCKWISE);
  }

  /** @param {Press} press */
  hold({ point }) {
    if (this.#aimAt(point)) this.#lock();
    return true;
  }

  /** @param {Point | null} point */
  hover(point) {
    const isOnSides = point && this.table.tools.current === SIDES;
    const place = isOnSides ? betweenAt(this.table, point)?.at : point && cellAt(point);
    this.table.view.light("hover", place ? [place] : []);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [arrow, letter] = [ARROWS[event.key], hasCtrl(event) ? "" : letterOf(event)];
    const quarters = TURN_KEYS[letter];
    if (arrow && hasCtrl(event)) this.table.view.scrollBy(...arrow);
    else if (arrow && event.shiftKey) this.#markSide(this.#sideTowards(arrow));
    else if (arrow) this.cursor = this.#tileTowards(arrow) ?? this.cursor;
    else if (quarters) this.#turn(quarters);
    else if (letter === "s" || letter === " ") this.#lock();
    else return false;
    pointOut(this.table, this.cursor);
    return true;
  }

  /** @param {Point} point */
  #aimAt(point) {
    const tile = this.table.view.sites.at(cellAt(point));
    this.cursor = tile ?? this.cursor;
    return tile;
  }

  get #isLocked() {
    return valuesIn(this.table.pen.maskAt(this.cursor)).length === 1;
  }

  /** @param {number} quarters  Anticlockwise. */
  #turn(quarters) {
    const [{ pen, view }, tile] = [this.table, this.cursor];
    if (pen.isSettled(tile)) return pen.ask(tile);
    if (this.#isLocked) return view.animate(tile, "refuse");
    pen.note(tile, "turn", (pen.noteAt(tile, "turn") + quarters) % 4);
    pen.cycles(tile);
    view.animate(tile, `turn-${quarters}`);
  }

  #lock() {
    const [{ pen }, tile] = [this.table, this.cursor];
    pen.mark(tile, this.#isLocked ? null : tile.look.cycle[pen.noteAt(tile, "turn")]);
  }

  /** @param {Site | undefined} side */
  #markSide(side) {
    if (side?.look.cycle.length) step(this.table.pen, side);
  }

  /** @param {number[]} arrow */
  #tileTowards([dx, dy]) {
    const { sites, scene } = this.table.view;
    const [x, y] = [this.cursor.at[0] + dx, this.cursor.at[1] + dy];
    return sites.at(scene.wraps ? [wrapped(x, scene.width), wrapped(y, scene.height)] : [x, y]);
  }

  /** @param {number[]} arrow */
  #sideTowards(arrow) {
    const [here, there] = [this.cursor.at, this.#tileTowards(arrow)?.at];
    const isOnward = arrow[0] + arrow[1] > 0;
    return there && this.table.view.sites.at(isOnward ? [...here, ...there] : [...there, ...here]);
  }
}
