// Carries a remark about a brought puzzle to the page that opens it.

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
  Object.assign(byId("arrival"), { textContent: remark, hidden: !remark });
}
