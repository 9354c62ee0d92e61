// Asks the server for reasons, hints and whole solves, and decides what can be done with each.

import { REALITY } from "../state.js";

/** @import { Game } from "../game.js" */
/** @import { Choice } from "./parts.js" */
/** @import { Notices } from "./notices.js" */
/** @import { StoryCard } from "./story-card.js" */

export class Hints {
  /** @type {Api.StoryJson | null} */
  #hint = null;
  /** @type {Api.StoryJson | null} */
  #solve = null;
  #requestCount = 0;

  /** @param {Game} game @param {StoryCard} storyCard @param {Notices} notices */
  constructor(game, storyCard, notices) {
    this.game = game;
    this.storyCard = storyCard;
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
    const fromTheStart = last ? [["Step through it", () => this.storyCard.goTo(0)]] : [];
    this.storyCard.open(story, (index) => (index < last ? [this.#nextButton("Next")] : fromTheStart), last);
  }

  /** Asking again goes on to the next stage, and at last makes the move. */
  async hint() {
    const { storyCard } = this;
    if (!storyCard.story || storyCard.story !== this.#hint) {
      this.#hint = await this.#requestHelp("hint");
      if (this.#hint) storyCard.open(this.#hint, (index) => this.#hintChoices(index));
    } else if (storyCard.isAtEnd) this.#keepMoves();
    else storyCard.step(1);
  }

  /** Asking again pauses it, or plays on. */
  async watch() {
    const { storyCard } = this;
    if (!storyCard.story || storyCard.story !== this.#solve) {
      const story = await this.#requestHelp("watch");
      if (!story) return;
      this.#solve = { ...story, position: this.game.state.position };
      storyCard.open(this.#solve, () => this.#watchChoices());
    }
    storyCard.goTo(storyCard.index, !storyCard.isPlaying);
  }

  rewind() {
    this.storyCard.close();
    this.game.send({ kind: "rewind" });
    this.game.fetchNode(REALITY);
  }

  /** @param {string} label @returns {Choice} */
  #nextButton(label) {
    return [label, () => this.storyCard.step(1)];
  }

  /** @param {number} index @returns {Choice[]} */
  #hintChoices(index) {
    const last = (this.#hint?.slides.length ?? 0) - 1;
    if (index === last)
      return [
        ["Make this move", () => this.#keepMoves()],
        ["Watch it solve", () => this.watch()],
      ];
    if (index === last - 1) return [this.#nextButton("Show the move")];
    const label = ["Which technique?", "Why?"][index] ?? "Next";
    return index > 1
      ? [this.#nextButton(label), ["Skip", () => this.storyCard.goTo(last - 1)]]
      : [this.#nextButton(label)];
  }

  /** @returns {Choice[]} */
  #watchChoices() {
    /** @type {Choice} */
    const keep = ["Keep these moves", () => this.#keepMoves()];
    if (this.storyCard.isAtEnd) return [keep];
    return [[this.storyCard.isPlaying ? "Pause" : "Play", () => this.watch()], this.#nextButton("Step"), keep];
  }

  /** Make what has been shown the player's own marks. */
  #keepMoves() {
    const { game, storyCard } = this;
    const narrowed = [...storyCard.proved()].map(([place, mask]) => [
      place,
      (game.state.marks[place] ?? game.opening[place]) & mask,
    ]);
    storyCard.close();
    if (narrowed.length) game.mark(REALITY, Object.fromEntries(narrowed));
  }

  /** Null if it is refused, or if there are mistakes to correct first. @param {"hint" | "watch"} kind */
  async #requestHelp(kind) {
    if (this.game.state.node !== REALITY) this.game.fetchNode(REALITY);
    const story = await this.#fetch("POST", `help/${kind}?elapsed_ms=${this.game.timer.elapsed_ms}`);
    this.game.fetchNode();
    if (!story?.has_mistakes) return story;
    const label = this.game.view.seat_count > 1 ? "Erase the mistakes" : "Rewind to my first mistake";
    /** @type {Choice} */
    const rewind = [label, () => this.rewind()];
    this.storyCard.open(story, (index) => (index ? [rewind] : [this.#nextButton("Show me"), rewind]));
    return null;
  }

  /** Null if it is refused, or if the player has moved on meanwhile.
   * @param {string} method @param {string} path
   * @returns {Promise<Api.StoryJson & {has_mistakes?: boolean} | null>} */
  async #fetch(method, path) {
    const [requestNumber, { sent }] = [++this.#requestCount, this.game];
    document.body.ariaBusy = "true";
    const { error, slides, position, has_mistakes } = await this.game.request(method, path);
    if (requestNumber !== this.#requestCount) return null;
    document.body.ariaBusy = "false";
    if (error) {
      this.storyCard.close();
      this.notices.post({ text: error });
    }
    return slides?.length && sent === this.game.sent ? { slides, position, has_mistakes } : null;
  }
}
