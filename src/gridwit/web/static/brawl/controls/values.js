// For a genre with no input family of its own: pick a place, then press the button of its value.

import { facesOf, valuesIn } from "../../board/scene.js";
import { placeTowards, valueInput } from "../../input/values.js";
import { padButton } from "./pad-button.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { ControlsContext, Controls } from "./controls.js" */

/** @implements {Controls} */
export class ValueControls {
  /** @type {string[]} */
  tools = [];
  advice = "Pick a place, then its value. The small number is what it pays.";
  /** @type {Controls["help"]} */
  help = {
    "Mouse or touch": [["A place, then a value", "Claim it"]],
    Keyboard: [
      ["Arrows", "Move the highlight"],
      ["1 to 9", "Claim the first value, the second, and so on"],
    ],
  };

  /** @param {ControlsContext} context */
  constructor(context) {
    this.context = context;
    this.input = valueInput(context.view.sites, this);
    const [site] = context.view.sites.all;
    this.keys = site.look.cycle.map((mask) => {
      const [value] = valuesIn(mask);
      const name = facesOf(site, mask, {})[0]?.name ?? `${value}`;
      return { value, button: padButton(context.pad, name, () => context.player.claim(value), "claim") };
    });
  }

  /** @param {Site | undefined} site */
  pick(site) {
    this.context.player.select(site);
  }

  /** @param {number[]} arrow */
  move(arrow) {
    const { player, view } = this.context;
    player.select(player.selected ? placeTowards(view.sites, player.selected, arrow) : view.sites.all[0]);
  }

  /** @param {number} index */
  choose(index) {
    if (index in this.keys) this.context.player.claim(this.keys[index].value);
    return index in this.keys;
  }

  refresh() {
    const { player } = this.context;
    for (const { value, button } of this.keys) button.disabled = !player.valuesAt(player.selected).includes(value);
  }
}
