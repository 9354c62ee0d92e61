// Where a solver is in a grid of answers, and where each key takes them. It needs no page.

import { Typing } from "./typing.js";

/** @import { Place } from "../board/scene.js" */

/**
 * @typedef {object} Squares  What is in the cells.
 * @property {(cell: Place) => string} textAt
 * @property {(cell: Place) => boolean} isLocked
 */

/** @param {Place} one @param {Place} other */
const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

export class ClueCursor {
  /** An index, or -1 on a cell that no clue covers. */
  clue = 0;
  /** @type {Typing | undefined} The keys since the cursor was last placed. */
  #typing;
  /** Whether it was placed by a clue, and not on a square. */
  #isOpened = false;
  /** @type {Map<string, number[]>} */
  #byCell = new Map();

  /** @param {Api.ClueJson[]} clues @param {Place[]} cells @param {Squares} squares */
  constructor(clues, cells, squares) {
    this.clues = clues;
    this.cells = cells;
    this.squares = squares;
    for (const [index, clue] of clues.entries()) {
      for (const cell of clue.cells) this.#byCell.set(`${cell}`, [...this.cluesAt(cell), index]);
    }
    /** @type {Place} */
    this.cell = clues[0].cells[0];
  }

  /** The cells of the present answer. @returns {Place[]} */
  get run() {
    return this.clues[this.clue]?.cells ?? [this.cell];
  }

  /** The other clue at this cell, or -1. */
  get crossing() {
    const here = this.cluesAt(this.cell);
    return here.length > 1 ? here[(here.indexOf(this.clue) + 1) % here.length] : -1;
  }

  /** @param {Place} cell */
  cluesAt(cell) {
    return this.#byCell.get(`${cell}`) ?? [];
  }

  /** @param {number} clue */
  isFull(clue) {
    return this.clues[clue].cells.every((cell) => this.squares.textAt(cell));
  }

  /** To pick the same cell again turns the corner. @param {Place} cell */
  pick(cell) {
    if (isSame(cell, this.cell)) this.turn();
    else if (this.cells.some((other) => isSame(other, cell))) this.#moveTo(cell);
  }

  turn() {
    if (this.crossing < 0) return;
    this.clue = this.crossing;
    this.stay();
  }

  /** The next text is for this cell, whatever was typed before. */
  stay() {
    [this.#typing, this.#isOpened] = [undefined, false];
  }

  /** To its first empty cell. @param {number} clue */
  open(clue) {
    [this.clue, this.#typing, this.#isOpened] = [clue, undefined, true];
    const { squares, run } = this;
    this.cell = run.find((cell) => !squares.textAt(cell)) ?? run.find((cell) => !squares.isLocked(cell)) ?? run[0];
  }

  /** The next or the previous clue that has work left, if any has. @param {1 | -1} step */
  next(step, isDone = (/** @type {number} */ clue) => this.isFull(clue)) {
    const count = this.clues.length;
    const onward = this.clues.map((_, n) => (Math.max(0, this.clue) + step * (n + 1) + 2 * count) % count);
    this.open(onward.find((clue) => !isDone(clue)) ?? onward[0]);
  }

  /** An arrow across the present answer first turns the corner. It jumps over blocks. @param {number[]} arrow */
  move([dx, dy]) {
    const isAlong = (/** @type {number} */ clue) => this.clues[clue]?.way === (dx ? "Across" : "Down");
    if (!isAlong(this.clue) && isAlong(this.crossing)) return this.turn();
    const ahead = (/** @type {Place} */ [x, y]) => (x - this.cell[0]) * dx + (y - this.cell[1]) * dy;
    const inLine = this.cells.filter((cell) => cell[dx ? 1 : 0] === this.cell[dx ? 1 : 0] && ahead(cell) > 0);
    const [nearest] = inLine.sort((one, other) => ahead(one) - ahead(other));
    if (nearest) this.#moveTo(nearest);
  }

  /** Moves on for a letter, and returns what to write. @param {string} text */
  type(text) {
    const { squares, run } = this;
    const before = run.map((cell) => ({ text: squares.textAt(cell), isLocked: squares.isLocked(cell) }));
    const start = run.findIndex((cell) => isSame(cell, this.cell));
    this.#typing ??= new Typing(before, start, this.#isOpened);
    return this.#change(this.#typing, (typing) => typing.add(text));
  }

  /** The solver has done with this answer. Returns what to write. */
  finish() {
    const typing = this.#typing;
    this.stay();
    return typing?.keys.length ? this.#change(typing, () => typing.finish()) : [];
  }

  /** Steps back over letters that an undo has taken away. */
  follow() {
    const { squares, run } = this;
    const typing = this.#typing;
    while (typing?.keys.length) {
      const now = squares.textAt(run[typing.last]);
      if (now === typing.texts[typing.last] || now !== typing.squares[typing.last].text) return;
      typing.drop();
      this.cell = run[typing.next];
    }
  }

  /** @param {Typing} typing @param {(typing: Typing) => void} change @returns {[Place, string][]} */
  #change(typing, change) {
    const [{ run, squares }, before] = [this, typing.texts];
    change(typing);
    this.cell = run[typing.next];
    // The last key is written even if it changes nothing, as it may ink in a pencilled letter.
    return typing.texts.flatMap((text, n) =>
      (text !== before[n] || n === typing.last) && !squares.isLocked(run[n]) ? [[run[n], text]] : [],
    );
  }

  /** Returns the cell to erase: this one or, if it has nothing to erase, the one before. */
  back() {
    const { squares, run } = this;
    this.stay();
    if (!squares.textAt(this.cell) || squares.isLocked(this.cell)) {
      const before = run.slice(
        0,
        run.findIndex((other) => isSame(other, this.cell)),
      );
      this.cell = before.findLast((cell) => !squares.isLocked(cell)) ?? this.cell;
    }
    return squares.isLocked(this.cell) ? null : this.cell;
  }

  /** It keeps its direction where it can. @param {Place} cell */
  #moveTo(cell) {
    const [here, way] = [this.cluesAt(cell), this.clues[this.clue]?.way];
    const kept = here.includes(this.clue) ? this.clue : here.find((clue) => this.clues[clue].way === way);
    [this.cell, this.clue] = [cell, kept ?? here[0] ?? -1];
    this.stay();
  }
}
