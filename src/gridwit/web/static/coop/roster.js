// Who is at the board, and which marks are whose.

import { button, byId, html } from "../util/dom.js";
import { colourOf } from "./cursors.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Presence } from "./coop.js" */

/** @param {Api.Partner} partner @param {string} aside */
export function nameplate(partner, aside) {
  const plate = html("span", { class: "nameplate" }, html("bdi", {}, partner.name), " ", html("small", {}, aside));
  plate.style.setProperty("--player", colourOf(partner));
  return plate;
}

export class Roster {
  /** @type {number | null} The seat whose marks are lit. */
  #chosen = null;
  /** @type {Api.Partner[]} */
  #partners = [];
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();

  /** @param {BoardView} board @param {Api.GameView} view */
  constructor(board, view) {
    this.board = board;
    this.view = view;
  }

  /** @param {Api.Partner[]} partners */
  list(partners) {
    this.#partners = partners;
    if (!partners.some(({ seat }) => seat === this.#chosen)) this.#chosen = null;
    this.#buttons = new Map(partners.map((partner) => [partner.seat, this.#button(partner)]));
    byId("partners").replaceChildren(...this.#buttons.values());
    byId("partners").hidden = partners.length < 2;
    this.#lightChosen();
  }

  /** @param {Map<number, Presence>} present */
  showPresence(present) {
    for (const partner of this.#partners) {
      const [button, node] = [this.#buttons.get(partner.seat), present.get(partner.seat)?.node];
      const aside = partner.seat === this.view.seat ? "you" : node === undefined ? "away" : node && `in ${node}`;
      if (!button || button.dataset.aside === aside) continue;
      button.dataset.aside = aside;
      button.replaceChildren(nameplate(partner, aside));
    }
  }

  /** A partner's new marks glow for a moment in their colour. @param {Api.GameView} view */
  follow(view) {
    const before = this.view;
    this.view = view;
    if (view === before) return;
    this.#lightChosen();
    for (const partner of this.#partners) {
      if (partner.seat === view.seat || view.node !== before.node) continue;
      const added = this.#marksOf(partner.seat).filter((place) => view.marks[place] !== before.marks[place]);
      if (added.length) this.#light(`added-${partner.colour}`, partner, added);
    }
  }

  /** @param {Api.Partner} partner */
  #button({ seat, name }) {
    return button("", { title: `Light up the marks of ${name}` }, () => {
      this.#chosen = this.#chosen === seat ? null : seat;
      this.#lightChosen();
    });
  }

  #lightChosen() {
    const chosen = this.#partners.find(({ seat }) => seat === this.#chosen);
    for (const [seat, button] of this.#buttons) button.ariaPressed = `${seat === this.#chosen}`;
    if (chosen) this.#light("authored", chosen, this.#marksOf(chosen.seat));
    else this.board.light("authored", []);
  }

  /** @param {number} seat */
  #marksOf(seat) {
    return Object.entries(this.view.authors).flatMap(([place, author]) => (author === seat ? Number(place) : []));
  }

  /** @param {string} name @param {Api.Partner} partner @param {number[]} places */
  #light(name, partner, places) {
    this.board.light(name, []);
    this.board.light(name, this.board.sites.placesAt(places));
    this.board.tint(name, colourOf(partner));
  }
}
