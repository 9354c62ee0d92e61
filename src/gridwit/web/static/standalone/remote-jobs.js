// The engine's way to the job worker, which the shell owns. In WebKit a worker that another worker
// starts loads only while its parent is idle, and at times never.

/** @typedef {{call: "ready" | "run" | "stop", number: number, job?: Uint8Array}} JobCall */
/** @typedef {{type: "job", number: number, outcome?: Uint8Array | void, error?: string}} JobReply */

export class RemoteJobs {
  #count = 0;
  /** @type {Map<number, (reply: JobReply) => void>} */
  #waiting = new Map();

  ready = () => this.#call("ready");
  run = (/** @type {Uint8Array} */ job) => this.#call("run", job);
  stop = () => void this.#call("stop");

  /** @param {JobReply} reply */
  receive(reply) {
    this.#waiting.get(reply.number)?.(reply);
    this.#waiting.delete(reply.number);
  }

  /** @param {JobCall["call"]} call @param {Uint8Array} [job] */
  async #call(call, job) {
    const number = ++this.#count;
    postMessage({ call, number, job });
    /** @type {JobReply} */
    const { outcome, error } = await new Promise((resolve) => this.#waiting.set(number, resolve));
    if (error) throw new Error(error);
    return outcome;
  }
}
