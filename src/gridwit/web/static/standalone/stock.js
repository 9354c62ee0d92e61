// What the build made in advance, so that the home page and a first board need no engine.

import { getStored, setStored } from "../util/storage.js";

/** @import { Engine, Options } from "./engine.js" */
/** @typedef {{path: string, query: Record<string, string>, file: string}} Offer */
/** @typedef {{page: string, id: string, graded: object}} StockedGame */

const FOLDER = new URL("../../stock/", import.meta.url);
/** Games that the engine has yet to record, by id. Their moves wait in their outboxes. */
const BEGUN = `begun ${new URL("../../", FOLDER).pathname}`;
const USED = "stock-used";

/** @param {string} name */
const stocked = (name) => fetch(new URL(name, FOLDER));

export class Stock {
  /** @type {Record<string, StockedGame>} For a browser that will not store. */
  #begun = {};

  /** @param {Engine} engine @param {{files: Record<string, string>, games: Offer[]}} list */
  constructor(engine, list) {
    this.engine = engine;
    this.list = list;
  }

  get hasBeenUsed() {
    return getStored(USED, []).length > 0;
  }

  /** From stock where that serves, and otherwise from the engine. @param {URL} url @param {Options} options */
  async fetch(url, options) {
    const [{ pathname }, { isReady }] = [url, this.engine];
    const file = this.list.files[pathname];
    if (file && (pathname !== "/" || !isReady)) return stocked(file);
    const game = this.#all()[pathname.replace("/games/", "")];
    if (game && !isReady) return new Response(game.page, { headers: { "content-type": "text/html" } });
    const address = !isReady && (await this.#begin(url));
    if (address) return new Response(JSON.stringify({ address }));
    await this.#record(url, options.signal);
    return this.engine.fetch(url, options);
  }

  /** @returns {Record<string, StockedGame>} */
  #all() {
    return { ...getStored(BEGUN, {}), ...this.#begun };
  }

  /** The address of a new game, if a puzzle of the kind is left. @param {URL} url */
  async #begin({ pathname, searchParams }) {
    const [asked, used] = [Object.entries(Object.fromEntries(searchParams)), getStored(USED, [""])];
    const offers = this.list.games.filter(
      ({ path, query, file }) =>
        path === pathname &&
        asked.length &&
        asked.every(([key, value]) => query[key] === value) &&
        !used.includes(file),
    );
    if (!offers.length) return "";
    const { file } = offers[Math.floor(Math.random() * offers.length)];
    /** @type {StockedGame} */
    const game = await (await stocked(file)).json();
    const id = [...crypto.getRandomValues(new Uint32Array(3))]
      .map((n) => n.toString(36).padStart(5, "0").slice(-5))
      .join("");
    this.#begun[id] = { ...game, page: game.page.replaceAll(game.id, id) };
    setStored(BEGUN, this.#all());
    setStored(USED, [...used, file].slice(-this.list.games.length));
    return `/games/${id}`;
  }

  /** @param {URL} base @param {RequestInit["signal"]} signal */
  async #record(base, signal) {
    for (const [id, { graded }] of Object.entries(this.#all())) {
      const options = { method: "PUT", headers: { "content-type": "application/json" }, body: JSON.stringify(graded) };
      if (!(await this.engine.fetch(new URL(`/page/stock/${id}`, base), { ...options, signal })).ok) return;
      delete this.#begun[id];
      setStored(BEGUN, { ...getStored(BEGUN, {}), [id]: undefined });
    }
  }
}
