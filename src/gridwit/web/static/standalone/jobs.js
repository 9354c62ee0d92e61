// The worker for slow jobs, as `server/standalone/jobs.py` wants it.

/** @import { JobCall, JobReply } from "./remote-jobs.js" */

export class Jobs {
  /** @type {Promise<Worker> | undefined} */
  #started;
  /** @type {Worker | undefined} */
  #busy;

  /** @param {JobCall} request @returns {Promise<JobReply>} */
  async answer({ call, number, job }) {
    try {
      return { type: "job", number, outcome: await this[call](job) };
    } catch (error) {
      return { type: "job", number, error: `${error}` };
    }
  }

  /** It starts if need be. */
  async ready() {
    this.#started ??= this.#start();
    await this.#started;
  }

  /** @param {Uint8Array} [job] */
  async run(job) {
    const worker = await (this.#started ?? Promise.reject(new Error("The worker was stopped.")));
    this.#busy = worker;
    worker.postMessage(job);
    const outcome = await this.#answerOf(worker);
    this.#busy = undefined;
    return outcome;
  }

  /** A worker takes seconds to start, so an idle one is left alone, and a busy one replaced at once. */
  stop() {
    if (!this.#busy) return;
    this.#busy.terminate();
    this.#busy = this.#started = undefined;
    this.ready().catch(() => {});
  }

  async #start() {
    const worker = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    await this.#answerOf(worker);
    return worker;
  }

  /** @param {Worker} worker @returns {Promise<Uint8Array>} */
  #answerOf(worker) {
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        this.#busy = this.#started = undefined;
        reject(new Error(event.message));
      };
    });
  }
}
