// The line under the board: what a claim would win or cost, or how long the penalty has to run.

import { counted } from "../util/text.js";
import { byId, html } from "../util/dom.js";
import { wait } from "./text.js";

/** @import { Hand } from "./local-player.js" */

const REMARK_MS = 2500;

export class Stake {
  #line = byId("stake");
  #remark = { words: "", until_ms: 0 };

  /** @param {Hand} hand @param {string} advice */
  constructor(hand, advice) {
    this.hand = hand;
    this.advice = advice;
  }

  /** Say something for a moment. With no words, it only draws the eye to the line. @param {string} words */
  remark(words) {
    this.#remark = { words, until_ms: performance.now() + REMARK_MS };
    this.#line.animate({ opacity: [0.3, 1] }, 300);
    this.tick();
  }

  forget() {
    this.#remark.words = "";
  }

  tick() {
    const { penaltyLeft_ms, state } = this.hand;
    const [loud, quiet] = this.#words();
    if (this.#line.textContent !== loud + quiet) this.#line.replaceChildren(html("b", {}, loud), quiet);
    this.#line.style.setProperty("--left", `${penaltyLeft_ms / (state.misses.at(-1)?.amount || 1)}`);
    byId("fight").classList.toggle("is-waiting", penaltyLeft_ms > 0);
  }

  /** @returns {[string, string]} */
  #words() {
    const { hand } = this;
    const prize = hand.prizeAt(hand.selected);
    if (!hand.isPlaying) return ["", ""];
    if (hand.penaltyLeft_ms) return [`Wrong! Wait ${wait(hand.penaltyLeft_ms)}`, "You can still pick and take notes."];
    if (hand.isFogged(hand.selected)) return ["In the fog", "Play outside it, or wait."];
    if (this.#remark.words && performance.now() < this.#remark.until_ms) return ["", this.#remark.words];
    if (!prize) return ["", this.advice];
    const penalty_ms = prize.worth * hand.state.penalty_ms_per_point;
    const powers = hand.state.mayhem?.own;
    const cost = powers?.held.includes("shield") ? "your shield" : wait(penalty_ms);
    return [`Worth ${powers?.is_doubling ? `${prize.worth} × 2` : counted(prize.worth, "point")}`, `Wrong costs ${cost}`];
  }
}
