// Partners' cursors. They lie over the board, so that names keep their size at any zoom.

import { byId, find, html, setText } from "../util/dom.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Presence } from "./coop.js" */

/** So near the stage's right or bottom edge, a name goes on the other side of its point. */
const LABEL_SIZE_PX = { x: 130, y: 40 };
/** A cursor at rest fades, so that it hides no clue. */
const FADE = { keyframes: { opacity: [1, 1, 0.3] }, duration_ms: 4000 };

/** @param {Api.Partner} partner */
export const colourOf = ({ colour }) => `var(--player-${colour})`;

export class Cursors {
  /** @type {Map<number, HTMLElement>} By seat. */
  #elements = new Map();

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
    this.layer = byId("cursors");
  }

  /** @param {(Api.Partner & Presence)[]} present @param {string} shownNode */
  show(present, shownNode) {
    const pointing = present.filter(({ at }) => at);
    for (const [seat, element] of this.#elements) {
      if (pointing.some((partner) => partner.seat === seat)) continue;
      element.remove();
      this.view.light(`partner-${seat}`, []);
      this.#elements.delete(seat);
    }
    for (const partner of pointing) this.#draw(partner, shownNode);
  }

  /** @param {Api.Partner & Presence} partner @param {string} shownNode */
  #draw(partner, shownNode) {
    const { seat, name, node, at } = partner;
    const element = this.#elements.get(seat) ?? this.layer.appendChild(html("div", { class: "cursor" }, html("bdi")));
    this.#elements.set(seat, element);
    let [x, y] = at ?? [0, 0];
    if (this.view.scene.sheet) {
      // The square is ringed, and the name hangs from its corner, clear of its letter.
      this.view.light(`partner-${seat}`, [[Math.floor(x), Math.floor(y)]]);
      this.view.tint(`partner-${seat}`, colourOf(partner));
      [x, y] = [Math.floor(x) + 0.95, Math.floor(y) + 0.95];
    }
    const frame = this.layer.getBoundingClientRect();
    const spot = DOMPoint.fromPoint(this.view.scrolled({ x, y })).matrixTransform(this.view.svg.getScreenCTM() ?? {});
    const [left, top] = [spot.x - frame.x, spot.y - frame.y];
    if (element.dataset.point !== `${at}`)
      element.animate(FADE.keyframes, { duration: FADE.duration_ms, fill: "forwards" });
    element.dataset.point = `${at}`;
    element.style.translate = `${left}px ${top}px`;
    element.style.setProperty("--player", colourOf(partner));
    element.classList.toggle("at-right", left > frame.width - LABEL_SIZE_PX.x);
    element.classList.toggle("at-bottom", top > frame.height - LABEL_SIZE_PX.y);
    element.classList.toggle("elsewhere", node !== shownNode);
    setText(find("bdi", HTMLElement, element), node === shownNode ? name : `${name}, in ${node || "reality"}`);
  }
}
