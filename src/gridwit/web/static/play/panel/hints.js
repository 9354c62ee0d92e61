// Asks the server for reasons, hints and whole solves, and decides what can be done with each.

import { REALITY } from "../state.js";

/** @import { Game } from "../game.js" */
/** @import { Choice } from "./parts.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Teller } from "./story-card.js" */

export class Tutor {
  /** @type {Api.StoryJson | null} */
  #hint = null;
  /** @type {Api.StoryJson | null} */
  #solve = null;
  #asked = 0;

  /** @param {Game} game @param {Teller} teller @param {Notices} notices */
  constructor(game, teller, notices) {
    this.game = game;
    this.teller = teller;
    this.notices = notices;
  }

  /** The answer comes first, and the steps behind it on request.
   * @param {string} node @param {number} [place]  Without one: why the node ended, or is red. */
  async why(node, place) {
    const query = new URLSearchParams(place === undefined ? { node } : { node, place: `${place}` });
    const story = await this.#fetch("GET", `why?${query}`);
    if (!story) return;
    const last = story.slides.length - 1;
    /** @type {Choice[]} */
    const fromTheStart = last ? [["Step through it", () => this.teller.goTo(0)]] : [];
    this.teller.tell(story, (index) => (index < last ? [this.#onward("Next")] : fromTheStart), last);
  }

  /** Asking again goes on to the next stage, and at last makes the move. */
  async hint() {
    const { teller } = this;
    if (!teller.story || teller.story !== this.#hint) {
      this.#hint = await this.#help("hint");
      if (this.#hint) teller.tell(this.#hint, (index) => this.#hintChoices(index));
    } else if (teller.isAtEnd) this.#keep();
    else teller.step(1);
  }

  /** Asking again pauses it, or plays on. */
  async watch() {
    const { teller } = this;
    if (!teller.story || teller.story !== this.#solve) {
      const story = await this.#help("watch");
      if (!story) return;
      this.#solve = { ...story, position: this.game.state.position };
      teller.tell(this.#solve, () => this.#watchChoices());
    }
    teller.goTo(teller.index, !teller.isPlaying);
  }

  rewind() {
    this.teller.close();
    this.game.send({ kind: "rewind" });
    this.game.look(REALITY);
  }

  /** @param {string} label @returns {Choice} */
  #onward(label) {
    return [label, () => this.teller.step(1)];
  }

  /** @param {number} index @returns {Choice[]} */
  #hintChoices(index) {
    const last = (this.#hint?.slides.length ?? 0) - 1;
    if (index === last) return [["Make this move", () => this.#keep()], ["Watch it solve", () => this.watch()]];
    if (index === last - 1) return [this.#onward("Show the move")];
    const label = ["Which technique?", "Why?"][index] ?? "Next";
    return index > 1 ? [this.#onward(label), ["Skip", () => this.teller.goTo(last - 1)]] : [this.#onward(label)];
  }

  /** @returns {Choice[]} */
  #watchChoices() {
    /** @type {Choice} */
    const keep = ["Keep these moves", () => this.#keep()];
    if (this.teller.isAtEnd) return [keep];
    return [[this.teller.isPlaying ? "Pause" : "Play", () => this.watch()], this.#onward("Step"), keep];
  }

  /** Make what has been shown the player's own marks. */
  #keep() {
    const { game, teller } = this;
    const narrowed = [...teller.proved()].map(([place, mask]) => [
      place,
      (game.state.marks[place] ?? game.opening[place]) & mask,
    ]);
    teller.close();
    if (narrowed.length) game.mark(REALITY, Object.fromEntries(narrowed));
  }

  /** Null if it is refused, or if there are mistakes to see to first. @param {"hint" | "watch"} kind */
  async #help(kind) {
    if (this.game.state.node !== REALITY) this.game.look(REALITY);
    const story = await this.#fetch("POST", `help/${kind}?elapsed_ms=${this.game.timer.elapsed_ms}`);
    this.game.look();
    if (!story?.has_mistakes) return story;
    const label = this.game.view.seat_count > 1 ? "Erase the mistakes" : "Rewind to my first mistake";
    /** @type {Choice} */
    const rewind = [label, () => this.rewind()];
    this.teller.tell(story, (index) => (index ? [rewind] : [this.#onward("Show me"), rewind]));
    return null;
  }

  /** Null if it is refused, or if the player has moved on meanwhile.
   * @param {string} method @param {string} path
   * @returns {Promise<Api.StoryJson & {has_mistakes?: boolean} | null>} */
  async #fetch(method, path) {
    const [asked, { sent }] = [++this.#asked, this.game];
    document.body.ariaBusy = "true";
    const { error, slides, position, has_mistakes } = await this.game.ask(method, path);
    if (asked !== this.#asked) return null;
    document.body.ariaBusy = "false";
    if (error) {
      this.teller.close();
      this.notices.tell({ text: error });
    }
    return slides?.length && sent === this.game.sent ? { slides, position, has_mistakes } : null;
  }
}
