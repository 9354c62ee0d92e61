// Short messages beside the board, each with what can be done about it.

import { byId, html } from "../../util/dom.js";
import { buttonRow, redraw } from "./parts.js";
import { emblemIcon } from "../what-if-styles.js";

/** @import { Choice } from "./parts.js" */

/** @typedef {{text: string, choices?: Choice[], about?: string, isRed?: boolean}} Notice */

export class Notices {
  /** @type {Notice[]} What has just happened. The player's next move clears it. */
  #news = [];
  /** @type {Notice[]} What holds for as long as the position does. */
  #standing = [];

  /** @param {Notice[]} news */
  tell(...news) {
    this.#news = news;
    this.show(this.#standing);
  }

  /** @param {Notice[]} standing */
  show(standing) {
    this.#standing = standing;
    const notices = [...this.#news, ...standing];
    redraw(byId("notices"), notices, () => notices.map(card));
  }
}

/** @param {Notice} notice */
function card({ text, choices = [], about, isRed }) {
  const words = html("p", {}, ...(about ? [emblemIcon(about)] : []), text);
  return html("div", { class: isRed ? "notice red" : "notice" }, words, buttonRow(choices));
}
