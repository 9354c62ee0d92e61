// Has the server analyse the latest draft, one request at a time, and drops replies about older ones.

import { request } from "../util/http.js";

/** @import { Place } from "../board/scene.js" */

/**
 * @typedef {Api.DraftVerdict & {isFinal?: boolean, error?: string, level?: string, hardest?: string,
 *   redundant?: Place[], isPartial?: boolean, survey?: Api.DraftSurvey}} Findings
 *   They fill in as answers come. `isPartial` says that some clues could not be checked.
 */

/** Long enough that a run of keys makes one request. */
const PAUSE_MS = 120;
const RETRY_MS = 4000;

export class Analyser {
  #requestNumber = 0;
  #timer = 0;
  #queue = Promise.resolve();
  wantsSurvey = () => false;

  /** @param {string} genre @param {(findings: Findings) => void} onFindings */
  constructor(genre, onFindings, { seeksRedundant = true } = {}) {
    this.seeksRedundant = seeksRedundant;
    this.genre = genre;
    this.onFindings = onFindings;
  }

  /** @param {string} spelling */
  analyse(spelling, delay_ms = PAUSE_MS) {
    const requestNumber = ++this.#requestNumber;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      for await (const findings of this.#findings(spelling, requestNumber)) {
        if (requestNumber !== this.#requestNumber) return;
        this.onFindings(findings);
      }
    }, delay_ms);
  }

  /** The draft with clues added or removed, or null if it has changed meanwhile.
   * @param {string} topic @param {{spelling: string, places?: Place[], plan?: object}} body */
  async revise(topic, body) {
    const requestNumber = ++this.#requestNumber;
    const answer = await this.#ask(topic, body, requestNumber);
    return requestNumber === this.#requestNumber ? answer : null;
  }

  /** A request waits for the one before, so that a page keeps one worker busy at most.
   * @param {string} topic @param {object} body @param {number} requestNumber @returns {Promise<Record<string, any>>} */
  #ask(topic, body, requestNumber) {
    const answer = this.#queue.then(() =>
      requestNumber === this.#requestNumber ? request("POST", `/page/edit/${this.genre}/${topic}`, body) : {},
    );
    this.#queue = answer.then(() => {});
    return answer;
  }

  /** @param {string} spelling @param {number} requestNumber @returns {AsyncGenerator<Findings>} */
  async *#findings(spelling, requestNumber) {
    const first = await this.#ask("verdict", { spelling }, requestNumber);
    /** @type {Findings} */
    let findings = { verdict: "unknown", ...first };
    yield { ...findings, isFinal: findings.verdict !== "unique" };
    if (first.isOffline) this.analyse(spelling, RETRY_MS);
    if (this.wantsSurvey() && ["unique", "multiple"].includes(findings.verdict)) {
      const survey = /** @type {Api.DraftSurvey} */ (await this.#ask("survey", { spelling }, requestNumber));
      findings = { ...findings, survey };
      yield { ...findings, isFinal: findings.verdict !== "unique" };
    }
    if (findings.verdict !== "unique") return;
    const { level, hardest } = await this.#ask("level", { spelling }, requestNumber);
    findings = { ...findings, level, hardest };
    yield findings;
    for (let start = 0, isFinal = !this.seeksRedundant; !isFinal; ) {
      const batch = await this.#ask("redundant", { spelling, start }, requestNumber);
      const redundant = [...(findings.redundant ?? []), ...(batch.redundant ?? [])];
      [start, isFinal] = [batch.next, !batch.next];
      findings = { ...findings, redundant, isFinal, isPartial: findings.isPartial || !batch.is_certain };
      yield findings;
    }
  }
}
