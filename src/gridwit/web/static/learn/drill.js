// One position of a technique: what a mark on it is worth, and its explanation.

import { Teller } from "../play/panel/story-card.js";
import { Easel } from "./board.js";
import { Slate } from "./exercise.js";

/** @import { Place } from "../board/scene.js" */
/** @import { ControlsClass } from "../play/board.js" */
/** @import { Edit } from "../play/move-builder.js" */
/** @import { Setting } from "./exercise.js" */

/**
 * @typedef {Setting & {truth: number[], answers: Record<number, number | undefined>, easier: string[],
 *   strikes: boolean, is_basic: boolean, nudge: Place[], stories: Api.StoryJson[]}} Question
 *   See `gridwit.server.learn.jobs`.
 * @typedef {"wrong" | "right" | "beside" | ""} Verdict  A mark that is `beside` the point is true.
 */

export class Drill {
  /** @param {Question} question @param {ControlsClass} FamilyControls */
  constructor(question, FamilyControls) {
    this.question = question;
    this.slate = new Slate(question);
    this.easel = new Easel(this.slate, FamilyControls);
    this.teller = new Teller(this.easel);
    this.view = this.easel.view;
    this.view.showCandidates(question.strikes || !question.is_basic);
    if (question.strikes) this.slate.reading = (edit) => this.#asStrikes(edit);
  }

  /** The places that the player has marked, by what each mark is worth. */
  get marked() {
    const { truth, answers } = this.question;
    /** @type {Record<"wrong" | "right" | "beside", number[]>} */
    const marked = { wrong: [], right: [], beside: [] };
    for (const [key, mask] of Object.entries(this.slate.state.marks)) {
      const place = Number(key);
      const isProved = !((answers[place] ?? -1) & ~mask);
      marked[(mask >> truth[place]) & 1 ? (isProved ? "right" : "beside") : "wrong"].push(place);
    }
    return marked;
  }

  /** @returns {Verdict} */
  get verdict() {
    const { marked } = this;
    return /** @type {const} */ (["wrong", "right", "beside"]).find((kind) => marked[kind].length) ?? "";
  }

  /** Of the use that the player found, if there is one. */
  get story() {
    const [{ stories }, { right }] = [this.question, this.marked];
    const places = right.map((place) => `${this.view.sites.all[place].at}`);
    const marks = (/** @type {Api.StoryJson} */ { slides }) => slides.at(-1)?.marks.some(([place]) => right.includes(place));
    const looksAt = (/** @type {Api.StoryJson} */ { slides }) => slides.at(-1)?.focus.some((at) => places.includes(`${at}`));
    return stories.find(marks) ?? stories.find(looksAt) ?? stories[0];
  }

  /** @param {boolean} showsWrong */
  show(showsWrong) {
    const wrong = showsWrong && !this.teller.story ? this.marked.wrong : [];
    const faults = [{ text: "", places: this.view.sites.placesAt(wrong) }];
    const { judgement, marks } = this.slate.state;
    // What came with the position recedes like a helper's marks, unless such marks are the subject.
    const { position, is_basic } = this.question;
    const given = [...position.keys()].filter((n) => !is_basic && !(n in marks) && position[n] !== this.slate.opening[n]);
    const flags = { ...judgement.flags, automatic: this.view.sites.placesAt(given) };
    this.easel.show();
    this.view.showJudgement({ ...judgement, is_won: false, faults, flags });
    this.showStruck();
  }

  /** Candidates that the player or the present slide rules out stay in sight, struck through. */
  showStruck() {
    const { teller, question } = this;
    const masks = teller.story ? [...teller.proved()] : Object.entries(this.slate.state.marks);
    if (question.strikes) this.view.strike(masks.map(([key, mask]) => [+key, question.position[+key] & ~mask]));
  }

  /** A value, written or noted, is struck out, or put back if it was.
   * @param {Edit} edit @returns {Edit} */
  #asStrikes(edit) {
    const noted = Object.entries(edit.notes).map(
      ([key, value]) => /** @type {const} */ ([this.view.sites.byPlace.get(key.split("@")[1])?.index, value]),
    );
    const { position } = this.slate.state;
    const marks = [...Object.entries(edit.marks), ...noted].map(([place, bit]) => [
      place,
      bit ? position[Number(place)] ^ bit : null,
    ]);
    return { ...edit, marks: Object.fromEntries(marks), notes: {} };
  }
}
