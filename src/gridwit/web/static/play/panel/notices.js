// Short messages beside the board, each with what can be done about it.

import { byId, html } from "../../util/dom.js";
import { emblemIcon } from "../what-if-styles.js";
import { buttonRow, redraw } from "./parts.js";

/** @import { Choice } from "./parts.js" */

/** @typedef {{text: string, choices?: Choice[], about?: string, isRed?: boolean}} Notice */

export class Notices {
  /** @type {Notice[]} What has just happened. The player's next move clears it. */
  #news = [];
  /** @type {Notice[]} What holds for as long as the position does. */
  #persistent = [];

  /** @param {Notice[]} news */
  post(...news) {
    this.#news = news;
    this.show(this.#persistent);
  }

  /** @param {Notice[]} persistent */
  show(persistent) {
    this.#persistent = persistent;
    const notices = [...this.#news, ...persistent];
    redraw(byId("notices"), notices, () => notices.map(card));
  }
}

/** @param {Notice} notice */
function card({ text, choices = [], about, isRed }) {
  const words = html("p", {}, ...(about ? [emblemIcon(about)] : []), text);
  return html("div", { class: isRed ? "notice red" : "notice" }, words, buttonRow(choices));
}
