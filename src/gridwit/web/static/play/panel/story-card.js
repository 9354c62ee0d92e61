// The card that shows a story beside the board, a slide at a time: a reason, a hint, or a whole solve.

import { boundsOf } from "../../board/overlay.js";
import { SlidePlayer } from "../../board/slides.js";
import { button, byId, find, setText } from "../../util/dom.js";
import { writeWithCellLinks } from "./cell-links.js";
import { redraw } from "./parts.js";

/** @import { Picture } from "../../board/view.js" */
/** @import { PlayBoard } from "../board.js" */
/** @import { Choice } from "./parts.js" */

/** @typedef {(index: number) => Choice[]} Choices  The buttons under a slide. */

const PACE = { least_ms: 500, per_letter_ms: 9 };

export class StoryCard extends SlidePlayer {
  /** @type {Api.StoryJson | null} */
  story = null;
  onClose = () => {};
  /** @type {Choices} */
  #choices = () => [];
  #positionKey = "";
  #isJudging = false;
  /** The player's own zoom, which comes back after a story. */
  #ownCellPx = 0;

  /** @param {PlayBoard} board */
  constructor(board) {
    super(
      (slide) => this.#show(slide),
      ({ text }) => PACE.least_ms + PACE.per_letter_ms * text.length,
    );
    this.board = board;
  }

  /** @param {Api.StoryJson} story @param {Choices} choices */
  open(story, choices, start = 0) {
    if (!this.story) this.#ownCellPx = this.board.camera.isZoomed ? this.board.camera.cellPx : 0;
    [this.story, this.#choices, this.#positionKey] = [story, choices, this.#position()];
    this.board.moves.isLocked = Boolean(story.position);
    this.load(story.slides, start);
  }

  /** A story is about one position, so it ends when that changes. */
  closeIfStale() {
    if (this.story && this.#positionKey !== this.#position()) this.close();
  }

  close() {
    if (!this.story) return;
    const { moves, view, camera } = this.board;
    this.load([]);
    if (byId("story").contains(document.activeElement)) byId("stage").focus();
    [this.story, moves.overlay, moves.isLocked, byId("story").hidden] = [null, null, false, true];
    view.explain();
    view.light("named", []);
    camera.zoomBy(this.#ownCellPx / camera.cellPx);
    view.showMarginRuler(false);
    view.svg.classList.remove("has-story");
    this.onClose();
    view.showFlags(moves.target.state.judgement.flags);
    moves.show();
  }

  /** @param {Api.Slide} slide */
  #show(slide) {
    const { moves, view, camera } = this.board;
    moves.overlay = this.pictureOver(this.#start(), moves.target.opening, (depth) => (depth ? "what-if-0" : "own"));
    moves.show();
    view.explain(slide);
    view.showMarginRuler(true);
    view.svg.classList.add("has-story");
    const drawn = this.isPlaying ? null : boundsOf(slide.overlay);
    if (drawn) camera.frame(drawn);
    else if (slide.focus.length) camera.reveal(slide.focus[0]);
    this.#showCard(slide, this.slides.length);
    this.#judge();
  }

  /** Live tiles and satisfied clues follow the slides. Only one request is sent at a time. */
  async #judge() {
    const { moves, view } = this.board;
    const { overlay, target } = moves;
    if (!overlay || this.#isJudging) return;
    this.#isJudging = true;
    const flags = await target.flagsAt(overlay.position);
    this.#isJudging = false;
    if (moves.overlay !== overlay) this.#judge();
    else if (flags) view.showFlags(flags);
  }

  #position() {
    const { node, position, notes } = this.board.moves.target.state;
    return JSON.stringify([node, position, notes]);
  }

  /** The board before the first slide. @returns {Picture} */
  #start() {
    const { state, opening } = this.board.moves.target;
    const [position, tones] = [this.story?.position ?? state.position, { ...state.tones }];
    position.forEach((mask, place) => {
      if (mask === opening[place]) delete tones[place];
      else if (mask !== state.position[place]) tones[place] = "helper";
    });
    return { position, tones, notes: state.notes };
  }

  /** @param {Api.Slide} slide @param {number} count */
  #showCard({ title, text }, count) {
    const card = byId("story");
    const part = (/** @type {string} */ selector) => find(selector, HTMLElement, card);
    const choices = this.#choices(this.index);
    card.hidden = false;
    setText(part("h2"), title);
    writeWithCellLinks(part("p"), text, this.board.camera);
    setText(part("small"), count > 1 ? `${this.index + 1} of ${count}` : "");
    find("[data-action=back]", HTMLButtonElement).hidden = this.index === 0;
    // The buttons act on the story that is open when they are pressed.
    const press = (/** @type {number} */ n) => () => this.#choices(this.index)[n][1]();
    redraw(part(".row"), choices, () => choices.map(([label], n) => button(label, {}, press(n))));
    byId("panel").scrollTop = 0;
  }
}
