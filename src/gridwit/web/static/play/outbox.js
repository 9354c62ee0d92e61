// Commands that the server has not acknowledged. They outlive the page, and their ids make it safe
// for any tab to send them again.

import { forget, recall, remember } from "../util/storage.js";

/** @typedef {{id: string, command: Api.Command, elapsed_ms: number, is_confirmed: boolean, needsServer?: boolean}} Order */

/** Pages on plain HTTP have no `randomUUID`. */
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

export class Outbox {
  /** @param {string} gameId */
  constructor(gameId) {
    this.name = `outbox.${gameId}`;
    this.orders = this.#stored();
  }

  /** @param {Omit<Order, "id">} unnamed */
  add(unnamed) {
    const order = { id: newId(), ...unnamed };
    this.orders.push(order);
    remember(this.name, [...this.#stored(), order]);
    return order;
  }

  /** What another tab has stored stays. @param {Order} order */
  remove({ id }) {
    this.orders = this.orders.filter((order) => order.id !== id);
    const rest = this.#stored().filter((order) => order.id !== id);
    if (rest.length) remember(this.name, rest);
    else forget(this.name);
  }

  #stored() {
    return recall(this.name, /** @type {Order[]} */ ([]));
  }
}
