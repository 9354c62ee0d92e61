// Claiming digits: a cell first and then its digit, never the other way round.

import { wrapped } from "../../board/scene.js";
import { ARROWS, cellAt, hasCtrl } from "../../play/controls/controls.js";
import { DigitPad, ERASE } from "../../input/digit-pad.js";
import { digitIn, typedDigit } from "../../play/controls/digits.js";

/** @import { Gestures, Press } from "../../play/controls/controls.js" */
/** @import { Bench, Moves } from "./pad-button.js" */

const [CLAIM, NOTE] = ["Claim", "Note"];

/** @implements {Moves} */
export class SudokuMoves {
  tools = [CLAIM, NOTE];
  advice = "Pick a cell, then its digit. The small number is what it pays.";
  /** @type {Gestures["help"]} */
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
    this.pad = new DigitPad(bench.pad, (digit, isNote) => this.#enter(digit, isNote));
  }

  /** @param {Press} press */
  tap({ point }) {
    this.bench.hand.select(this.bench.view.sites.at(cellAt(point)));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { hand, view } = this.bench;
    const [typed, arrow] = [typedDigit(event), ARROWS[event.key]];
    if (typed) this.#enter(typed.digit, typed.shift || hasCtrl(event));
    else if (arrow) {
      const at = hand.selected?.at.map((value, axis) => wrapped(value + arrow[axis], 9));
      hand.select(view.sites.at(at ?? [4, 4]));
    }
    return Boolean(typed || arrow);
  }

  refresh() {
    const { hand, view } = this.bench;
    const digits = hand.state.position.map(digitIn);
    const lit = hand.isPlaying && digits[hand.selected?.index ?? -1];
    view.light("same", view.sites.all.filter(({ index }) => lit && digits[index] === lit).map(({ at }) => at));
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
