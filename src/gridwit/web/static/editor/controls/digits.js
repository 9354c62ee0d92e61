// Typing a grid of digits straight through.

import { html } from "../../util/dom.js";
import { hasCtrl } from "../../play/controls/controls.js";
import { CURSOR_HELP } from "../cursor.js";

/** @import { EditGestures, EditingBoard } from "../board.js" */

/** @param {EditingBoard} board @param {HTMLElement} pad @returns {EditGestures} */
export function digitGestures(board, pad) {
  const { cursor } = board;
  const digits = board.sheet.slots[0][1].slice(1);
  const keys = digits.map((digit) => board.button(digit, digit, () => cursor.type(digit)));
  pad.replaceChildren(html("div", { class: "keypad" }, ...keys), html("div", { class: "strip" }, ...cursor.buttons()));
  return {
    hint: "Type straight through, row by row. Space skips a cell.",
    help: [[`${digits[0]} to ${digits.at(-1)}`, "Write a clue and move on"], ...CURSOR_HELP],
    tap: ({ point }) => cursor.pointAt(point),
    key(event) {
      // Some layouts have their digits on Shift, so the key's position counts too.
      const digit = /^Digit\d$/.test(event.code) && !/[\d.]/.test(event.key) ? event.code.slice(-1) : event.key;
      if (hasCtrl(event) || !digits.includes(digit)) return false;
      cursor.type(digit);
      return true;
    },
  };
}
