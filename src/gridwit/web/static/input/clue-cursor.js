// Where a solver is in a grid of answers, and where each key takes them. It needs no page.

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
  /** @type {string[]} The letters that typing has just jumped over. */
  #passed = [];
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
    if (this.crossing >= 0) [this.clue, this.#passed] = [this.crossing, []];
  }

  /** The next text is for this cell, whatever was jumped over. */
  stay() {
    this.#passed = [];
  }

  /** To its first empty cell. @param {number} clue */
  open(clue) {
    [this.clue, this.#passed] = [clue, []];
    if (this.isFull(clue)) this.cell = this.run[0];
    else this.#skip(this.run, (cell) => Boolean(this.squares.textAt(cell)));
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

  /**
   * Moves on for a letter, and returns the cell that it goes in. People type either a whole answer or only
   * its gaps, so a letter that repeats the one just jumped over goes nowhere.
   * @param {string} text
   */
  type(text) {
    const { squares, run } = this;
    if (this.#passed.shift() === text) return null;
    const [cell, wasEmpty] = [this.cell, !squares.textAt(this.cell)];
    const rest = run.slice(run.findIndex((other) => isSame(other, cell)) + 1);
    this.#passed = [];
    this.#skip(rest, (other) => squares.isLocked(other) || (wasEmpty && Boolean(squares.textAt(other))));
    return squares.isLocked(cell) ? null : cell;
  }

  /** Returns the cell to erase: this one or, if it has nothing to erase, the one before. */
  back() {
    const { squares, run } = this;
    this.#passed = [];
    if (!squares.textAt(this.cell) || squares.isLocked(this.cell)) {
      const before = run.slice(
        0,
        run.findIndex((other) => isSame(other, this.cell)),
      );
      this.cell = before.findLast((cell) => !squares.isLocked(cell)) ?? this.cell;
    }
    return squares.isLocked(this.cell) ? null : this.cell;
  }

  /** To the first of these that is not skipped, if there is one.
   * @param {Place[]} cells @param {(cell: Place) => boolean} isSkipped */
  #skip(cells, isSkipped) {
    const index = cells.findIndex((cell) => !isSkipped(cell));
    this.#passed = cells.slice(0, index < 0 ? cells.length : index).map((cell) => this.squares.textAt(cell));
    this.cell = cells[index] ?? this.cell;
  }

  /** It keeps its direction where it can. @param {Place} cell */
  #moveTo(cell) {
    const [here, way] = [this.cluesAt(cell), this.clues[this.clue]?.way];
    const kept = here.includes(this.clue) ? this.clue : here.find((clue) => this.clues[clue].way === way);
    [this.cell, this.clue, this.#passed] = [cell, kept ?? here[0] ?? -1, []];
  }
}
