// The card that shows a story beside the board, a slide at a time: a reason, a hint, or a whole solve.

import { SlidePlayer } from "../../board/slides.js";
import { button, byId, find, write } from "../../util/dom.js";
import { writeWithCellLinks } from "./cell-links.js";
import { redraw } from "./parts.js";

/** @import { Slide } from "../../board/slides.js" */
/** @import { Picture } from "../../board/view.js" */
/** @import { Table } from "../controls/controls.js" */
/** @import { Choice } from "./parts.js" */

/**
 * @typedef {{slides: Slide[], position?: number[] | null}} Story  See `gridwit.play.stories`.
 * @typedef {(index: number) => Choice[]} Choices  The buttons under a slide.
 */

const PACE = { least_ms: 500, per_letter_ms: 9 };

export class Teller extends SlidePlayer {
  /** @type {Story | null} */
  story = null;
  /** @type {Choices} */
  #choices = () => [];
  #basis = "";
  #isJudging = false;

  /** @param {Table} table */
  constructor(table) {
    super(
      (slide) => this.#show(slide),
      ({ text }) => PACE.least_ms + PACE.per_letter_ms * text.length,
    );
    this.table = table;
  }

  /** @param {Story} story @param {Choices} choices */
  tell(story, choices, start = 0) {
    [this.story, this.#choices, this.#basis] = [story, choices, this.#position()];
    this.table.pen.isCapped = Boolean(story.position);
    this.load(story.slides, start);
  }

  /** A story is about one position, so it ends when that changes. */
  follow() {
    if (this.story && this.#basis !== this.#position()) this.close();
  }

  close() {
    if (!this.story) return;
    const { pen, view } = this.table;
    this.load([]);
    if (byId("story").contains(document.activeElement)) byId("stage").focus();
    [this.story, pen.overlay, pen.isCapped, byId("story").hidden] = [null, null, false, true];
    for (const light of ["focus", "because", "named"]) view.light(light, []);
    view.lendRuler(false);
    view.svg.classList.remove("is-telling");
    pen.game.hear();
    view.showFlags(pen.game.view.judgement.flags);
    pen.show();
  }

  /** @param {Slide} slide */
  #show(slide) {
    const { pen, view, camera } = this.table;
    pen.overlay = this.pictureOver(this.#start(), pen.game.opening, (depth) => (depth ? "what-if-0" : "own"));
    pen.show();
    view.light("focus", slide.focus);
    view.light("because", slide.because);
    view.lendRuler(true);
    view.svg.classList.add("is-telling");
    if (slide.focus.length) camera.reveal(slide.focus[0]);
    this.#showCard(slide, this.slides.length);
    this.#judge();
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

  /** The board before the first slide. @returns {Picture} */
  #start() {
    const { state, opening } = this.table.pen.game;
    const [position, tones] = [this.story?.position ?? state.position, { ...state.tones }];
    position.forEach((mask, place) => {
      if (mask === opening[place]) delete tones[place];
      else if (mask !== state.position[place]) tones[place] = "helper";
    });
    return { position, tones, notes: state.notes };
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
