// One puzzle under review: the scanner's reading, with what the player has said laid over it.

import { changesBetween, readDraft } from "../editor/draft.js";
import { forget, recall, remember } from "../util/storage.js";
import { demand } from "../util/http.js";
import { editOf, keepEdit, resized } from "./edited.js";

/** @import { Place } from "../board/scene.js" */
/** @import { Draft } from "../editor/draft.js" */

/**
 * @typedef {{at: Place, why: string, shape: string}} Doubt
 * @typedef {{choices: string, cells: Place[]}} Question
 * @typedef {{draft: Draft, is_doubted: boolean, has_backdrop: boolean, written: string | null, doubts: Doubt[], questions: Question[], isResized?: boolean}} Reading
 * @typedef {{at: Place, sign: string, shape?: string, glyph?: string, isEdited?: boolean}} Word
 *   What the player said that a cell holds. An answer has the `shape` that it is about, and
 *   the id of the `glyph` that this became. One from the editor teaches nothing, as it may change the puzzle itself.
 */

/** @param {Place} one @param {Place} other */
const isSame = (one, other) => `${one}` === `${other}`;

/** @param {string} path @param {string} genre @param {Word[]} words @returns {Promise<Reading>} */
async function read(path, genre, words) {
  const answer = await demand("POST", `${path}/review`, { cells: words.map(({ at }) => at) });
  const draft = await readDraft(genre, answer.puzzle);
  const other = await resized(path, genre, draft);
  return other ? { draft: other, isResized: true, is_doubted: true, has_backdrop: false, doubts: [], questions: [] } : { ...answer, draft };
}

/** @param {Word} word */
async function teach(word) {
  if (word.shape) word.glyph = (await demand("POST", "/page/glyphs", { shape: word.shape, sign: word.sign || "." })).id;
}

/** What was said about a puzzle before a reload. @param {string} path @returns {Word[]} */
export function keptWords(path) {
  const kept = recall("checking", { path, words: [] });
  return kept.path === path ? kept.words : [];
}

/** @param {string} path @param {string} genre */
export async function startChecking(path, genre) {
  const words = keptWords(path);
  const checking = new Checking(path, genre, words, await read(path, genre, words));
  await checking.takeEdit();
  return checking;
}

export class Checking {
  #queue = Promise.resolve();
  #turn = 0;
  onChange = () => {};
  /** @type {(error: Error) => void} */
  onError = () => {};

  /** @param {string} path @param {string} genre @param {Word[]} words @param {Reading} reading */
  constructor(path, genre, words, reading) {
    this.path = path;
    this.genre = genre;
    this.words = words;
    this.reading = reading;
  }

  /** @returns {Draft} */
  get draft() {
    const clues = new Map(this.reading.draft.clues);
    for (const { at, sign } of this.words) clues.set(`${at}`, sign);
    return { ...this.reading.draft, clues: new Map([...clues].filter(([, sign]) => sign)) };
  }

  get doubts() {
    return this.reading.doubts.filter(({ at }) => !this.isSaid(at));
  }

  /** The digits that a player had written in cells which are not givens. @returns {Map<string, string>} */
  get written() {
    const { clues } = this.draft;
    const cells = [...(this.reading.written ?? "")].map((sign, n) => /** @type {const} */ ([`${n % 9},${Math.floor(n / 9)}`, sign]));
    return new Map(cells.filter(([at, sign]) => sign !== "." && !clues.has(at)));
  }

  /** The cell that most needs the player. @returns {Place | undefined} */
  get next() {
    return this.reading.questions[0]?.cells[0] ?? this.doubts[0]?.at;
  }

  /** @param {Place} at */
  isSaid(at) {
    return this.words.some((word) => isSame(word.at, at));
  }

  /** @param {Place} at */
  doubtAt(at) {
    return this.doubts.find((doubt) => isSame(doubt.at, at));
  }

  /** @param {Place} at */
  questionAt(at) {
    return this.reading.questions.find(({ cells }) => cells.some((cell) => isSame(cell, at)));
  }

  /** An answer teaches the dictionary at once, and any other correction when the puzzle is accepted.
   * @param {Place} at @param {string} sign  Empty for no clue. */
  say(at, sign) {
    const question = this.questionAt(at);
    const isAnswer = question?.choices.includes(sign || ".");
    const word = { at, sign, shape: (isAnswer ? this.doubtAt(at) : this.#answerAt(at))?.shape };
    this.words.push(word);
    if (question && isAnswer) this.#assume(question, sign);
    if (question || word.shape) this.#readAgainAfter(() => teach(word));
    this.#changed();
  }

  /** Makes a word of each cell that the editor has changed. */
  async takeEdit() {
    const { path, genre } = this;
    const edit = editOf(path);
    if (!edit || edit.isTaken) return;
    const draft = await readDraft(genre, edit.spelling);
    if (this.reading.isResized) this.words = [];
    for (const at of changesBetween(this.draft, draft)) this.words.push({ at, sign: draft.clues.get(`${at}`) ?? "", isEdited: true });
    this.reading = await read(path, genre, this.words);
    this.#changed();
    keepEdit(path, edit.spelling, true);
  }

  /** Takes back the last word, and what it taught. */
  undo() {
    const word = this.words.pop();
    if (!word) return;
    const earlier = this.#answerAt(word.at);
    this.#readAgainAfter(async () => (earlier ? teach(earlier) : word.glyph && demand("DELETE", `/page/glyphs/${word.glyph}`)));
    this.#changed();
    return word.at;
  }

  /** The address at which to play it. @param {string} puzzle @returns {Promise<string>} */
  async accept(puzzle) {
    const latest = new Map(this.words.map((word) => [`${word.at}`, word]));
    const corrected = [...latest.values()].filter((word) => !word.isEdited).map(({ at }) => at);
    const { address } = await demand("POST", `${this.path}/accept`, { puzzle, corrected });
    return address;
  }

  /** Resolves once the reading has caught up with all that was said. */
  get settled() {
    return this.#queue;
  }

  /** The latest answer given in a cell, which writing there again changes. @param {Place} at */
  #answerAt(at) {
    return this.words.filter((word) => word.shape && isSame(word.at, at)).at(-1);
  }

  /** Shows an answer's likely effect, so that the next can be given without waiting.
   * @param {Question} question @param {string} sign */
  #assume(question, sign) {
    const { reading } = this;
    for (const at of question.cells) reading.draft.clues.set(`${at}`, sign);
    reading.doubts = reading.doubts.filter(({ at }) => this.questionAt(at) !== question);
    reading.questions = reading.questions.filter((other) => other !== question);
  }

  /** @param {() => Promise<unknown>} change */
  #readAgainAfter(change) {
    const turn = ++this.#turn;
    const step = async () => {
      await change();
      const reading = turn === this.#turn && (await read(this.path, this.genre, this.words));
      if (reading && turn === this.#turn) this.reading = reading;
      this.#changed();
    };
    this.#queue = this.#queue.then(step).catch((error) => this.onError(error));
  }

  #changed() {
    if (this.words.length) remember("checking", { path: this.path, words: this.words });
    else forget("checking");
    this.onChange();
  }
}
