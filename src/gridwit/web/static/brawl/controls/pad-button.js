// What each genre's moves are given in a match, and the button that most of them claim with.

import { html } from "../../util/dom.js";

/** @import { Camera } from "../../board/camera.js" */
/** @import { BoardView } from "../../board/view.js" */
/** @import { Gestures } from "../../play/controls/controls.js" */
/** @import { Tools } from "../../input/tools.js" */
/** @import { Hand } from "../local-player.js" */

/**
 * @typedef {{view: BoardView, camera: Camera, tools: Tools, pad: HTMLElement, hand: Hand}} Bench
 * @typedef {Omit<Gestures, "supposing"> & {advice: string, refresh: () => void,
 *   lift?: (isMeant: boolean) => void}} Moves
 *   `advice` says how to claim, for as long as nothing is selected.
 *   `lift` ends a drag, which is not meant if a second finger called it off.
 */

/** @param {Bench} bench @param {string} words @param {() => void} act @param {string} kind */
export function padButton({ pad }, words, act, kind = "") {
  const button = /** @type {HTMLButtonElement} */ (html("button", { type: "button", class: kind }, words));
  button.onclick = act;
  return pad.appendChild(button);
}
