// Selecting cells and writing digits and notes in them, cell first or digit first.

import { placesOf, wrapped } from "../../board/scene.js";
import { CageSums } from "../../input/cage-sums.js";
import { DigitPad, digitIn, ERASE } from "../../input/digit-pad.js";
import { digitInput } from "../../input/digits.js";
import { CandidateTools, COLOUR, FILTER, LAST_KEYS, LINK, STRIKE } from "./candidates.js";

/** @import { Place, Site } from "../../board/scene.js" */
/** @import { Modifiers } from "../../input/keys.js" */
/** @import { PlayBoard } from "../board.js" */

const [DIGIT, CORNER, CENTRE] = ["Digit", "Corner", "Centre"];
const SECOND_FIGURE_MS = 900;

export default class DigitControls {
  tools = [DIGIT, CORNER, CENTRE];
  moreTools = { [STRIKE]: "s", [COLOUR]: "c", [LINK]: "l", [FILTER]: "f" };
  whatIfPrompt = "Write the digit that you want to try.";
  /** @type {import("../../util/dom.js").Help} */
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
    "More tools (···)": [
      ["Strike, or S", "A digit is ruled out in its cell, or brought back"],
      ["Colour, or C", "A digit colours that candidate, and Cell or 0 the whole cell"],
      ["Link, or L", "Two candidates make a solid link; again for dashed, and for none"],
      ["Filter, or F", "A digit lights its candidates, and Pairs or 0 the cells with two"],
    ],
  };
  /** @type {Set<Site>} */
  #selected = new Set();
  /** @type {number | null} The digit that was picked first, which taps on cells now write. */
  #armed = null;
  /** Until then, a digit turns the 1 before it into a number from 10 up. */
  #secondFigureBy_ms = 0;

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    this.input = digitInput(this);
    this.cells = board.view.sites.all;
    this.cursor = this.cells[0];
    this.candidates = new CandidateTools(board);
    this.side = board.view.scene.width;
    if (this.side > 9) this.help.Keyboard.splice(2, 0, ["1 and then 2", "Write 12"]);
    this.sums = new CageSums(board.pad, board.view.scene.cages ?? []);
    this.pad = new DigitPad(board.pad, this.side, (digit, isNote) => this.#pressPad(digit, isNote));
  }

  /** @param {Place} at @param {{isAdding: boolean, isNote: boolean}} how */
  pick(at, { isAdding, isNote }) {
    const { moves, view } = this.board;
    const cell = view.sites.at(at);
    if (cell && this.#armed !== null && !this.#isGiven(cell) && this.board.tools.current !== FILTER) {
      this.#write([cell], this.#armed, this.#tool(isNote));
      return this.refresh();
    }
    const isAgain = cell && this.#selected.has(cell) && (isAdding || this.#selected.size === 1);
    if (!isAdding) this.#selected.clear();
    if (isAgain && isAdding) this.#selected.delete(cell);
    else if (cell) this.#select(cell);
    // Tapping a selected cell again asks about its candidates.
    if (cell && !isAdding && !this.board.tools.isAdvanced && (isAgain ? this.#isNarrowed(cell) : moves.isSettled(cell)))
      moves.askWhy(cell);
    this.refresh();
  }

  /** @param {Place} at */
  hold(at) {
    if (this.#armed !== null) this.#write(this.board.view.sites.among([at]), this.#armed, this.#tool(true));
    return this.#armed !== null;
  }

  /** @param {boolean} isAdding @returns {(at: Place, isRim: boolean) => void} */
  sweep(isAdding) {
    if (!isAdding) this.#selected.clear();
    return (at, isRim) => {
      const cell = this.board.view.sites.at(at);
      if (!cell || this.#selected.has(cell) || (isRim && this.#selected.size)) return;
      this.#select(cell);
      this.refresh();
    };
  }

  /** The first arrow only shows where the cursor is. @param {number[]} arrow @param {Modifiers} modifiers */
  move([dx, dy], { shift, ctrl }) {
    const [x, y] = this.cursor.at;
    const cell = this.#selected.size
      ? this.cells[wrapped(y + dy, this.side) * this.side + wrapped(x + dx, this.side)]
      : this.cursor;
    if (!shift && !ctrl) this.#selected.clear();
    this.#select(cell);
    this.board.moveCursor(cell, false);
    this.refresh();
  }

  /** @param {number} digit @param {Partial<Modifiers>} modifiers */
  type(digit, { shift, ctrl }) {
    const [cells, tool] = [[...this.#selected], ctrl ? CENTRE : shift ? CORNER : this.#tool(false)];
    const isSecondFigure = performance.now() < this.#secondFigureBy_ms && 10 + digit <= this.side;
    this.#secondFigureBy_ms = digit === 1 && !isSecondFigure ? performance.now() + SECOND_FIGURE_MS : 0;
    // To write the 1 again takes it back.
    if (isSecondFigure && tool !== DIGIT) this.#write(cells, 1, tool);
    if (digit <= this.side) this.#write(cells, isSecondFigure ? 10 + digit : digit, tool);
    this.refresh();
  }

  erase() {
    this.#secondFigureBy_ms = 0;
    this.type(ERASE, {});
  }

  deselect() {
    if (!this.#selected.size) this.candidates.filter = null;
    [this.#armed, this.#selected] = [null, new Set()];
    this.refresh();
  }

  refresh() {
    const { view, moves, tools } = this.board;
    const digits = this.cells.map((cell) => digitIn(moves.maskAt(cell)));
    const chosen = [...this.#selected];
    const lit = this.candidates.filter || (this.#armed ?? (chosen.length === 1 ? digits[chosen[0].index] : 0));
    const same = this.cells.filter((cell) => lit && digits[cell.index] === lit);
    view.light("same", placesOf(same));
    view.light("selected", placesOf(chosen));
    this.sums.show(
      chosen.map(({ index }) => index),
      digits,
    );
    this.candidates.show(this.#armed ?? 0);
    this.pad.show(digits, tools.current === FILTER ? this.candidates.filter : this.#armed, LAST_KEYS[tools.current]);
  }

  /** @param {Site} cell */
  #select(cell) {
    [this.#armed, this.#secondFigureBy_ms] = [null, 0];
    this.cursor = this.board.moves.activeSite = cell;
    this.#selected.add(cell);
  }

  /** @param {boolean} isNote */
  #tool(isNote) {
    const tool = this.board.tools.current;
    return isNote && tool === DIGIT ? CORNER : tool;
  }

  /** @param {Site} cell */
  #isGiven(cell) {
    return digitIn(this.board.view.scene.opening[cell.index]) > 0;
  }

  /** @param {Site} cell */
  #isNarrowed(cell) {
    return this.board.moves.target.state.automatic?.includes(cell.index);
  }

  /** A key of the pad writes in the selection, or else is armed. @param {number} digit @param {boolean} isNote */
  #pressPad(digit, isNote) {
    const cells = [...this.#selected];
    const isOpen = (/** @type {Site} */ cell) => !this.#isGiven(cell) && !this.board.moves.isSettled(cell);
    if (cells.some(isOpen) || this.board.tools.current === FILTER) {
      this.#write(cells, digit, this.#tool(isNote));
      this.board.moves.commit();
    } else {
      this.#armed = this.#armed === digit ? null : digit;
      this.#selected.clear();
    }
    this.refresh();
  }

  /** Writes in all the cells, or takes out what all of them have.
   * @param {Site[]} chosen @param {number} digit @param {string} tool */
  #write(chosen, digit, tool) {
    const { moves } = this.board;
    if (tool in this.moreTools) return this.candidates.apply(tool, chosen, digit);
    const cells = chosen.filter((cell) => !this.#isGiven(cell) && !moves.isSettled(cell));
    if (chosen.length === 1 && moves.isSettled(chosen[0])) moves.askWhy(chosen[0]);
    const empty = cells.filter((cell) => !digitIn(moves.maskAt(cell)));
    const [bit, name] = [1 << digit, tool.toLowerCase()];
    if (digit === ERASE && empty.length < cells.length) {
      for (const cell of cells) moves.mark(cell, null);
    } else if (digit === ERASE) {
      for (const cell of cells) for (const note of ["corner", "centre"]) moves.note(cell, note, 0);
      for (const cell of cells) this.candidates.clear(cell);
    } else if (tool === DIGIT) {
      const isThere = cells.every((cell) => moves.maskAt(cell) === bit);
      for (const cell of cells) moves.mark(cell, isThere ? null : bit);
    } else {
      const added = empty.every((cell) => moves.noteAt(cell, name) & bit) ? 0 : bit;
      for (const cell of empty) moves.note(cell, name, (moves.noteAt(cell, name) & ~bit) | added);
    }
  }
}
