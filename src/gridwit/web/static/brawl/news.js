// What has just happened in a match, one item at a time. Each stays long enough to be read.

const [LEAST_MS, MOST_MS] = [2500, 6000];
const MOST_WAITING = 2;

export class News {
  /** @type {string[]} The first is showing. */
  #items = [];
  #since_ms = 0;

  /** @param {string} words @param {number} now_ms */
  add(words, now_ms) {
    if (!this.at(now_ms)) this.#since_ms = now_ms;
    if (this.#items.at(-1) !== words) this.#items.push(words);
    if (this.#items.length > 1 + MOST_WAITING) this.#items.splice(1, 1);
  }

  /** @param {number} now_ms */
  at(now_ms) {
    if (now_ms - this.#since_ms >= (this.#items.length > 1 ? LEAST_MS : MOST_MS)) {
      this.#items.shift();
      this.#since_ms = now_ms;
    }
    return this.#items.at(0) ?? "";
  }
}
