// For a genre with no input family of its own: pick a place, then press the button of its value.

import { facesOf, valuesIn } from "../../board/scene.js";
import { placeTowards, valueInput } from "../../input/values.js";
import { padButton } from "./pad-button.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Bench, Moves } from "./controls.js" */

/** @implements {Moves} */
export class ValueMoves {
  /** @type {string[]} */
  tools = [];
  advice = "Pick a place, then its value. The small number is what it pays.";
  /** @type {Moves["help"]} */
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
    this.input = valueInput(bench.view.sites, this);
    const [site] = bench.view.sites.all;
    this.keys = site.look.cycle.map((mask) => {
      const [value] = valuesIn(mask);
      const name = facesOf(site, mask, {})[0]?.name ?? `${value}`;
      return { value, button: padButton(bench.pad, name, () => bench.hand.claim(value), "claim") };
    });
  }

  /** @param {Site | undefined} site */
  pick(site) {
    this.bench.hand.select(site);
  }

  /** @param {number[]} arrow */
  move(arrow) {
    const { hand, view } = this.bench;
    hand.select(hand.selected ? placeTowards(view.sites, hand.selected, arrow) : view.sites.all[0]);
  }

  /** @param {number} index */
  choose(index) {
    if (index in this.keys) this.bench.hand.claim(this.keys[index].value);
    return index in this.keys;
  }

  refresh() {
    const { hand } = this.bench;
    for (const { value, button } of this.keys) button.disabled = !hand.valuesAt(hand.selected).includes(value);
  }
}
