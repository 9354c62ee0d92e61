// A flash message: stored by one page, and shown once by the next.

import { byId } from "./dom.js";
import { forget, recall, remember } from "./storage.js";

/** @param {string} address @param {string} remark */
export function arriveAt(address, remark) {
  remember("arrival", remark);
  location.assign(address);
}

export function showArrival() {
  const remark = recall("arrival", "");
  forget("arrival");
  Object.assign(byId("flash"), { textContent: remark, hidden: !remark });
}
