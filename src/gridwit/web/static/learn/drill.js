// One position of a technique: whether a mark on it is right, and its explanation.

import { StoryCard } from "../play/panel/story-card.js";
import { LessonBoard } from "./board.js";
import { Exercise } from "./exercise.js";

/** @import { ControlsClass } from "../play/board.js" */

/**
 * @typedef {Api.DrillJson & {genre: string}} Question
 * @typedef {"wrong" | "right" | "beside" | ""} Verdict  `beside` is true, but not proved by the technique.
 */

export class Drill {
  /** @param {Question} question @param {ControlsClass} FamilyControls */
  constructor(question, FamilyControls) {
    this.question = question;
    this.exercise = new Exercise(question);
    this.board = new LessonBoard(this.exercise, FamilyControls);
    this.storyCard = new StoryCard(this.board);
    this.view = this.board.view;
    this.view.showCandidates(question.shows_candidates);
    if (question.strikes) this.board.tools.pick("Strike");
  }

  /** The places that the player has marked, by each mark's verdict. */
  get marked() {
    const { truth, answers } = this.question;
    /** @type {Record<"wrong" | "right" | "beside", number[]>} */
    const marked = { wrong: [], right: [], beside: [] };
    for (const [key, mask] of Object.entries(this.exercise.state.marks)) {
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
    const marking = stories.find(({ slides }) => slides.at(-1)?.marks.some(([place]) => right.includes(place)));
    const nearby = stories.find(({ slides }) => slides.at(-1)?.focus.some((at) => places.includes(`${at}`)));
    return marking ?? nearby ?? stories[0];
  }

  /** @param {boolean} showsWrong */
  show(showsWrong) {
    const wrong = showsWrong && !this.storyCard.story ? this.marked.wrong : [];
    const faults = [{ text: "", places: this.view.sites.placesAt(wrong) }];
    const { judgement, marks } = this.exercise.state;
    // What came with the position is drawn grey like a helper's marks, unless such marks are the subject.
    const { position, is_basic } = this.question;
    const isGiven = (/** @type {number} */ place) =>
      !(place in marks) && position[place] !== this.exercise.opening[place];
    const given = is_basic ? [] : [...position.keys()].filter(isGiven);
    const flags = { ...judgement.flags, automatic: this.view.sites.placesAt(given) };
    this.board.show();
    this.view.showJudgement({ ...judgement, is_won: false, faults, flags });
  }
}
