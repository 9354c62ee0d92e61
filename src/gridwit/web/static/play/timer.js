// The time spent on a puzzle. It counts only while the tab is visible, and survives a reload.

import { setText } from "../util/dom.js";
import { request } from "../util/http.js";
import { getStored, removeStored, setStored } from "../util/storage.js";
import { clockText } from "../util/text.js";

export class Timer {
  /** @type {number | null} */
  #since_ms = null;
  #accumulated_ms;
  #isStopped = false;
  #isPaused = false;

  /** @param {HTMLElement} display @param {string} gameId @param {number} elapsed_ms */
  constructor(display, gameId, elapsed_ms) {
    this.gameId = gameId;
    // After a reload, the last page's report may still be on its way to the server.
    this.#accumulated_ms = Math.max(elapsed_ms, getStored(`time.${gameId}`, 0));
    this.#update();
    document.addEventListener("visibilitychange", () => {
      this.#update();
      if (document.hidden) this.#save();
    });
    addEventListener("pagehide", () => this.#save());
    const show = () => setText(display, clockText(this.elapsed_ms));
    setInterval(show, 200);
    show();
  }

  get elapsed_ms() {
    const running_ms = this.#since_ms === null ? 0 : performance.now() - this.#since_ms;
    return Math.round(this.#accumulated_ms + running_ms);
  }

  /** With time that was spent in another tab. @param {number} elapsed_ms */
  catchUp(elapsed_ms) {
    if (!this.#isStopped) this.#accumulated_ms += Math.max(0, elapsed_ms - this.elapsed_ms);
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    this.#isPaused = isPaused;
    this.#update();
  }

  /** @param {number} elapsed_ms */
  stopAt(elapsed_ms) {
    [this.#isStopped, this.#since_ms, this.#accumulated_ms] = [true, null, elapsed_ms];
    removeStored(`time.${this.gameId}`);
  }

  #update() {
    this.#accumulated_ms = this.elapsed_ms;
    this.#since_ms = this.#isStopped || this.#isPaused || document.hidden ? null : performance.now();
  }

  #save() {
    if (this.#isStopped) return;
    setStored(`time.${this.gameId}`, this.elapsed_ms);
    request("PUT", `/page/games/${this.gameId}/time`, { elapsed_ms: this.elapsed_ms });
  }
}
