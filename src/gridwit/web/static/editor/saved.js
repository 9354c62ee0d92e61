// A genre's drafts in this browser, as spellings. Each change reloads them, as other tabs write too.

import { getStored, setStored } from "../util/storage.js";

export class SavedDrafts {
  /** @param {string} genre */
  constructor(genre) {
    this.latestKey = `draft.${genre}`;
    this.earlierKey = `drafts.${genre}`;
  }

  /** The latest first. Two equal drafts are both kept, as either may be changed later.
   * @returns {string[]} */
  get all() {
    return [getStored(this.latestKey, ""), ...getStored(this.earlierKey, [])].filter(Boolean);
  }

  /** Make a draft the latest. False if the browser would not store it.
   * @param {string} spelling @param {string[]} superseded  One of each of these goes. */
  save(spelling, superseded) {
    const others = this.all;
    for (const each of superseded) if (others.includes(each)) others.splice(others.indexOf(each), 1);
    return this.#store([spelling, ...others]);
  }

  /** @param {string} spelling */
  delete(spelling) {
    this.#store(this.all.filter((each) => each !== spelling));
  }

  /** The latest is overwritten only once the others are safe. @param {string[]} spellings */
  #store([latest = "", ...earlier]) {
    return isStored(this.earlierKey, earlier) && isStored(this.latestKey, latest);
  }
}

/** @param {string} key @param {string | string[]} value */
function isStored(key, value) {
  setStored(key, value);
  return `${getStored(key, null)}` === `${value}`;
}

/** Saves each change to a board: over the draft that it was, or beside it where that would lose clues. */
export class Autosave {
  #wasCut = false;

  /** @param {SavedDrafts} saved @param {import("./board.js").EditingBoard} board */
  constructor(saved, board) {
    this.saved = saved;
    this.board = board;
    /** What the board held when it was last saved. */
    this.last = this.#now;
  }

  get #now() {
    const { spelling, draft, sheet } = this.board;
    const shown = sheet.keys.filter((key) => draft.clues.has(key)).length;
    return { spelling, id: draft.id, shown, hidden: draft.clues.size - shown };
  }

  /** False if the browser would not store it. */
  save() {
    const [last, now] = [this.last, this.#now];
    const isAnother = now.id !== last.id;
    // A smaller board hides clues, which a spelling cannot hold. A run of such cuts keeps one copy.
    const isCut = !isAnother && now.hidden > last.hidden;
    const keepsLast = last.shown > 0 && (isAnother || (isCut && !this.#wasCut));
    const superseded = [...(keepsLast ? [] : [last.spelling]), ...(isAnother ? [now.spelling] : [])];
    if (!this.saved.save(now.spelling, superseded)) return false;
    [this.last, this.#wasCut] = [now, isCut];
    return true;
  }
}
