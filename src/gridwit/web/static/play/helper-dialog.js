// The helper's dialog: presets, and under them a switch for each technique.

import { byId, setText } from "../util/dom.js";
import { getStored, removeStored, setStored } from "../util/storage.js";

/** @import { Game } from "./game.js" */

/** @param {string} name */
const inputs = (name) => [...byId("helper").querySelectorAll("input")].filter((input) => input.name === name);

/** @param {Api.HelperJson} one @param {Api.HelperJson} other */
const areAlike = (one, other) =>
  `${one.techniques}` === `${other.techniques}` && one.reach === other.reach && one.tidies_notes === other.tidies_notes;

export class HelperDialog {
  /** @param {Game} game @param {Api.PlayPageData} pageData */
  constructor(game, { genre, presets }) {
    this.game = game;
    this.presets = presets;
    /** Where the home page keeps it too: a preset's name, or settings made by hand. */
    this.preference = `helper.${genre}`;
    byId("helper").onchange = ({ target }) => {
      if (target instanceof HTMLInputElement)
        this.#choose(target.name === "preset" ? target.value : this.#customSettings(target));
    };
  }

  /** Every game opens with the default, so that the server can ask before another fills the board. */
  applyPreference() {
    const { helper, has_moved, seat } = this.game.state;
    const choice = this.#savedChoice;
    const isUntouched = areAlike(helper, this.presets.default) && !has_moved && seat === 0;
    if (isUntouched && !areAlike(helper, this.#settingsOf(choice))) this.#choose(choice);
  }

  show() {
    if (!this.game.isSettled && !this.game.trouble) return;
    const { helper } = this.game.state;
    // Two presets may be alike, and then the one that was picked stays picked.
    const names = [`${this.#savedChoice}`, ...Object.keys(this.presets)];
    const preset = names.find((name) => name in this.presets && areAlike(this.presets[name], helper));
    for (const box of inputs("technique")) box.checked = helper.techniques.includes(box.value);
    for (const box of inputs("tidies_notes")) box.checked = helper.tidies_notes;
    for (const radio of inputs("reach")) radio.checked = radio.value === helper.reach;
    for (const radio of inputs("preset")) radio.checked = radio.value === preset;
    const label = inputs("preset").find((radio) => radio.checked)?.dataset.label;
    for (const words of document.querySelectorAll("[data-action=helper] span")) {
      setText(words, `Helper: ${label ?? "custom"}`);
    }
  }

  get #savedChoice() {
    return getStored(this.preference, /** @type {string | Api.HelperJson} */ ("default"));
  }

  /** @param {string | Api.HelperJson} choice */
  #settingsOf(choice) {
    return typeof choice === "string" ? (this.presets[choice] ?? this.presets.default) : choice;
  }

  /** @param {string | Api.HelperJson} choice */
  async #choose(choice) {
    const topic = `${this.preference}.${JSON.stringify(choice)}`;
    const wasSaved = choice === this.#savedChoice;
    if (await this.game.send({ kind: "helper", ...this.#settingsOf(choice) }, topic))
      setStored(this.preference, choice);
    else if (wasSaved && !this.game.trouble) removeStored(this.preference);
    this.show();
  }

  /** @param {HTMLInputElement} changed @returns {Api.HelperJson} */
  #customSettings(changed) {
    const fields = [...byId("helper").querySelectorAll("input")].filter((input) => input.checked);
    const ticked = (/** @type {string} */ name) => fields.flatMap((input) => (input.name === name ? input.value : []));
    const techniques = ticked("technique").sort();
    // A first technique would otherwise do nothing at all, or else start on the whole board.
    const isFirst = changed.name === "technique" && !this.game.state.helper.techniques.length;
    const reach = isFirst ? "follow" : /** @type {Api.Reach} */ (ticked("reach")[0]);
    return { techniques, reach, tidies_notes: ticked("tidies_notes").length > 0 };
  }
}
