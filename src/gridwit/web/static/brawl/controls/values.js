// For a genre with no moves of its own: pick a place, then press the button of its value.

import { facesOf, valuesIn } from "../../board/scene.js";
import { placeAt, placeTowards } from "../../input/values.js";
import { ARROWS } from "../../play/controls/controls.js";
import { padButton } from "./pad-button.js";

/** @import { Gestures, Press } from "../../play/controls/controls.js" */
/** @import { Bench, Moves } from "./pad-button.js" */

/** @implements {Moves} */
export class ValueMoves {
  /** @type {string[]} */
  tools = [];
  advice = "Pick a place, then its value. The small number is what it pays.";
  /** @type {Gestures["help"]} */
  help = {
    "Mouse or touch": [["A place, then a value", "Claim it"]],
    Keyboard: [
      ["Arrows", "Move the highlight"],
      ["1 to 9", "Claim the first value, the second, and so on"],
    ],
  };

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    const [site] = bench.view.sites.all;
    this.keys = site.look.cycle.map((mask) => {
      const [value] = valuesIn(mask);
      const name = facesOf(site, mask, {})[0]?.name ?? `${value}`;
      return { value, button: padButton(bench, name, () => bench.hand.claim(value), "claim") };
    });
  }

  /** @param {Press} press */
  tap({ point }) {
    this.bench.hand.select(placeAt(this.bench.view, point));
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const { hand, view } = this.bench;
    const [arrow, typed] = [ARROWS[key], this.keys[Number(key) - 1]];
    if (arrow) hand.select(hand.selected ? placeTowards(view, hand.selected, arrow) : view.sites.all[0]);
    else if (typed) hand.claim(typed.value);
    return Boolean(arrow || typed);
  }

  refresh() {
    const { hand } = this.bench;
    for (const { value, button } of this.keys) button.disabled = !hand.valuesAt(hand.selected).includes(value);
  }
}
