// The switch that says what a plain tap means, for players without a right button or a Shift key.

import { announce, button, byId } from "../util/dom.js";

export class Tools {
  current = "";
  onChange = () => {};
  /** @type {string[][]} The everyday tools, then any that a newcomer does not need. One row shows at a time. */
  #rows = [];
  /** @type {Record<string, string>} */
  #byKey = {};

  /** Whether the second row is showing. */
  get isAdvanced() {
    return !this.#rows[0]?.includes(this.current);
  }

  /** @param {string[]} names @param {Record<string, string>} more  The second row: each tool's key, or "". */
  offer(names, more = {}) {
    this.#rows = [names, Object.keys(more)];
    this.#byKey = Object.fromEntries(Object.entries(more).map(([name, key]) => [key, name]));
    this.pick(names[0]);
  }

  /** Within the row that is showing. */
  next() {
    const row = this.#rows[Number(this.isAdvanced)];
    this.pick(row[(row.indexOf(this.current) + 1) % row.length]);
  }

  /** A tool's key picks it, or puts it down. Returns whether it is one. @param {string} letter */
  pickByKey(letter) {
    const name = letter && this.#byKey[letter];
    if (!name) return false;
    this.pick(name === this.current ? this.#rows[0][0] : name);
    announce(this.current);
    return true;
  }

  /** @param {string} name */
  pick(name) {
    const box = byId("tools");
    const focused = [...box.children].indexOf(document.activeElement ?? box);
    this.current = name;
    const [shown, other] = this.isAdvanced ? [...this.#rows].reverse() : this.#rows;
    const buttons = shown.map((each) => button(each, { "aria-pressed": `${each === name}` }, () => this.pick(each)));
    const [sign, label] = this.isAdvanced ? ["×", "Everyday tools"] : ["···", "More tools"];
    const fold = button(sign, { class: "fold", "aria-label": label, title: label }, () => this.pick(other[0]));
    const wasFold = box.children[focused]?.matches(".fold");
    box.replaceChildren(...buttons, ...(other.length ? [fold] : []));
    if (focused >= 0) (wasFold ? fold : buttons[shown.indexOf(name)]).focus();
    this.onChange();
  }
}
