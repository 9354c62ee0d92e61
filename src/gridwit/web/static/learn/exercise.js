// The marks and notes made in a lesson, with undo. The server judges them, and stores nothing.

import { request } from "../util/http.js";

/** @import { Notes } from "../board/scene.js" */
/** @import { Tone } from "../board/view.js" */
/** @import { Edit } from "../play/move-builder.js" */

/**
 * @typedef {{genre: string, puzzle: string, scene: Api.SceneJson, position: number[],
 *   judgement: Api.JudgementJson}} Setup
 * @typedef {{marks: Record<number, number>, notes: Notes}} Work
 */

const RETRY_MS = 1500;

export class Exercise {
  /** Called at once after a move, and again when the server has judged it. */
  onChange = () => {};
  /** Why the judgement is out of date, while it is. */
  trouble = "";
  isJudged = true;
  /** @type {Work[]} */
  #history = [{ marks: {}, notes: {} }];

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.opening = setup.scene.opening;
    this.start = setup.position;
    this.state = this.#stateWith(setup.judgement);
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** @param {Edit} edit */
  edit(edit) {
    const marks = { ...this.state.marks };
    for (const [key, mask] of Object.entries(edit.marks)) {
      const [place, given] = [Number(key), this.setup.position[Number(key)]];
      if (mask && mask & given && given & ~mask) marks[place] = mask & given;
      else delete marks[place];
    }
    const notes = { ...this.state.notes };
    for (const [key, value] of Object.entries(edit.notes)) notes[key] = value ?? 0;
    if (edit.amends && this.canUndo) this.#history.pop();
    this.#history.push({ marks, notes });
    this.#publish();
  }

  undo() {
    if (!this.canUndo) return;
    this.#history.pop();
    this.#publish();
  }

  /** @param {number[]} position */
  async flagsAt(position) {
    const isShown = `${position}` === `${this.state.position}`;
    return (isShown ? this.state.judgement : await this.#judge(position)).flags;
  }

  /** @param {number[]} position */
  #judge(position) {
    const [{ genre, puzzle }, { notes }] = [this.setup, this.state];
    return request("POST", `/page/learn/${genre}/judgement`, { puzzle, position, notes });
  }

  /** @param {Api.JudgementJson} judgement */
  #stateWith(judgement) {
    const { marks, notes } = this.#history[this.#history.length - 1];
    const position = this.setup.position.map((mask, place) => marks[place] ?? mask);
    /** @type {Record<number, Tone>} */
    const tones = Object.fromEntries(position.map((_, place) => [place, place in marks ? "own" : "given"]));
    return { position, marks, notes, tones, judgement };
  }

  async #publish() {
    const state = this.#stateWith(this.state.judgement);
    [this.state, this.isJudged] = [state, false];
    this.onChange();
    const answer = await this.#judge(state.position);
    if (state !== this.state) return;
    this.trouble = answer.error ?? "";
    this.isJudged = !answer.error;
    if (answer.isOffline) setTimeout(() => state === this.state && this.#publish(), RETRY_MS);
    if (!answer.error) state.judgement = /** @type {Api.JudgementJson & typeof answer} */ (answer);
    this.onChange();
  }
}
