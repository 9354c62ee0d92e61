// A flash message: stored by one page, and shown once by the next.

import { location } from "./browser.js";
import { byId } from "./dom.js";
import { getStored, removeStored, setStored } from "./storage.js";

/** @param {string} address @param {string} message */
export function navigateWithFlash(address, message) {
  setStored("arrival", message);
  location.assign(address);
}

export function showFlash() {
  const message = getStored("arrival", "");
  removeStored("arrival");
  Object.assign(byId("flash"), { textContent: message, hidden: !message });
}
