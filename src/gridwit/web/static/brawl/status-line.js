// The line under the board: what a claim would win or cost, how long the penalty has to run, and news.

import { announce, byId, html } from "../util/dom.js";
import { counted } from "../util/text.js";
import { News } from "./news.js";
import { waitText } from "./text.js";

/** @import { LocalPlayer } from "./local-player.js" */

const MESSAGE_MS = 2500;

export class StatusLine {
  #line = byId("status-line");
  #message = { words: "", until_ms: 0 };
  #news = new News();

  /** @param {LocalPlayer} player @param {string} advice */
  constructor(player, advice) {
    this.player = player;
    this.advice = advice;
  }

  /** Answers a tap, until the next one. With no words, it only draws the eye to the line. @param {string} words */
  showMessage(words) {
    this.#message = { words, until_ms: performance.now() + MESSAGE_MS };
    this.#line.animate({ opacity: [0.3, 1] }, 300);
    this.tick();
  }

  /** @param {string} words */
  report(words) {
    this.#news.add(words, performance.now());
    announce(words);
  }

  clearMessage() {
    this.#message.words = "";
  }

  tick() {
    const { penaltyLeft_ms, state } = this.player;
    const [now_ms, [heading, usual]] = [performance.now(), this.#words()];
    const news = (now_ms < this.#message.until_ms && this.#message.words) || this.#news.at(now_ms);
    const detail = news || usual;
    this.#line.classList.toggle("has-news", Boolean(news));
    if (this.#line.textContent !== heading + detail) this.#line.replaceChildren(html("b", {}, heading), detail);
    this.#line.style.setProperty("--left", `${penaltyLeft_ms / (state.misses.at(-1)?.amount || 1)}`);
    byId("match").classList.toggle("is-waiting", penaltyLeft_ms > 0);
  }

  /** @returns {[string, string]} */
  #words() {
    const { player } = this;
    const prize = player.prizeAt(player.selected);
    if (!player.isPlaying) return ["", ""];
    if (player.penaltyLeft_ms)
      return [`Wrong! Wait ${waitText(player.penaltyLeft_ms)}`, "You can still pick and take notes."];
    if (player.isFogged(player.selected)) return ["In the fog", "Play outside it, or wait."];
    if (!prize) return ["", this.advice];
    const penalty_ms = prize.worth * player.state.penalty_ms_per_point;
    const powers = player.state.mayhem?.own;
    const cost = powers?.held.includes("shield") ? "your shield" : waitText(penalty_ms);
    const factor = player.state.factor * (powers?.is_doubling ? 2 : 1);
    const worth = factor > 1 ? `${prize.worth} × ${factor}` : counted(prize.worth, "point");
    return [`Worth ${worth}`, `Wrong costs ${cost}`];
  }
}
