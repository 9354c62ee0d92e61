// The switch that says what a plain tap means, for players without a right button or a Shift key.

import { byId, html } from "../util/dom.js";

export class Tools {
  current = "";
  /** @type {HTMLElement[]} */
  #buttons = [];

  /** @param {string[]} names */
  offer(names) {
    this.#buttons = names.map((name) => html("button", { type: "button" }, name));
    for (const button of this.#buttons) button.onclick = () => this.#pick(button);
    byId("tools").replaceChildren(...this.#buttons);
    this.#pick(this.#buttons[0]);
  }

  next() {
    const index = this.#buttons.findIndex((button) => button.textContent === this.current);
    this.#pick(this.#buttons[(index + 1) % this.#buttons.length]);
  }

  /** @param {HTMLElement} picked */
  #pick(picked) {
    this.current = picked.textContent ?? "";
    for (const button of this.#buttons) button.ariaPressed = `${button === picked}`;
  }
}
