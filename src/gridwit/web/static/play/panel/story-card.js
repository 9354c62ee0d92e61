// Tells a story on the board, a slide at a time: a reason, a hint, or a whole solve.

import { button, byId, find, write } from "../../util/dom.js";
import { redraw } from "./parts.js";
import { writeWithCellLinks } from "./cell-links.js";

/** @import { Place } from "../../board/scene.js" */
/** @import { Picture } from "../../board/view.js" */
/** @import { Table } from "../controls/controls.js" */
/** @import { Choice } from "./parts.js" */

/**
 * @typedef {{title: string, text: string, focus: Place[], because: Place[],
 *   marks: [place: number, mask: number][], shown?: Slide["marks"], depth: number}} Slide  See `gridwit.play.stories`.
 * @typedef {{slides: Slide[], position?: number[] | null}} Story
 * @typedef {(index: number) => Choice[]} Choices  The buttons under a slide.
 */

const PACE = { least_ms: 500, per_letter_ms: 9 };

export class Teller {
  /** @type {Story | null} */
  story = null;
  index = 0;
  /** @type {Choices} */
  #choices = () => [];
  /** @type {number | null} */
  #playing = null;
  #basis = "";
  #isJudging = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get isPlaying() {
    return this.#playing !== null;
  }

  get isAtEnd() {
    return this.index + 1 === this.story?.slides.length;
  }

  /** @param {Story} story @param {Choices} choices */
  tell(story, choices, start = 0) {
    [this.story, this.#choices, this.#basis] = [story, choices, this.#position()];
    this.table.pen.isCapped = Boolean(story.position);
    this.turnTo(start);
  }

  /** A story is about one position, so it ends when that changes. */
  follow() {
    if (this.story && this.#basis !== this.#position()) this.close();
  }

  close() {
    if (!this.story) return;
    const { pen, view } = this.table;
    this.#pause();
    if (byId("story").contains(document.activeElement)) byId("stage").focus();
    [this.story, pen.overlay, pen.isCapped, byId("story").hidden] = [null, null, false, true];
    for (const light of ["focus", "because", "named"]) view.light(light, []);
    view.lendRuler(false);
    view.svg.classList.remove("is-telling");
    pen.game.hear();
    view.showFlags(pen.game.view.judgement.flags);
    pen.show();
  }

  /** @param {number} index */
  turnTo(index, keepsPlaying = false) {
    if (!this.story) return;
    const { slides } = this.story;
    this.#pause();
    this.index = Math.max(0, Math.min(index, slides.length - 1));
    const slide = slides[this.index];
    if (keepsPlaying && !this.isAtEnd) {
      const wait_ms = PACE.least_ms + PACE.per_letter_ms * slide.text.length;
      this.#playing = setTimeout(() => this.turnTo(this.index + 1, true), wait_ms);
    }
    this.#showOnBoard(slide, this.#picture(this.story));
    this.#showCard(slide, slides.length);
    this.#judge();
  }

  /** By place, the masks that the slides so far have proved. */
  proved() {
    /** @type {Map<number, number>} */
    const masks = new Map();
    for (const [place, mask] of this.#layers(({ marks }) => marks)[0]) masks.set(place, (masks.get(place) ?? -1) & mask);
    return masks;
  }

  /** Live tiles and satisfied clues follow the slides. Only one question is out at a time. */
  async #judge() {
    const { pen, view } = this.table;
    const { overlay, game } = pen;
    if (!overlay || this.#isJudging) return;
    if (`${overlay.position}` === `${game.view.position}`) return view.showFlags(game.view.judgement.flags);
    this.#isJudging = true;
    const { flags } = await game.ask("POST", "flags", { position: overlay.position, node: game.view.node });
    this.#isJudging = false;
    if (pen.overlay !== overlay) this.#judge();
    else if (flags) view.showFlags(flags);
  }

  #position() {
    const { node, position, notes } = this.table.pen.game.state;
    return JSON.stringify([node, position, notes]);
  }

  #pause() {
    clearTimeout(this.#playing ?? undefined);
    this.#playing = null;
  }

  /** The marks in force: those proved, and then those under each open supposition.
   * @param {(slide: Slide) => Slide["marks"]} marksOf */
  #layers(marksOf) {
    /** @type {Slide["marks"][]} */
    const layers = [[]];
    for (const slide of this.story?.slides.slice(0, this.index + 1) ?? []) {
      layers.length = slide.depth + 1;
      (layers[slide.depth] ??= []).push(...marksOf(slide));
    }
    return layers;
  }

  /** @param {Story} story @returns {Picture} */
  #picture(story) {
    const { state, opening } = this.table.pen.game;
    const position = [...(story.position ?? state.position)];
    const isKept = (/** @type {number} */ place) => position[place] === state.position[place];
    const tones = { ...state.tones };
    position.forEach((mask, place) => {
      if (mask === opening[place]) delete tones[place];
      else if (!isKept(place)) tones[place] = "helper";
    });
    this.#layers(({ marks, shown = [] }) => [...shown, ...marks]).forEach((marks, depth) => {
      for (const [place, mask] of marks) {
        const narrowed = position[place] & mask || opening[place] & mask;
        if (narrowed !== position[place]) tones[place] = depth ? "what-if-0" : "own";
        position[place] = narrowed;
      }
    });
    return { position, tones, notes: state.notes };
  }

  /** @param {Slide} slide @param {Picture} picture */
  #showOnBoard({ focus, because }, picture) {
    const { pen, view, camera } = this.table;
    pen.overlay = picture;
    pen.show();
    view.light("focus", focus);
    view.light("because", because);
    view.lendRuler(true);
    view.svg.classList.add("is-telling");
    if (focus.length) camera.reveal(focus[0]);
  }

  /** @param {Slide} slide @param {number} count */
  #showCard({ title, text }, count) {
    const card = byId("story");
    const part = (/** @type {string} */ selector) => find(selector, HTMLElement, card);
    const choices = this.#choices(this.index);
    card.hidden = false;
    write(part("h2"), title);
    writeWithCellLinks(part("p"), text, this.table.camera);
    write(part("small"), count > 1 ? `${this.index + 1} of ${count}` : "");
    find("[data-action=back]", HTMLButtonElement).hidden = this.index === 0;
    // The buttons act on the story that is open when they are pressed.
    const press = (/** @type {number} */ n) => () => this.#choices(this.index)[n][1]();
    redraw(part(".row"), choices, () => choices.map(([label], n) => button(label, {}, press(n))));
    byId("panel").scrollTop = 0;
  }
}
