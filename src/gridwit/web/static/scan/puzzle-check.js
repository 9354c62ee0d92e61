// One puzzle under review: the scanner's reading, with the player's corrections applied.

import { changesBetween, readDraft } from "../editor/draft.js";
import { requestOrThrow } from "../util/http.js";
import { getStored, removeStored, setStored } from "../util/storage.js";
import { editOf, keepEdit, resized } from "./edited.js";

/** @import { Place } from "../board/scene.js" */
/** @import { Draft } from "../editor/draft.js" */

/**
 * @typedef {Omit<Api.ScanReview, "puzzle"> & {draft: Draft, isResized?: boolean}} Reading
 * @typedef {{at: Place, sign: string, shape?: string, glyph?: string, isEdited?: boolean}} Correction
 *   What the player said that a cell holds. An answer has the `shape` that it is about, and
 *   the id of the `glyph` that this became.
 *   One from the editor saves no glyph, as it may change the puzzle itself.
 */

/** @param {Place} one @param {Place} other */
const isSame = (one, other) => `${one}` === `${other}`;

/** @param {string} path @param {string} genre @param {Correction[]} corrections @returns {Promise<Reading>} */
async function read(path, genre, corrections) {
  const answer = await requestOrThrow("POST", `${path}/review`, { cells: corrections.map(({ at }) => at) });
  const draft = await readDraft(genre, answer.puzzle);
  const other = await resized(path, genre, draft);
  if (!other) return { ...answer, draft };
  return {
    draft: other,
    isResized: true,
    is_doubted: true,
    has_backdrop: false,
    written: null,
    doubts: [],
    questions: [],
  };
}

/** @param {Correction} correction */
async function saveGlyph(correction) {
  const { shape, sign } = correction;
  if (shape) correction.glyph = (await requestOrThrow("POST", "/page/glyphs", { shape, sign: sign || "." })).id;
}

/** The corrections made before a reload. @param {string} path @returns {Correction[]} */
export function storedCorrections(path) {
  const kept = getStored("checking", { path, words: [] });
  return kept.path === path ? kept.words : [];
}

/** @param {string} path @param {string} genre */
export async function startCheck(path, genre) {
  const corrections = storedCorrections(path);
  const check = new PuzzleCheck(path, genre, corrections, await read(path, genre, corrections));
  await check.takeEdit();
  return check;
}

export class PuzzleCheck {
  #queue = Promise.resolve();
  #requestNumber = 0;
  onChange = () => {};
  /** @type {(error: Error) => void} */
  onError = () => {};

  /** @param {string} path @param {string} genre @param {Correction[]} corrections @param {Reading} reading */
  constructor(path, genre, corrections, reading) {
    this.path = path;
    this.genre = genre;
    this.corrections = corrections;
    this.reading = reading;
  }

  /** @returns {Draft} */
  get draft() {
    const clues = new Map(this.reading.draft.clues);
    for (const { at, sign } of this.corrections) clues.set(`${at}`, sign);
    return { ...this.reading.draft, clues: new Map([...clues].filter(([, sign]) => sign)) };
  }

  get doubts() {
    return this.reading.doubts.filter(({ at }) => !this.isCorrected(at));
  }

  /** The digits that a player had written in cells which are not givens. @returns {Map<string, string>} */
  get written() {
    const { clues } = this.draft;
    const cells = [...(this.reading.written ?? "")].map(
      (sign, n) => /** @type {const} */ ([`${n % 9},${Math.floor(n / 9)}`, sign]),
    );
    return new Map(cells.filter(([at, sign]) => sign !== "." && !clues.has(at)));
  }

  /** The cell that most needs the player. @returns {Place | undefined} */
  get next() {
    return this.reading.questions[0]?.cells[0] ?? this.doubts[0]?.at;
  }

  /** @param {Place} at */
  isCorrected(at) {
    return this.corrections.some((correction) => isSame(correction.at, at));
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
  correct(at, sign) {
    const question = this.questionAt(at);
    const isAnswer = question?.choices.includes(sign || ".");
    const correction = { at, sign, shape: (isAnswer ? this.doubtAt(at) : this.#answerAt(at))?.shape };
    this.corrections.push(correction);
    if (question && isAnswer) this.#assume(question, sign);
    if (question || correction.shape) this.#readAgainAfter(() => saveGlyph(correction));
    this.#changed();
  }

  /** Makes a correction of each cell that the editor has changed. */
  async takeEdit() {
    const { path, genre } = this;
    const edit = editOf(path);
    if (!edit || edit.isTaken) return;
    const draft = await readDraft(genre, edit.spelling);
    if (this.reading.isResized) this.corrections = [];
    for (const at of changesBetween(this.draft, draft))
      this.corrections.push({ at, sign: draft.clues.get(`${at}`) ?? "", isEdited: true });
    this.reading = await read(path, genre, this.corrections);
    this.#changed();
    keepEdit(path, edit.spelling, true);
  }

  /** Takes back the last correction, and the glyph that it saved. */
  undo() {
    const correction = this.corrections.pop();
    if (!correction) return;
    const earlier = this.#answerAt(correction.at);
    this.#readAgainAfter(async () =>
      earlier ? saveGlyph(earlier) : correction.glyph && requestOrThrow("DELETE", `/page/glyphs/${correction.glyph}`),
    );
    this.#changed();
    return correction.at;
  }

  /** The address at which to play it. @param {string} puzzle @returns {Promise<string>} */
  async accept(puzzle) {
    const latest = new Map(this.corrections.map((correction) => [`${correction.at}`, correction]));
    const corrected = [...latest.values()].filter((correction) => !correction.isEdited).map(({ at }) => at);
    const { address } = await requestOrThrow("POST", `${this.path}/accept`, { puzzle, corrected });
    return address;
  }

  /** Resolves once the reading has caught up with every correction. */
  get settled() {
    return this.#queue;
  }

  /** The latest answer given in a cell, which writing there again changes. @param {Place} at */
  #answerAt(at) {
    return this.corrections.filter((correction) => correction.shape && isSame(correction.at, at)).at(-1);
  }

  /** Shows an answer's likely effect, so that the next can be given without waiting.
   * @param {Api.GlyphQuestion} question @param {string} sign */
  #assume(question, sign) {
    const { reading } = this;
    for (const at of question.cells) reading.draft.clues.set(`${at}`, sign);
    reading.doubts = reading.doubts.filter(({ at }) => this.questionAt(at) !== question);
    reading.questions = reading.questions.filter((other) => other !== question);
  }

  /** @param {() => Promise<unknown>} change */
  #readAgainAfter(change) {
    const requestNumber = ++this.#requestNumber;
    const step = async () => {
      await change();
      const reading = requestNumber === this.#requestNumber && (await read(this.path, this.genre, this.corrections));
      if (reading && requestNumber === this.#requestNumber) this.reading = reading;
      this.#changed();
    };
    this.#queue = this.#queue.then(step).catch((error) => this.onError(error));
  }

  #changed() {
    if (this.corrections.length) setStored("checking", { path: this.path, words: this.corrections });
    else removeStored("checking");
    this.onChange();
  }
}
