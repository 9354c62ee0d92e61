// Playing together. Moves go as in solo play; a socket reports the partners' moves and cursors.

import { announce, byId, setText } from "../util/dom.js";
import { ReconnectingSocket } from "../util/socket.js";
import { Cursors } from "./cursors.js";
import { Invitation } from "./invitation.js";
import { Roster } from "./roster.js";

/** @import { Point } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "../play/game.js" */

/** @typedef {Pick<Api.CursorMessage, "at" | "node">} Presence */

const CURSOR_GAP_MS = 80;
/** A page pings every four seconds. A server node that crashes sends no "gone", so presence expires. */
const PRESENCE_MS = 13_000;

export class Coop {
  /** @type {ReconnectingSocket | null} */
  #socket = null;
  /** @type {Api.Partner[]} */
  #partners = [];
  /** @type {Map<number, Presence & {expiry: number}>} By seat. */
  #present = new Map();
  /** @type {Presence} */
  #own = { at: null, node: "" };
  #isSendDue = false;

  /** @param {Game} game @param {BoardView} view @param {Api.PlayPageData} pageData */
  constructor(game, view, { id, is_open }) {
    this.game = game;
    this.path = `/games/${id}/socket`;
    this.cursors = new Cursors(view);
    this.roster = new Roster(view, game.view);
    this.invitation = new Invitation(game, () => this.#connect());
    if (is_open) this.#connect();
    // A finger leaves the board each time that it lifts, and its last place is worth showing.
    view.svg.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse" && !view.scene.sheet) this.pointAt(null);
    });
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
    this.#sendCursor();
  }

  /** @param {Point | null} point */
  pointAt(point) {
    this.#own.at = point && [Math.round(point.x * 100) / 100, Math.round(point.y * 100) / 100];
    this.#sendCursor();
  }

  #connect() {
    /** @type {import("../util/socket.js").Listeners<Api.CoopMessage>} */
    const listeners = {
      partners: ({ partners, log_length }) => {
        this.#setPartners(partners);
        this.game.catchUpTo(log_length);
        this.#sendCursor();
      },
      moves: ({ log_length, is_won }) => (is_won ? this.game.fetchNode() : this.game.catchUpTo(log_length)),
      cursor: ({ seat, at, node }) => this.#setPresence(seat, { at, node }),
      gone: ({ seat }) => this.#dropPresence(seat),
    };
    this.#socket ??= new ReconnectingSocket(this.path, listeners, (trouble, isFinal) => {
      setText(byId("partners-trouble"), trouble);
      if (isFinal) this.#showRemoved();
    });
  }

  /** The host has removed this player, or discarded the game. */
  #showRemoved() {
    this.#setPartners([]);
    document.body.classList.add("is-unseated");
    byId("unseated").hidden = false;
    byId("stage").inert = true;
  }

  #sendCursor() {
    if (this.#isSendDue || !this.#socket) return;
    this.#isSendDue = true;
    setTimeout(() => {
      this.#isSendDue = false;
      this.#socket?.send({ type: "cursor", ...this.#own });
    }, CURSOR_GAP_MS);
  }

  /** @param {Api.Partner[]} partners */
  #setPartners(partners) {
    if (JSON.stringify(partners) === JSON.stringify(this.#partners)) return;
    const newcomer = partners.find(({ seat }) => !this.#partners.some((known) => known.seat === seat));
    if (newcomer && this.#partners.length) announce(`${newcomer.name} has joined.`);
    this.#partners = partners;
    this.roster.list(partners);
    this.invitation.list(partners);
    this.#showPresent();
  }

  /** @param {number} seat @param {Presence} presence */
  #setPresence(seat, presence) {
    const known = this.#present.get(seat);
    if (known) clearTimeout(known.expiry);
    else this.#sendCursor(); // A new partner has not had this player's cursor yet.
    this.#present.set(seat, { ...presence, expiry: setTimeout(() => this.#dropPresence(seat), PRESENCE_MS) });
    this.#showPresent();
  }

  /** @param {number} seat */
  #dropPresence(seat) {
    clearTimeout(this.#present.get(seat)?.expiry);
    this.#present.delete(seat);
    this.#showPresent();
  }

  #showPresent() {
    const present = this.#partners.flatMap((partner) => {
      const presence = this.#present.get(partner.seat);
      return presence ? { ...partner, ...presence } : [];
    });
    this.cursors.show(present, this.game.state.node);
    this.roster.showPresence(this.#present);
  }
}
