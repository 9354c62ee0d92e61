// Claiming digits: a cell first and then its digit, never the other way round.

import { placesOf, wrapped } from "../../board/scene.js";
import { DigitPad, digitIn, ERASE } from "../../input/digit-pad.js";
import { digitInput } from "../../input/digits.js";

/** @import { Place } from "../../board/scene.js" */
/** @import { Modifiers } from "../../input/keys.js" */
/** @import { Bench, Moves } from "./controls.js" */

const [CLAIM, NOTE] = ["Claim", "Note"];

/** @implements {Moves} */
export class SudokuMoves {
  tools = [CLAIM, NOTE];
  advice = "Pick a cell, then its digit. The small number is what it pays.";
  /** @type {Moves["help"]} */
  help = {
    "Mouse or touch": [
      ["A cell, then a digit", "Claim it"],
      ["Long press or right click a digit", "A private note"],
    ],
    Keyboard: [
      ["Arrows", "Move the highlight"],
      ["1 to 9", "Claim"],
      ["Shift + digit", "A private note"],
      ["Backspace", "Erase the notes"],
    ],
  };

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.input = digitInput(this);
    this.pad = new DigitPad(bench.pad, (digit, isNote) => this.#enter(digit, isNote));
  }

  /** @param {Place} cell */
  pick(cell) {
    this.bench.hand.select(this.bench.view.sites.at(cell));
  }

  /** @param {number[]} arrow */
  move(arrow) {
    this.pick(this.bench.hand.selected?.at.map((value, axis) => wrapped(value + arrow[axis], 9)) ?? [4, 4]);
  }

  /** @param {number} digit @param {Modifiers} modifiers */
  type(digit, { shift, ctrl }) {
    this.#enter(digit, shift || ctrl);
  }

  erase() {
    this.#enter(ERASE, false);
  }

  refresh() {
    const { hand, view } = this.bench;
    const digits = hand.state.position.map(digitIn);
    const lit = hand.isPlaying && digits[hand.selected?.index ?? -1];
    view.light("same", placesOf(view.sites.all.filter(({ index }) => lit && digits[index] === lit)));
    this.pad.show(digits, null);
    const values = hand.valuesAt(hand.selected);
    for (const { digit, button } of this.pad.keys) {
      button.classList.toggle("missed", values.length > 0 && !values.includes(digit));
    }
  }

  /** @param {number} digit @param {boolean} isNote */
  #enter(digit, isNote) {
    const { hand, tools } = this.bench;
    const cell = hand.selected;
    if (!cell || !hand.prizeAt(cell)) return hand.onRefuse("Pick an empty cell first.");
    if (digit === ERASE) hand.note(cell, "centre", 0);
    else if (isNote || tools.current === NOTE) hand.note(cell, "centre", hand.noteAt(cell, "centre") ^ (1 << digit));
    else hand.claim(digit);
  }
}
