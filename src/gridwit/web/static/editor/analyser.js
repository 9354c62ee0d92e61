// Asks about the latest draft, one question at a time, and drops answers about older ones.

import { ask } from "../util/http.js";

/** @import { Place } from "../board/scene.js" */

/**
 * @typedef {object} Findings  They fill in as answers come.
 * @property {"unfinished" | "unique" | "multiple" | "none" | "unknown"} verdict
 * @property {boolean} [isFinal]
 * @property {string} [error]
 * @property {string} [missing]
 * @property {Api.ShapeJson[]} [open]
 * @property {boolean} [may_be_more_open]
 * @property {Api.FaultJson[]} [clashes]
 * @property {boolean} [is_solved]
 * @property {string} [level]
 * @property {string} [hardest]
 * @property {Place[]} [redundant]
 * @property {boolean} [isPartial]  Whether some clues could not be checked.
 */

/** Long enough that a run of keys is one question. */
const PAUSE_MS = 120;
const RETRY_MS = 4000;

export class Analyst {
  #turn = 0;
  #timer = 0;
  #queue = Promise.resolve();

  /** @param {string} genre @param {(findings: Findings) => void} onFindings */
  constructor(genre, onFindings, { seeksRedundant = true } = {}) {
    this.seeksRedundant = seeksRedundant;
    this.genre = genre;
    this.onFindings = onFindings;
  }

  /** @param {string} spelling */
  study(spelling, delay_ms = PAUSE_MS) {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      for await (const findings of this.#findings(spelling, turn)) {
        if (turn !== this.#turn) return;
        this.onFindings(findings);
      }
    }, delay_ms);
  }

  /** The draft with clues added or removed, or null if it has changed meanwhile.
   * @param {string} topic @param {{spelling: string, places?: Place[]}} question */
  async revise(topic, question) {
    const turn = ++this.#turn;
    const answer = await this.#ask(topic, question, turn);
    return turn === this.#turn ? answer : null;
  }

  /** A question waits for the last, so that a page keeps one worker busy at most.
   * @param {string} topic @param {object} question @param {number} turn @returns {Promise<Record<string, any>>} */
  #ask(topic, question, turn) {
    const answer = this.#queue.then(() =>
      turn === this.#turn ? ask("POST", `/page/edit/${this.genre}/${topic}`, question) : {},
    );
    this.#queue = answer.then(() => {});
    return answer;
  }

  /** @param {string} spelling @param {number} turn @returns {AsyncGenerator<Findings>} */
  async *#findings(spelling, turn) {
    const first = await this.#ask("verdict", { spelling }, turn);
    /** @type {Findings} */
    let findings = { verdict: "unknown", ...first };
    yield { ...findings, isFinal: findings.verdict !== "unique" };
    if (first.isAway) this.study(spelling, RETRY_MS);
    if (findings.verdict !== "unique") return;
    const { level, hardest } = await this.#ask("level", { spelling }, turn);
    findings = { ...findings, level, hardest };
    yield findings;
    for (let start = 0, isFinal = !this.seeksRedundant; !isFinal; ) {
      const batch = await this.#ask("redundant", { spelling, start }, turn);
      const redundant = [...(findings.redundant ?? []), ...(batch.redundant ?? [])];
      [start, isFinal] = [batch.next, !batch.next];
      findings = { ...findings, redundant, isFinal, isPartial: findings.isPartial || !batch.is_certain };
      yield findings;
    }
  }
}
