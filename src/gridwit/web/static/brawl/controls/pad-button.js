// A button on the pad under a match's board.

import { button } from "../../util/dom.js";

/** @param {HTMLElement} pad @param {string} label @param {() => void} act */
export const padButton = (pad, label, act, className = "") => pad.appendChild(button(label, { class: className }, act));
