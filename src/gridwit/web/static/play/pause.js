// A pause stops the clock and hides the board, so that all thinking is timed.

import { find, openDialog } from "../util/dom.js";
import { getStored, setStored } from "../util/storage.js";

/** @import { Timer } from "./timer.js" */

/** Before a reload. @param {Timer} timer */
export const wasPaused = (timer) => getStored("paused-game", "") === timer.gameId;

/** @param {Timer} timer */
export function pause(timer) {
  const dialog = find("#paused", HTMLDialogElement);
  const setPaused = (/** @type {boolean} */ isPaused) => {
    timer.setPaused(isPaused);
    setStored("paused-game", isPaused ? timer.gameId : "");
    document.body.classList.toggle("is-paused", isPaused);
  };
  setPaused(true);
  dialog.onkeydown = (event) => {
    if (event.key.toLowerCase() !== "b" || event.repeat) return;
    event.stopPropagation();
    dialog.close();
  };
  dialog.onclose = () => setPaused(false);
  openDialog(dialog);
}
