// Where the letters go that are typed into one answer. People type the whole word, or its end, or only its gaps,
// and no single key tells which. So all the keys so far are laid out afresh after each.

/** @typedef {{text: string, isLocked: boolean}} Square */

export class Typing {
  /** @type {string[]} */
  keys = [];
  /** @type {number[]} The squares that the keys go to, in order. */
  #way = [];

  /** @param {Square[]} squares  The answer before the first key.
   * @param {number} start @param {boolean} mayBeWhole  Whether the first key may be meant for the first square. */
  constructor(squares, start, mayBeWhole) {
    const [all, isOverwriting] = [[...squares.keys()], Boolean(squares[start].text)];
    this.squares = squares;
    this.start = start;
    this.isKept = (/** @type {number} */ n) => squares[n].isLocked || (!isOverwriting && Boolean(squares[n].text));
    this.gaps = all.slice(start).filter((n) => !this.isKept(n));
    this.ways = [...(mayBeWhole ? [all] : []), all.slice(start), this.gaps];
  }

  /** What the squares hold. */
  get texts() {
    return this.squares.map(({ text, isLocked }, n) => (isLocked ? text : (this.keys[this.#way.indexOf(n)] ?? text)));
  }

  /** The square of the last key. */
  get last() {
    return this.#way[this.keys.length - 1];
  }

  /** Where the cursor goes. */
  get next() {
    return this.keys.length ? (this.gaps.find((n) => n > this.last) ?? this.gaps.at(-1) ?? this.start) : this.start;
  }

  /** A key past the end is dropped. @param {string} key */
  add(key) {
    if (this.keys.length < this.ways[0].length) this.#layOut([...this.keys, key]);
  }

  drop() {
    this.#layOut(this.keys.slice(0, -1));
  }

  /** The solver has done. One key for each gap was meant for the gaps, even if it doubles a letter. */
  finish() {
    if (this.keys.length === this.gaps.length && !this.texts.every(Boolean)) this.#way = this.gaps;
  }

  /** In the way that overwrites the fewest letters. @param {string[]} keys */
  #layOut(keys) {
    const clashes = (/** @type {number[]} */ way) =>
      keys.filter((key, n) => this.isKept(way[n]) && this.squares[way[n]].text !== key).length;
    const fitting = this.ways.filter((way) => way.length >= keys.length);
    [this.keys, this.#way] = [keys, fitting.sort((one, other) => clashes(one) - clashes(other))[0]];
  }
}
