// A socket that connects again by itself, and repeats each move until it is done or refused.

const FOR_GOOD = 4000;
const RETRY_MS = { first: 300, longest: 4000 };
/** A sleeping phone or a dead network closes nothing, so silence has to be noticed. */
const PING_MS = 4000;
const STALL_MS = 1000;

/**
 * @template {{type: string}} M
 * @typedef {{[T in M as T["type"]]?: (message: T) => void} & {resumed?: () => void}} Listeners
 *   By message type. `resumed` is called when moves go through again after a stall.
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, object>} */
  #unanswered = new Map();
  #prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #count = 0;
  #retry_ms = RETRY_MS.first;
  #silentBeats = 0;
  /** @type {number | undefined} While the server cannot store moves, this timer tries the oldest and the rest wait. */
  #stall;

  /**
   * @param {string} path @param {Record<string, ((message?: any) => void) | undefined>} listeners
   * @param {(trouble: string, isForGood?: boolean) => void} onTrouble  Told "" when all is well again.
   */
  constructor(path, listeners, onTrouble) {
    this.address = new URL(path, location.href).href.replace(/^http/, "ws");
    this.listeners = listeners;
    this.onTrouble = onTrouble;
    this.#connect();
    setInterval(() => this.#beat(), PING_MS);
  }

  /** Lost if the link is down. @param {object} request */
  ask(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /** Its id makes a repeat harmless. @param {object} move */
  move(move) {
    const id = `${this.#prefix}-${++this.#count}`;
    this.#unanswered.set(id, { ...move, id });
    if (!this.#stall) this.ask({ ...move, id });
    return id;
  }

  #connect() {
    const socket = new WebSocket(this.address);
    [this.#socket, this.#silentBeats] = [socket, 0];
    socket.onopen = () => this.#repeat();
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.#lose(reason, code === FOR_GOOD);
  }

  #repeat() {
    clearInterval(this.#stall);
    this.#stall = undefined;
    for (const move of this.#unanswered.values()) this.ask(move);
  }

  /** @param {string} id @param {boolean | undefined} canRetry */
  #settle(id, canRetry) {
    const [oldest] = this.#unanswered.keys();
    if (!this.#unanswered.has(id)) return;
    if (canRetry) {
      this.#stall ??= setInterval(() => this.ask([...this.#unanswered.values()][0]), STALL_MS);
      return;
    }
    this.#unanswered.delete(id);
    if (!this.#stall || id !== oldest) return;
    this.#repeat();
    this.listeners.resumed?.();
  }

  /** @param {{type: string, id?: string, can_retry?: boolean}} message */
  #hear(message) {
    if (this.#retry_ms > RETRY_MS.first) this.onTrouble("");
    [this.#retry_ms, this.#silentBeats] = [RETRY_MS.first, 0];
    if (message.id) this.#settle(message.id, message.can_retry);
    this.listeners[message.type]?.(message);
  }

  #beat() {
    if (!this.#socket) return;
    if (++this.#silentBeats > 2) this.#lose("");
    else if (this.#silentBeats > 1) this.ask({ type: "ping" });
  }

  /** @param {string} reason  The server's, if it gave one. */
  #lose(reason, isForGood = false) {
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = null;
    this.onTrouble(isForGood ? reason : `${reason || "Connection lost."} Reconnecting…`, isForGood);
    if (isForGood) return;
    // Spread out, so that a restarted server is not met by everyone at once.
    setTimeout(() => this.#connect(), this.#retry_ms * (0.5 + Math.random()));
    this.#retry_ms = Math.min(2 * this.#retry_ms, RETRY_MS.longest);
  }
}
