// The cell that typing goes into. It moves on by itself, like a caret in a text.

import { hasCtrl } from "../input/keys.js";

/** @import { Place } from "../board/scene.js" */
/** @import { EditingBoard } from "./board.js" */

export class Cursor {
  /** @type {Place} */
  at = [0, 0];
  /** @type {Place | null} The cell that typing has just left, which Backspace takes back. */
  lastWritten = null;
  /** Whether typing or skipping brought the cursor here. */
  #wasAdvanced = false;

  /** @param {EditingBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Place} place */
  moveTo([x, y]) {
    const [{ camera }, { width, height }] = [this.board, this.board.sheet.scene];
    this.at = [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
    this.lastWritten = null;
    this.#wasAdvanced = false;
    if (camera.isZoomed) camera.reveal(this.at);
  }

  /** @param {number[]} arrow */
  move([dx, dy]) {
    if (dx) this.step(dx);
    else this.moveTo([this.at[0], this.at[1] + dy]);
  }

  /** Along the row and on to the next, stopping at the board's ends. @param {number} cells */
  step(cells) {
    const { width, height } = this.board.sheet.scene;
    const index = Math.max(0, Math.min(this.at[1] * width + this.at[0] + cells, width * height - 1));
    this.moveTo([index % width, Math.floor(index / width)]);
  }

  skip() {
    this.step(1);
    this.#wasAdvanced = true;
  }

  /** @param {string} sign  Empty to leave the cell empty. */
  type(sign) {
    const { at } = this;
    this.#write(at, sign);
    this.skip();
    this.lastWritten = at;
  }

  backspace() {
    if (this.lastWritten) this.moveTo(this.lastWritten);
    else if (!this.board.signAt(this.at) && !this.board.markAt(this.board.layer, this.at)) this.step(-1);
    this.#write(this.at, "");
  }

  /** @param {Place} at @param {string} sign */
  #write(at, sign) {
    if (this.board.layer) this.board.mark(this.board.layer, at, sign);
    else this.board.write(at, sign);
  }

  /** The pad's buttons for moving on and back. */
  buttons() {
    return [this.board.button("Skip", () => this.skip()), this.board.button("Erase", () => this.backspace())];
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key meant something. */
  key(event) {
    const [{ key }, [, y]] = [event, this.at];
    if (hasCtrl(event)) return false;
    if (key === " ") this.skip();
    else if ([".", ",", "0"].includes(key)) this.type("");
    else if (key === "Backspace") this.backspace();
    else if (key === "Delete") this.#write(this.at, "");
    else if (key === "Home") this.moveTo([0, y]);
    else if (key === "End") this.moveTo([Infinity, y]);
    else if (key === "Enter") this.#enter();
    else return false;
    return true;
  }

  /** On to the next doubtful cell, or the next row unless typing has only just got there. */
  #enter() {
    const [[x, y], { flagged }] = [this.at, this.board];
    const next = flagged.find((at) => at[1] > y || (at[1] === y && at[0] > x)) ?? flagged[0];
    this.moveTo(next ?? [0, this.#wasAdvanced && x === 0 ? y : y + 1]);
  }
}

/** @type {[string, string][]} */
export const CURSOR_HELP = [
  ["Space", "Skip a cell"],
  ["Dot", "Empty a cell and move on"],
  ["Enter", "Start the next row"],
  ["Arrows", "Move"],
  ["Backspace", "Erase"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
];
