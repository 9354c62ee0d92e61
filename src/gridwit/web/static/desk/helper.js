// The helper's sheet: presets, and a switch for each technique.

import { byId, find, write } from "../dom.js";

/** @import { Game } from "../play/game.js" */

/** @param {string} name */
const inputs = (name) => [...byId("helper").querySelectorAll("input")].filter((input) => input.name === name);

export class HelperSheet {
  /** Two presets may hold the same techniques; the one that was picked stays picked. */
  #picked = "auto";

  /** @param {Game} game @param {Record<string, string[]>} presets  Each sorted, like the game's. */
  constructor(game, presets) {
    this.game = game;
    this.presets = presets;
    byId("helper").onchange = ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      if (target.name === "preset") this.#tick(presets[(this.#picked = target.value)]);
      const ticked = inputs("technique").filter((box) => box.checked);
      game.send({ kind: "helper", techniques: ticked.map((box) => box.value) });
    };
  }

  show() {
    if (!this.game.isSettled) return;
    const { techniques } = this.game.state;
    const names = [this.#picked, ...Object.keys(this.presets)];
    const preset = names.find((name) => `${this.presets[name]}` === `${techniques}`);
    this.#tick(techniques);
    for (const radio of inputs("preset")) radio.checked = radio.value === preset;
    write(find("[data-action=helper] span", HTMLElement), `Helper: ${preset ?? "custom"}`);
  }

  /** @param {string[]} techniques */
  #tick(techniques) {
    for (const box of inputs("technique")) box.checked = techniques.includes(box.value);
  }
}
