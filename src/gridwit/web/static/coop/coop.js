// Playing together. Moves go as in solo play; a socket brings word of the partners' and their cursors.

import { announce, byId, write } from "../util/dom.js";
import { Link } from "../util/socket.js";
import { Cursors } from "./cursors.js";
import { Invitation } from "./invitation.js";
import { Roster } from "./roster.js";

/** @import { Point, Site } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "../play/game.js" */

/** @typedef {Pick<Api.CursorMessage, "at" | "node">} Whereabouts */

const CURSOR_GAP_MS = 80;
/** A page speaks every four seconds, and a node that dies says no goodbye for it. */
const PRESENCE_MS = 13_000;

export class Together {
  /** @type {Link | null} */
  #link = null;
  /** @type {Api.Partner[]} */
  #company = [];
  /** @type {Map<number, Whereabouts & {expiry: number}>} By seat. */
  #present = new Map();
  /** @type {Whereabouts} */
  #own = { at: null, node: "" };
  #isTelling = false;

  /** @param {Game} game @param {BoardView} view @param {{id: string, is_open: boolean}} deal */
  constructor(game, view, { id, is_open }) {
    this.game = game;
    this.path = `/games/${id}/socket`;
    this.cursors = new Cursors(view);
    this.roster = new Roster(view, game.view);
    this.invitation = new Invitation(game, () => this.#connect());
    if (is_open) this.#connect();
    // A finger leaves the board each time that it lifts, and its last place is worth showing.
    view.svg.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && this.pointAt(null));
    new MutationObserver(() => this.#showPresent()).observe(view.svg, { attributeFilter: ["viewBox"] });
  }

  /** After any change to the game. */
  show() {
    const { view, state } = this.game;
    if (view.seat_count > 1) this.#connect();
    document.body.classList.toggle("is-shared", view.seat_count > 1);
    document.body.classList.toggle("has-partners", view.has_partners);
    this.roster.follow(view);
    this.#showPresent();
    if (state.node === this.#own.node) return;
    this.#own.node = state.node;
    this.#tell();
  }

  /** @param {Point | null} point */
  pointAt(point) {
    this.#own.at = point && [Math.round(point.x * 100) / 100, Math.round(point.y * 100) / 100];
    this.#tell();
  }

  /** For the keyboard, which has no point of its own. @param {Site | undefined} site */
  pointAtSite(site) {
    if (!site) return;
    const [left, top, right = left, bottom = top] = site.look.area.points;
    this.pointAt({ x: site.at[0] + (left + right) / 2, y: site.at[1] + (top + bottom) / 2 });
  }

  #connect() {
    /** @type {import("../util/socket.js").Listeners<Api.CoopMessage>} */
    const listeners = {
      company: ({ company, log_length }) => {
        this.#meet(company);
        this.game.hear(log_length);
        this.#tell();
      },
      moves: ({ log_length }) => this.game.hear(log_length),
      cursor: ({ seat, at, node }) => this.#see(seat, { at, node }),
      gone: ({ seat }) => this.#lose(seat),
    };
    this.#link ??= new Link(this.path, listeners, (trouble, isForGood) => {
      write(byId("company-trouble"), trouble);
      if (isForGood) this.#unseat();
    });
  }

  /** The host has removed this player, or discarded the game. */
  #unseat() {
    this.#meet([]);
    document.body.classList.add("is-unseated");
    byId("unseated").hidden = false;
    byId("stage").inert = true;
  }

  #tell() {
    if (this.#isTelling || !this.#link) return;
    this.#isTelling = true;
    setTimeout(() => {
      this.#isTelling = false;
      this.#link?.ask({ type: "cursor", ...this.#own });
    }, CURSOR_GAP_MS);
  }

  /** @param {Api.Partner[]} company */
  #meet(company) {
    if (JSON.stringify(company) === JSON.stringify(this.#company)) return;
    const newcomer = company.find(({ seat }) => !this.#company.some((known) => known.seat === seat));
    if (newcomer && this.#company.length) announce(`${newcomer.name} has joined.`);
    this.#company = company;
    this.roster.list(company);
    this.invitation.list(company);
    this.#showPresent();
  }

  /** @param {number} seat @param {Whereabouts} whereabouts */
  #see(seat, whereabouts) {
    const known = this.#present.get(seat);
    if (known) clearTimeout(known.expiry);
    else this.#tell(); // Whoever has just come knows of nobody.
    this.#present.set(seat, { ...whereabouts, expiry: setTimeout(() => this.#lose(seat), PRESENCE_MS) });
    this.#showPresent();
  }

  /** @param {number} seat */
  #lose(seat) {
    clearTimeout(this.#present.get(seat)?.expiry);
    this.#present.delete(seat);
    this.#showPresent();
  }

  #showPresent() {
    const present = this.#company.flatMap((partner) => {
      const whereabouts = this.#present.get(partner.seat);
      return whereabouts ? { ...partner, ...whereabouts } : [];
    });
    this.cursors.show(present, this.game.state.node);
    this.roster.showPresence(this.#present);
  }
}
