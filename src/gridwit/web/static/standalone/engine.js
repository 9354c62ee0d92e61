// The shell's side of the engine's worker: requests and sockets, as a page would have them from a server.
//
// Every message has the `id` of its exchange. A `request` gets one `response`, and `http.disconnect` abandons it.
// A `connect` opens a socket, whose further messages, both ways, are ASGI's own `websocket.*` events.

import { Jobs } from "./jobs.js";

const LOADING = "Gridwit is still loading. Your moves are kept until it is ready.";
const CANNOT_SAVE = "This browser will not let Gridwit save, so your games will be gone when you close this tab.";
const CANNOT_START = "Gridwit has not loaded, and is trying again. It needs a connection once, and a recent browser.";
const FIRST_RETRY_MS = 3000;

/** @param {string} error */
const refusal = (error) => new Response(JSON.stringify({ error }), { status: 503 });

/** @typedef {RequestInit & {leaving?: AbortSignal}} Options  A GET also ends when its page is left. */

/** @param {AbortSignal | null} [signal] @returns {Promise<null>} */
const endOf = (signal) =>
  new Promise((resolve) => (signal?.aborted ? resolve(null) : signal?.addEventListener("abort", () => resolve(null))));

export class Engine {
  isReady = false;
  /** @type {Worker | undefined} */
  #worker;
  #jobs = new Jobs();
  #count = 0;
  /** @type {Map<number, (message: any) => void>} */
  #listeners = new Map();
  /** What stays true for the whole visit. */
  #warning = "";
  #retry_ms = FIRST_RETRY_MS;
  /** @type {(nothing: undefined) => void} */
  #settle = () => {};
  started = new Promise((resolve) => {
    this.#settle = resolve;
  });

  /** @param {(trouble: string) => void} onTrouble  Gets "" when there is none. */
  constructor(onTrouble) {
    this.onTrouble = onTrouble;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => {
      if (this.isReady) return;
      this.onTrouble(CANNOT_START);
      this.#worker?.terminate();
      setTimeout(() => {
        this.#worker = undefined;
        this.start();
      }, this.#retry_ms);
      this.#retry_ms *= 1.5;
    };
    this.#worker.onmessage = ({ data }) => {
      if (data.call) return this.#jobs.answer(data).then((reply) => this.#post(reply));
      if (this.isReady) return this.#listeners.get(data.id)?.(data);
      [this.isReady, this.#warning] = [true, data.canSave ? "" : CANNOT_SAVE];
      this.onTrouble(this.#warning);
      this.#settle(undefined);
    };
  }

  /** Like `fetch`. @param {URL} url @param {Options} options @returns {Promise<Response>} */
  async fetch(url, { signal, leaving, keepalive: _, ...options } = {}) {
    const request = new Request(url, options);
    const [headers, body] = [Object.fromEntries(request.headers), await request.arrayBuffer()];
    const abandoned = Promise.race([endOf(signal), endOf(request.method === "GET" ? leaving : null)]);
    this.start();
    await Promise.race([this.started, abandoned]);
    if (!this.isReady) return refusal(LOADING);
    const id = ++this.#count;
    const answered = new Promise((resolve) => this.#listeners.set(id, resolve));
    this.#post({ id, type: "request", method: request.method, address: url.pathname + url.search, headers, body });
    const answer = await Promise.race([answered, abandoned]);
    this.#listeners.delete(id);
    if (!answer) {
      this.#post({ id, type: "http.disconnect" });
      return refusal("That took too long.");
    }
    this.onTrouble(answer.trouble || this.#warning);
    if (answer.headers.location) {
      return this.fetch(new URL(answer.headers.location, url), {
        signal,
        leaving,
        headers: { accept: headers.accept ?? "" },
      });
    }
    const response = new Response(answer.body.length ? answer.body : null, answer);
    return Object.defineProperty(response, "url", { value: url.href });
  }

  /** As much of a WebSocket as `util/socket.js` uses. @param {string} address @param {AbortSignal} leaving */
  socket(address, leaving) {
    const id = ++this.#count;
    const send = (/** @type {string} */ text) => this.#post({ id, type: "websocket.receive", text });
    const close = () => {
      socket.readyState = WebSocket.CLOSED;
      if (this.#listeners.delete(id)) this.#post({ id, type: "websocket.disconnect", code: 1001 });
    };
    /** @type {any} */
    const socket = { readyState: WebSocket.CONNECTING, send, close };
    leaving.addEventListener("abort", close);
    this.started.then(() => {
      // A hidden tab would take its match back from the tab in use, again and again.
      if (socket.readyState === WebSocket.CLOSED || document.hidden) return;
      this.#listeners.set(id, ({ type, text, code, reason }) => {
        if (type === "websocket.send") socket.onmessage?.({ data: text });
        else if (type === "websocket.accept") Object.assign(socket, { readyState: WebSocket.OPEN }).onopen?.();
        else {
          close();
          socket.onclose?.({ code, reason });
        }
      });
      this.#post({ id, type: "connect", address });
    });
    return socket;
  }

  /** @param {object} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }
}
