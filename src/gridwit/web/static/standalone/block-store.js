// The database's blocks in IndexedDB, as `server/standalone/storage.py` wants them.

/** @typedef {{stamp: string, secret: string, block_count: number}} Summary */

const FORMAT = 1;
const [BLOCKS, SUMMARY] = ["blocks", "summary"];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class BlockStore {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @returns {Promise<string>} */
  async stamp() {
    return (await resultOf((await this.#store("readonly")).get(SUMMARY)))?.stamp ?? "";
  }

  async read() {
    const store = await this.#store("readonly");
    const requests = [store.get(SUMMARY), store.getAll(IDBKeyRange.bound(0, Infinity))];
    const [summary, blocks] = await Promise.all(requests.map(resultOf));
    return summary && { summary, blocks };
  }

  /** @param {string} expected @param {Summary} summary @param {[number, Uint8Array][]} blocks */
  async write(expected, summary, blocks) {
    const store = await this.#store("readwrite");
    if (((await resultOf(store.get(SUMMARY)))?.stamp ?? "") !== expected) return false;
    const { transaction } = store;
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => reject(transaction.error ?? new Error("The save was abandoned."));
      try {
        for (const [number, block] of blocks) store.put(block, number);
        store.delete(IDBKeyRange.bound(summary.block_count, Infinity));
        store.put(summary, SUMMARY);
      } catch {
        transaction.abort(); // Or it would commit the blocks so far.
      }
    });
  }

  /** @param {IDBTransactionMode} mode */
  async #store(mode) {
    try {
      this.#opened ??= this.#open();
      return (await this.#opened).transaction(BLOCKS, mode).objectStore(BLOCKS);
    } catch (error) {
      this.#opened = undefined; // A phone may close the connection while the page sleeps.
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(this.name, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(BLOCKS);
    const database = await resultOf(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#opened = undefined;
    };
    return database;
  }
}

/** For a browser that will not store. Nothing is kept, so nothing can be stale. */
export class NoStore {
  #stamp = "";
  stamp = async () => this.#stamp;
  read = async () => undefined;

  /** @param {string} _expected @param {Summary} summary */
  async write(_expected, { stamp }) {
    this.#stamp = stamp;
    return true;
  }
}
