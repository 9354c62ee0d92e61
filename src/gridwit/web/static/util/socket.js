// A socket that connects again by itself, and repeats each move until it is done or refused.

import { openSocket } from "./browser.js";

const FINAL_CLOSE_CODE = 4000;
const RETRY_MS = { first: 300, longest: 4000 };
/** A sleeping phone or a dead network closes nothing, so silence has to be noticed. */
const PING_MS = 4000;
const RESEND_MS = 1000;

/**
 * @template {{type: string}} M
 * @typedef {{[T in M as T["type"]]?: (message: T) => void} & {resumed?: () => void}} Listeners
 *   By message type. `resumed` is called when moves go through again after a stall.
 */

export class ReconnectingSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, object>} */
  #unanswered = new Map();
  #prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #count = 0;
  #retry_ms = RETRY_MS.first;
  #silentTicks = 0;
  /** @type {number | undefined} While the server cannot store moves, this timer tries the oldest and the rest wait. */
  #retryTimer;

  /**
   * @param {string} path @param {Record<string, ((message?: any) => void) | undefined>} listeners
   * @param {(trouble: string, isFinal?: boolean) => void} onTrouble  Gets "" once it is connected again.
   */
  constructor(path, listeners, onTrouble) {
    this.path = path;
    this.listeners = listeners;
    this.onTrouble = onTrouble;
    this.#connect();
    setInterval(() => this.#heartbeat(), PING_MS);
  }

  /** Lost if the socket is closed. @param {object} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /** Its id makes a repeat harmless. @param {object} move */
  move(move) {
    const id = `${this.#prefix}-${++this.#count}`;
    this.#unanswered.set(id, { ...move, id });
    if (!this.#retryTimer) this.send({ ...move, id });
    return id;
  }

  reconnect() {
    this.#disconnect("");
  }

  #connect() {
    const socket = openSocket(this.path);
    [this.#socket, this.#silentTicks] = [socket, 0];
    socket.onopen = () => this.#resend();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.#disconnect(reason, code === FINAL_CLOSE_CODE);
  }

  #resend() {
    clearInterval(this.#retryTimer);
    this.#retryTimer = undefined;
    for (const move of this.#unanswered.values()) this.send(move);
  }

  /** @param {string} id @param {boolean | undefined} canRetry */
  #acknowledge(id, canRetry) {
    const [oldest] = this.#unanswered.keys();
    if (!this.#unanswered.has(id)) return;
    if (canRetry) {
      this.#retryTimer ??= setInterval(() => this.send([...this.#unanswered.values()][0]), RESEND_MS);
      return;
    }
    this.#unanswered.delete(id);
    if (!this.#retryTimer || id !== oldest) return;
    this.#resend();
    this.listeners.resumed?.();
  }

  /** @param {{type: string, id?: string, can_retry?: boolean}} message */
  #receive(message) {
    if (this.#retry_ms > RETRY_MS.first) this.onTrouble("");
    [this.#retry_ms, this.#silentTicks] = [RETRY_MS.first, 0];
    if (message.id) this.#acknowledge(message.id, message.can_retry);
    this.listeners[message.type]?.(message);
  }

  #heartbeat() {
    if (!this.#socket) return;
    if (++this.#silentTicks > 2) this.#disconnect("");
    else if (this.#silentTicks > 1) this.send({ type: "ping" });
  }

  /** @param {string} reason  The server's, if it gave one. */
  #disconnect(reason, isFinal = false) {
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = null;
    this.onTrouble(isFinal ? reason : `${reason || "Connection lost."} Reconnecting…`, isFinal);
    if (isFinal) return;
    // Spread out, so that all clients do not reconnect to a restarted server at once.
    setTimeout(() => this.#connect(), this.#retry_ms * (0.5 + Math.random()));
    this.#retry_ms = Math.min(2 * this.#retry_ms, RETRY_MS.longest);
  }
}
