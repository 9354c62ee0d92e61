// Typing a grid of digits straight through.

import { digitInput } from "../../input/digits.js";
import { html } from "../../util/dom.js";
import { CURSOR_HELP } from "../cursor.js";

/** @import { EditControls, EditingBoard } from "../board.js" */

/** @param {EditingBoard} board @param {HTMLElement} pad @returns {EditControls} */
export function digitControls(board, pad) {
  const { cursor } = board;
  const digits = board.sheet.slots[0][1].slice(1);
  const keys = digits.map((digit) => board.button(digit, () => cursor.type(digit)));
  pad.replaceChildren(html("div", { class: "keypad" }, ...keys), html("div", { class: "strip" }, ...cursor.buttons()));
  return {
    hint: "Type straight through, row by row. Space skips a cell.",
    help: [[`${digits[0]} to ${digits.at(-1)}`, "Write a clue and move on"], ...CURSOR_HELP],
    inputFor: () =>
      digitInput({
        pick: (cell) => cursor.moveTo(cell),
        move: (arrow, { ctrl }) => !ctrl && cursor.move(arrow),
        type: (digit, { ctrl }) => !ctrl && digits.includes(`${digit}`) && cursor.type(`${digit}`),
      }),
  };
}
