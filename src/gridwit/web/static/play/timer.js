// The time spent on a puzzle. It counts only while the tab is in sight, and outlives the page.

import { clockText } from "../util/text.js";
import { write } from "../util/dom.js";
import { forget, recall, remember } from "../util/storage.js";
import { ask } from "../util/http.js";

export class Timer {
  /** @type {number | null} */
  #since_ms = null;
  #banked_ms;
  #isStopped = false;
  #isHeld = false;

  /** @param {HTMLElement} face @param {string} gameId @param {number} elapsed_ms */
  constructor(face, gameId, elapsed_ms) {
    this.gameId = gameId;
    // After a reload, the last page's report may still be on its way to the server.
    this.#banked_ms = Math.max(elapsed_ms, recall(`time.${gameId}`, 0));
    this.#follow();
    document.addEventListener("visibilitychange", () => {
      this.#follow();
      if (document.hidden) this.#save();
    });
    addEventListener("pagehide", () => this.#save());
    const show = () => write(face, clockText(this.elapsed_ms));
    setInterval(show, 200);
    show();
  }

  get elapsed_ms() {
    const running_ms = this.#since_ms === null ? 0 : performance.now() - this.#since_ms;
    return Math.round(this.#banked_ms + running_ms);
  }

  /** With time that was spent in another tab. @param {number} elapsed_ms */
  catchUp(elapsed_ms) {
    if (!this.#isStopped) this.#banked_ms += Math.max(0, elapsed_ms - this.elapsed_ms);
  }

  /** @param {boolean} isHeld */
  hold(isHeld) {
    this.#isHeld = isHeld;
    this.#follow();
  }

  /** @param {number} elapsed_ms */
  stopAt(elapsed_ms) {
    [this.#isStopped, this.#since_ms, this.#banked_ms] = [true, null, elapsed_ms];
    forget(`time.${this.gameId}`);
  }

  #follow() {
    this.#banked_ms = this.elapsed_ms;
    this.#since_ms = this.#isStopped || this.#isHeld || document.hidden ? null : performance.now();
  }

  #save() {
    if (this.#isStopped) return;
    remember(`time.${this.gameId}`, this.elapsed_ms);
    ask("PUT", `/page/games/${this.gameId}/time`, { elapsed_ms: this.elapsed_ms });
  }
}
