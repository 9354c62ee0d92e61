// Commands that the server has not acknowledged. They survive a reload, and their ids make it safe
// for any tab to send them again.

import { getStored, removeStored, setStored } from "../util/storage.js";

/** @typedef {{id: string, command: Api.Command, elapsed_ms: number, is_confirmed: boolean,
 *   needsServer?: boolean}} OutboxEntry */

/** Pages on plain HTTP have no `randomUUID`. */
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

export class Outbox {
  /** @param {string} gameId */
  constructor(gameId) {
    this.name = `outbox.${gameId}`;
    this.entries = this.#stored();
  }

  /** @param {Omit<OutboxEntry, "id">} unnamed */
  add(unnamed) {
    const entry = { id: newId(), ...unnamed };
    this.entries.push(entry);
    setStored(this.name, [...this.#stored(), entry]);
    return entry;
  }

  /** What another tab has stored stays. @param {OutboxEntry} entry */
  remove({ id }) {
    this.entries = this.entries.filter((entry) => entry.id !== id);
    const rest = this.#stored().filter((entry) => entry.id !== id);
    if (rest.length) setStored(this.name, rest);
    else removeStored(this.name);
  }

  #stored() {
    return getStored(this.name, /** @type {OutboxEntry[]} */ ([]));
  }
}
