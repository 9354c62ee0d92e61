// Selecting cells and writing digits and notes in them, cell first or digit first.

import { valuesIn, wrapped } from "../../board/scene.js";
import { ARROWS, cellAt, hasCtrl, pointOut, traced } from "./controls.js";
import { DigitPad, ERASE } from "../../input/digit-pad.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Gestures, Press, Table } from "./controls.js" */

const [DIGIT, CORNER, CENTRE] = ["Digit", "Corner", "Centre"];
const UNWRITTEN = 1;

/** @param {number} mask */
export const digitIn = (mask) => (mask & UNWRITTEN ? 0 : (valuesIn(mask)[0] ?? 0));

/** @implements {Gestures} */
export default class SudokuGestures {
  tools = [DIGIT, CORNER, CENTRE];
  supposing = "Write the digit that you want to try.";
  /** @type {Gestures["help"]} */
  help = {
    Mouse: [
      ["Click or drag", "Select cells; Shift or Ctrl adds to them"],
      ["Click a cell again", "Why its last candidate went"],
      ["Digit pad", "Write in the selected cells; right click for a note"],
    ],
    Touch: [
      ["A cell, then a digit", "Write it there"],
      ["A digit, then cells", "Write it in each; tap the digit again to stop"],
      ["Long press the second", "Write a note instead"],
    ],
    Keyboard: [
      ["Arrows", "Move; Shift extends the selection"],
      ["1 to 9", "Write a digit, or take it out"],
      ["Shift + digit", "Corner note"],
      ["Ctrl or Alt + digit", "Centre note"],
      ["Backspace, Delete, 0", "Erase the digit, then the notes"],
      ["Escape", "Select nothing"],
    ],
  };
  /** @type {Set<Site>} */
  #selected = new Set();
  /** @type {number | null} The digit that was picked first, which taps on cells now write. */
  #armed = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.cells = table.view.sites.all;
    this.cursor = this.cells[0];
    this.pad = new DigitPad(table.pad, (digit, isNote) => this.#pick(digit, isNote));
  }

  /** @param {Press} press */
  tap(press) {
    const { pen, view } = this.table;
    const cell = view.sites.at(cellAt(press.point));
    const isAdding = press.shift || press.ctrl;
    if (cell && this.#armed !== null && !this.#isGiven(cell)) {
      return this.#write([cell], this.#armed, this.#tool(press.isRight));
    }
    const isAgain = cell && this.#selected.has(cell) && (isAdding || this.#selected.size === 1);
    if (!isAdding) this.#selected.clear();
    if (isAgain && isAdding) this.#selected.delete(cell);
    else if (cell) this.#select(cell);
    // Tapping a selected cell again asks about its candidates.
    if (cell && !isAdding && (isAgain ? this.#isNarrowed(cell) : pen.isSettled(cell))) pen.ask(cell);
    this.refresh();
  }

  /** @param {Press} press */
  hold({ point }) {
    if (this.#armed === null) return false;
    this.#write(this.table.view.sites.among([cellAt(point)]), this.#armed, this.#tool(true));
    return true;
  }

  /** @param {Press} press */
  drag(press) {
    if (!press.shift && !press.ctrl) this.#selected.clear();
    return traced(press.point, (point) => {
      // Skipping the rim of each cell lets a diagonal drag pass between its neighbours.
      const isWellInside = Math.hypot((point.x % 1) - 0.5, (point.y % 1) - 0.5) < 0.5;
      const cell = this.table.view.sites.at(cellAt(point));
      if (!cell || this.#selected.has(cell) || !(isWellInside || !this.#selected.size)) return;
      this.#select(cell);
      this.refresh();
    });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [typed, arrow] = [typedDigit(event), ARROWS[event.key]];
    if (typed) {
      const tool = hasCtrl(event) ? CENTRE : typed.shift ? CORNER : this.#tool(false);
      this.#write([...this.#selected], typed.digit, tool);
    } else if (arrow) this.#move(arrow, event.shiftKey || hasCtrl(event));
    else if (event.key === "Escape") [this.#armed, this.#selected] = [null, new Set()];
    else return false;
    this.refresh();
    return true;
  }

  refresh() {
    const { view, pen } = this.table;
    const digits = this.cells.map((cell) => digitIn(pen.maskAt(cell)));
    const chosen = [...this.#selected];
    const lit = this.#armed ?? (chosen.length === 1 ? digits[chosen[0].index] : 0);
    const same = this.cells.filter((cell) => lit && digits[cell.index] === lit);
    view.light("same", same.map((cell) => cell.at));
    view.light("selected", chosen.map((cell) => cell.at));
    this.pad.show(digits, this.#armed);
  }

  /** @param {Site} cell */
  #select(cell) {
    this.#armed = null;
    this.cursor = this.table.pen.pointed = cell;
    this.#selected.add(cell);
  }

  /** The first arrow only shows where the cursor is. @param {number[]} arrow @param {boolean} isAdding */
  #move([dx, dy], isAdding) {
    const [x, y] = this.cursor.at;
    const next = this.cells[wrapped(y + dy, 9) * 9 + wrapped(x + dx, 9)];
    const cell = this.#selected.size ? next : this.cursor;
    if (!isAdding) this.#selected.clear();
    this.#select(cell);
    pointOut(this.table, cell, "");
  }

  /** @param {boolean} isNote */
  #tool(isNote) {
    const tool = this.table.tools.current;
    return isNote && tool === DIGIT ? CORNER : tool;
  }

  /** @param {Site} cell */
  #isGiven(cell) {
    return digitIn(this.table.view.scene.opening[cell.index]) > 0;
  }

  /** @param {Site} cell */
  #isNarrowed(cell) {
    return this.table.pen.game.state.automatic.includes(cell.index);
  }

  /** A key of the pad writes in the selection, or else is armed. @param {number} digit @param {boolean} isNote */
  #pick(digit, isNote) {
    const cells = [...this.#selected];
    if (cells.some((cell) => !this.#isGiven(cell) && !this.table.pen.isSettled(cell))) {
      this.#write(cells, digit, this.#tool(isNote));
      this.table.pen.commit();
    } else {
      this.#armed = this.#armed === digit ? null : digit;
      this.#selected.clear();
    }
    this.refresh();
  }

  /** Writes in all the cells, or takes out what all of them have.
   * @param {Site[]} chosen @param {number} digit @param {string} tool */
  #write(chosen, digit, tool) {
    const { pen } = this.table;
    const cells = chosen.filter((cell) => !this.#isGiven(cell) && !pen.isSettled(cell));
    if (chosen.length === 1 && pen.isSettled(chosen[0])) pen.ask(chosen[0]);
    const empty = cells.filter((cell) => !digitIn(pen.maskAt(cell)));
    const [bit, name] = [1 << digit, tool.toLowerCase()];
    if (digit === ERASE && empty.length < cells.length) {
      for (const cell of cells) pen.mark(cell, null);
    } else if (digit === ERASE) {
      for (const cell of cells) for (const note of ["corner", "centre"]) pen.note(cell, note, 0);
    } else if (tool === DIGIT) {
      const isThere = cells.every((cell) => pen.maskAt(cell) === bit);
      for (const cell of cells) pen.mark(cell, isThere ? null : bit);
    } else {
      const added = empty.every((cell) => pen.noteAt(cell, name) & bit) ? 0 : bit;
      for (const cell of empty) pen.note(cell, name, (pen.noteAt(cell, name) & ~bit) | added);
    }
  }
}

/** Goes by the key's position, as Shift and other layouts change its sign. @param {KeyboardEvent} event */
export function typedDigit(event) {
  if (event.key === "Backspace" || event.key === "Delete") return { digit: ERASE, shift: false };
  const [, row, sign] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const isDigit = /^\d$/.test(event.key);
  if (!row) return isDigit ? { digit: Number(event.key), shift: false } : null;
  if (sign === "0" && hasCtrl(event)) return null;
  if (row === "Digit" || isDigit) return { digit: Number(sign), shift: event.shiftKey };
  // With Num Lock on, only Shift makes the pad send arrows; Windows then reports Shift as let go.
  return event.getModifierState("NumLock") ? { digit: Number(sign), shift: true } : null;
}
