// Claiming digits: a cell first and then its digit, never the other way round.

import { placesOf, wrapped } from "../../board/scene.js";
import { CageSums } from "../../input/cage-sums.js";
import { DigitPad, digitIn, ERASE } from "../../input/digit-pad.js";
import { digitInput } from "../../input/digits.js";

/** @import { Place } from "../../board/scene.js" */
/** @import { Modifiers } from "../../input/keys.js" */
/** @import { ControlsContext, Controls } from "./controls.js" */

const [CLAIM, NOTE] = ["Claim", "Note"];

/** @implements {Controls} */
export class DigitControls {
  tools = [CLAIM, NOTE];
  advice = "Pick a cell, then its digit. Its coin is what it pays.";
  /** @type {Controls["help"]} */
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

  /** @param {ControlsContext} context */
  constructor(context) {
    this.context = context;
    this.input = digitInput(this);
    this.side = context.view.scene.width;
    this.sums = new CageSums(context.pad, context.view.scene.cages ?? []);
    this.pad = new DigitPad(context.pad, this.side, (digit, isNote) => this.#enter(digit, isNote));
  }

  /** @param {Place} cell */
  pick(cell) {
    this.context.player.select(this.context.view.sites.at(cell));
  }

  /** @param {number[]} arrow */
  move(arrow) {
    this.pick(
      this.context.player.selected?.at.map((value, axis) => wrapped(value + arrow[axis], this.side)) ?? [
        this.side >> 1,
        this.side >> 1,
      ],
    );
  }

  /** @param {number} digit @param {Modifiers} modifiers */
  type(digit, { shift, ctrl }) {
    if (digit <= this.side) this.#enter(digit, shift || ctrl);
  }

  erase() {
    this.#enter(ERASE, false);
  }

  refresh() {
    const { player, view } = this.context;
    const digits = player.state.position.map(digitIn);
    const lit = player.isPlaying && digits[player.selected?.index ?? -1];
    view.light("same", placesOf(view.sites.all.filter(({ index }) => lit && digits[index] === lit)));
    this.pad.show(digits, null);
    this.sums.show(player.selected ? [player.selected.index] : [], digits);
    const values = player.valuesAt(player.selected);
    for (const { digit, button } of this.pad.keys) {
      button.classList.toggle("missed", values.length > 0 && !values.includes(digit));
    }
  }

  /** @param {number} digit @param {boolean} isNote */
  #enter(digit, isNote) {
    const { player, tools } = this.context;
    const cell = player.selected;
    if (!cell || !player.prizeAt(cell)) return player.onRefuse("Pick an empty cell first.");
    if (digit === ERASE) player.note(cell, "centre", 0);
    else if (isNote || tools.current === NOTE)
      player.note(cell, "centre", player.noteAt(cell, "centre") ^ (1 << digit));
    else player.claim(digit);
  }
}
