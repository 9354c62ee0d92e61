// A lesson's board: as much of a game as the pen, the gestures and the teller need. Nothing is stored.

import { ask } from "../util/http.js";

/** @import { Judgement, Notes, Scene } from "../board/scene.js" */
/** @import { Tone } from "../board/view.js" */
/** @import { EditCommand } from "../play/outbox.js" */

/**
 * @typedef {{genre: string, puzzle: string, scene: Scene, position: number[], judgement: Judgement}} Setting
 * @typedef {{marks: Record<number, number>, notes: Notes}} Work
 */

const RETRY_MS = 1500;

export class Slate {
  /** Called at once after a move, and again when the server has judged it. */
  onChange = () => {};
  /** @type {(edit: EditCommand) => EditCommand} Says what an edit means in this lesson. */
  reading = (edit) => edit;
  /** Why the judgement is out of date, while it is. */
  trouble = "";
  isJudged = true;
  /** @type {Work[]} */
  #history = [{ marks: {}, notes: {} }];

  /** @param {Setting} setting */
  constructor(setting) {
    this.setting = setting;
    this.opening = setting.scene.opening;
    this.state = this.#stateWith(setting.judgement);
  }

  get view() {
    return this.state;
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** @param {EditCommand} command */
  send(command) {
    const edit = this.reading(command);
    const marks = { ...this.state.marks };
    for (const [key, mask] of Object.entries(edit.marks)) {
      const [place, given] = [Number(key), this.setting.position[Number(key)]];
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

  /** Nobody else plays here, so no moves wait for a story to end. */
  hear() {}

  /** The teller asks only for the flags of a position, which a judgement has.
   * @param {string} method @param {string} _path @param {{position?: number[]}} [question] */
  ask(method, _path, question) {
    const [{ genre, puzzle }, { notes }] = [this.setting, this.state];
    return ask(method, `/page/learn/${genre}/judgement`, { puzzle, position: question?.position, notes });
  }

  /** @param {Judgement} judgement */
  #stateWith(judgement) {
    const { marks, notes } = this.#history[this.#history.length - 1];
    const position = this.setting.position.map((mask, place) => marks[place] ?? mask);
    /** @type {Record<number, Tone>} */
    const tones = Object.fromEntries(position.map((_, place) => [place, place in marks ? "own" : "given"]));
    return { node: "", result: null, automatic: [], position, marks, notes, tones, judgement };
  }

  async #publish() {
    const state = (this.state = this.#stateWith(this.state.judgement));
    this.isJudged = false;
    this.onChange();
    const answer = await this.ask("POST", "", state);
    if (state !== this.state) return;
    this.trouble = answer.error ?? "";
    this.isJudged = !answer.error;
    if (answer.isAway) setTimeout(() => state === this.state && this.#publish(), RETRY_MS);
    if (!answer.error) state.judgement = /** @type {Judgement & typeof answer} */ (answer);
    this.onChange();
  }
}
