// The "Play together" dialog: the link, its QR code, and who has a seat.

import { copyFrom } from "../util/clipboard.js";
import { button, byId, find, html, openDialog } from "../util/dom.js";
import { request } from "../util/http.js";
import { drawCode } from "../util/qr.js";
import { nameplate } from "./roster.js";

/** @import { Game } from "../play/game.js" */

export class Invitation {
  #link = find("#invitation-link", HTMLInputElement);

  /** @param {Game} game @param {() => void} onOpen  Called whenever there is a link. */
  constructor(game, onOpen) {
    this.game = game;
    this.onOpen = onOpen;
    this.isHost = game.view.seat === 0;
    this.#link.onfocus = () => this.#link.select();
    byId("invitation-copy").onclick = async () => this.#showMessage(await copyFrom(this.#link));
    byId("invitation-switch").onclick = () => this.#fetch(this.#link.value ? "DELETE" : "POST");
  }

  /** The first time, it makes the link. A link that was closed after guests joined stays closed. */
  async open() {
    await this.#fetch(this.isHost && this.game.view.seat_count === 1 ? "POST" : "GET");
    openDialog(find("#together", HTMLDialogElement));
  }

  /** @param {Api.Partner[]} partners */
  list(partners) {
    const rows = partners.map((partner) => {
      const role = partner.seat === this.game.view.seat ? "you" : partner.seat ? "" : "host";
      const row = html("li", {}, nameplate(partner, role));
      if (this.isHost && partner.seat) row.append(this.#removal(partner));
      return row;
    });
    byId("seats").replaceChildren(...rows);
  }

  /** @param {Api.Partner} partner */
  #removal({ seat, name }) {
    return button("Remove", { "aria-label": `Remove ${name}` }, async () => {
      const { error } = await request("DELETE", `${this.game.path}/seats/${seat}`);
      await this.#fetch("GET");
      this.#showMessage(error ?? (this.#link.value && "The link is new, so they cannot come back by the old one."));
    });
  }

  /** @param {string} method */
  async #fetch(method) {
    const { link, qr, caveat, error } = await request(method, `${this.game.path}/invitation`);
    if (error) return this.#showMessage(error);
    this.#link.value = link;
    byId("invitation").hidden = !link;
    byId("invitation-switch").textContent = link ? "Close the link" : "Make a new link";
    this.#showMessage(link ? caveat : "The link is closed, so nobody else can join.");
    if (!link) return;
    drawCode(find("#invitation .qr", SVGSVGElement), qr);
    this.onOpen();
  }

  /** @param {string} words */
  #showMessage(words) {
    byId("invitation-outcome").textContent = words;
  }
}
