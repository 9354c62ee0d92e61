// The keys that every genre shares, and the sheet that lists all the controls.

import { html } from "../util/dom.js";
import { hasCtrl, letterOf } from "./controls/controls.js";

/** @import { Gestures, Table } from "./controls/controls.js" */

/** @type {Record<string, string | undefined>} Keys, and the actions of the page that they take. */
const PLAIN_KEYS = {
  u: "undo",
  r: "redo",
  h: "hint",
  p: "watch",
  w: "why",
  ",": "back",
  ".": "onward",
  i: "what-if",
  t: "next-node",
  o: "others",
  x: "drop",
  e: "helper",
  m: "settings",
  b: "pause",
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
  ["B", "Take a break: stop the clock and hide the board"],
  ["M", "Game and settings"],
  ["?", "This list"],
];

/** @type {[string, string][]} */
const DESK_HELP = [
  ["Tap a helper’s mark, or W", "Why is it there? W also explains what is red"],
  ["H", "A hint; again for its next stage"],
  ["P", "Watch it solve; pause"],
  ["Comma, full stop", "A step back, a step on"],
  ["I, then a mark", "What if?"],
  ["T, Shift + T", "Next and previous what-if"],
  ["O, X", "Try the other alternatives; drop this what-if"],
  ["E", "Choose the helper"],
  ["Tab, Escape", "Reach any button; close what is open"],
];

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const letter = letterOf(event);
  if (letter === "t" && event.shiftKey && !hasCtrl(event)) return "previous-node";
  if (!hasCtrl(event)) return PLAIN_KEYS[letter];
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** Whether a control with the focus needs this key for itself. @param {KeyboardEvent} event */
export function isTaken({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (key === "Escape" && document.querySelector(":popover-open")) return true;
  if (target.closest("dialog[open], input, select, textarea")) return true;
  return (key === " " || key === "Enter") && target.closest("button, a, summary") !== null;
}

/** @param {Table} table @param {Gestures} gestures @param {Record<string, () => void>} actions */
export function listenToKeys({ pen }, gestures, actions) {
  document.addEventListener("keydown", (event) => {
    if (isTaken(event)) return;
    const action = actionOf(event);
    if (event.key === "Escape") actions.close();
    // On some layouts "-" and "?" share a key with a digit, so the genre is asked first.
    if (gestures.key(event)) pen.commit();
    else if (action) actions[action]();
    else return;
    event.preventDefault();
  });
}

/** The board has the focus from the start, so it is ringed only once Tab has led to it. @param {HTMLElement} stage */
export function ringWhenTabbedTo(stage) {
  stage.addEventListener("keyup", ({ key }) => key === "Tab" && stage.classList.add("is-tabbed-to"));
  stage.addEventListener("blur", () => stage.classList.remove("is-tabbed-to"));
}

/** @param {HTMLElement} parent @param {Gestures} gestures */
export function listControls(parent, gestures) {
  listDevices(parent, { ...gestures.help, Always: SHARED_HELP, "The desk": DESK_HELP });
}

/** @param {HTMLElement} parent @param {Gestures["help"]} help */
export function listDevices(parent, help) {
  for (const [device, rows] of Object.entries(help)) {
    const items = rows.flatMap(([input, effect]) => [html("dt", {}, input), html("dd", {}, effect)]);
    const list = html("dl", {}, ...items);
    parent.append(html("section", { "data-device": device }, html("h3", {}, device), list));
  }
}
