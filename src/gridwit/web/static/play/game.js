// A game in progress: the player's marks and notes, their history, and the server's judgement.
// The rest of the page knows it only through `state`, `play`, `undo`, `redo` and `restart`.

/** @import { Judgement, Notes } from "../board/scene.js" */
/** @import { Tone } from "../board/view.js" */

/**
 * @typedef {{place: number, mask: number | null} | {note: string, value: number | null}} Edit
 *   Sets the player's mask at a place's index, or a note. Null erases it.
 * @typedef {{edits: Edit[], amends: boolean}} Move
 *   One gesture and one undo. If it `amends`, it joins the move before it.
 * @typedef {{marks: Record<number, number>, notes: Notes}} Work  What the player has entered.
 * @typedef {Work & {position: number[], tones: Record<number, Tone>, judgement: Judgement,
 *   isJudged: boolean, isOffline: boolean, canUndo: boolean, canRedo: boolean}} State
 *   Until `isJudged`, the judgement is that of an earlier position.
 */

const RETRY_MS = 2000;

/** @param {Work} work @param {Edit[]} edits @returns {Work} */
export function edited(work, edits) {
  const [marks, notes] = [{ ...work.marks }, { ...work.notes }];
  for (const edit of edits) {
    if ("place" in edit) {
      if (edit.mask === null) delete marks[edit.place];
      else marks[edit.place] = edit.mask;
    } else if (edit.value) notes[edit.note] = edit.value;
    else delete notes[edit.note];
  }
  return { marks, notes };
}

/** The edits that take back these edits of `work`. @param {Work} work @param {Edit[]} edits */
function reversal(work, edits) {
  return edits.map((edit) =>
    "place" in edit
      ? { place: edit.place, mask: work.marks[edit.place] ?? null }
      : { note: edit.note, value: work.notes[edit.note] ?? null },
  );
}

export class Game {
  /** @type {Work} */
  #work = { marks: {}, notes: {} };
  /** @type {Edit[][]} For each move, the edits that take it back. */
  #past = [];
  /** @type {Edit[][]} */
  #future = [];
  #judged = this.#work;
  #isAsking = false;
  #isOffline = false;

  /**
   * @param {{genre: string, puzzle: string, scene: {opening: number[]}, judgement: Judgement}} deal
   * @param {() => void} onChange  Called at once after a move, and again when it is judged.
   */
  constructor({ genre, puzzle, scene, judgement }, onChange) {
    this.question = { genre, puzzle };
    this.opening = scene.opening;
    this.judgement = judgement;
    this.onChange = onChange;
    this.state = this.#state();
  }

  /** @param {Move} move */
  play({ edits, amends }) {
    const earlier = amends ? (this.#past.pop() ?? []) : [];
    this.#past.push([...reversal(this.#work, edits), ...earlier]);
    this.#future = [];
    this.#apply(edits);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** Clear the board, as a move that can be undone. */
  restart() {
    const edits = [
      ...Object.keys(this.#work.marks).map((place) => ({ place: Number(place), mask: null })),
      ...Object.keys(this.#work.notes).map((note) => ({ note, value: null })),
    ];
    if (edits.length) this.play({ edits, amends: false });
  }

  /** @param {Edit[][]} from @param {Edit[][]} to */
  #travel(from, to) {
    const edits = from.pop();
    if (!edits) return;
    to.push(reversal(this.#work, edits));
    this.#apply(edits);
  }

  /** @param {Edit[]} edits */
  #apply(edits) {
    this.#work = edited(this.#work, edits);
    this.#publish();
    this.#askForJudgement();
  }

  /** @returns {State} */
  #state() {
    return {
      ...this.#work,
      position: this.opening.map((mask, place) => this.#work.marks[place] ?? mask),
      tones: {},
      judgement: this.judgement,
      isJudged: this.#judged === this.#work,
      isOffline: this.#isOffline,
      canUndo: this.#past.length > 0,
      canRedo: this.#future.length > 0,
    };
  }

  #publish() {
    this.state = this.#state();
    this.onChange();
  }

  /** One question at a time, so that answers come in order and a flurry of moves costs two. */
  async #askForJudgement() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#judged !== this.#work) {
      const work = this.#work;
      const judgement = await fetchJudgement({ ...this.question, ...work });
      if (judgement) [this.judgement, this.#judged] = [judgement, work];
      this.#isOffline = !judgement;
      this.#publish();
      if (!judgement) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    this.#isAsking = false;
  }
}

/** Null while the server is away. @param {object} question @returns {Promise<Judgement | null>} */
async function fetchJudgement(question) {
  const headers = { "Content-Type": "application/json" };
  try {
    const answer = await fetch("/page/judge", { method: "POST", headers, body: JSON.stringify(question) });
    return answer.ok ? await answer.json() : null;
  } catch {
    return null;
  }
}
