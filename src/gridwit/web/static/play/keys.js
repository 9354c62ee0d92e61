// The keys that every genre shares, and the sheet that lists all the controls.

import { html } from "../dom.js";
import { hasCtrl, letterOf } from "../gestures/kit.js";

/** @import { Gestures, Table } from "../gestures/kit.js" */

/** @type {Record<string, string | undefined>} Keys, and the actions of the page that they take. */
const PLAIN_KEYS = {
  u: "undo",
  r: "redo",
  n: "tool",
  " ": "tool",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "?": "help",
};

/** @type {[string, string][]} */
const SHARED_HELP = [
  ["U or Ctrl + Z", "Undo"],
  ["R or Ctrl + Y", "Redo"],
  ["N", "Next tool"],
  ["+, −, pinch, Ctrl + wheel", "Zoom"],
  ["Wheel, middle drag, two fingers", "Pan"],
  ["?", "This list"],
];

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const letter = letterOf(event);
  if (!hasCtrl(event)) return PLAIN_KEYS[letter];
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** Whether a control with the focus needs this key for itself. @param {KeyboardEvent} event */
function isTaken({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog[open], input, select, textarea")) return true;
  return (key === " " || key === "Enter") && target.closest("button, a, summary") !== null;
}

/** @param {Table} table @param {Gestures} gestures @param {Record<string, () => void>} actions */
export function listenToKeys({ pen }, gestures, actions) {
  document.addEventListener("keydown", (event) => {
    if (isTaken(event)) return;
    const action = actionOf(event);
    // On some layouts "-" and "?" share a key with a digit, so the genre is asked first.
    if (gestures.key(event)) pen.commit();
    else if (action) actions[action]();
    else return;
    event.preventDefault();
  });
}

/** @param {HTMLElement} parent @param {Gestures} gestures */
export function listControls(parent, gestures) {
  for (const [device, rows] of Object.entries({ ...gestures.help, Always: SHARED_HELP })) {
    const items = rows.flatMap(([input, effect]) => [html("dt", {}, input), html("dd", {}, effect)]);
    const list = html("dl", {}, ...items);
    parent.append(html("section", { "data-device": device }, html("h3", {}, device), list));
  }
}
