// A pause stops the clock and hides the board, so that no thinking is done off the record.

import { find, openSheet } from "../util/dom.js";
import { recall, remember } from "../util/storage.js";

/** @import { Timer } from "./timer.js" */

/** Before a reload. @param {Timer} timer */
export const wasPaused = (timer) => recall("paused-game", "") === timer.gameId;

/** @param {Timer} timer */
export function pause(timer) {
  const dialog = find("#paused", HTMLDialogElement);
  const hold = (/** @type {boolean} */ isPaused) => {
    timer.hold(isPaused);
    remember("paused-game", isPaused ? timer.gameId : "");
    document.body.classList.toggle("is-paused", isPaused);
  };
  hold(true);
  dialog.onclose = () => hold(false);
  openSheet(dialog);
}
