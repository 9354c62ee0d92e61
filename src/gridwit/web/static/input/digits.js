// Recognises input for a grid of digits: picking cells, sweeping over them, and typing.

import { ARROWS, hasCtrl, modifiersOf } from "./keys.js";
import { cellAt, traced } from "./pointer.js";

/** @import { Place } from "../board/scene.js" */
/** @import { Modifiers } from "./keys.js" */
/** @import { Recogniser } from "./pointer.js" */

/**
 * @typedef {object} DigitIntents  A cell may lie off the board. To return false leaves a key for others.
 * @property {(cell: Place, how: {isAdding: boolean, isNote: boolean}) => void} pick
 * @property {(cell: Place) => boolean} [hold]  False makes the long press a tap.
 * @property {(isAdding: boolean) => (cell: Place, isRim: boolean) => void} [sweep]  Starts a drag over cells.
 * @property {(arrow: number[], modifiers: Modifiers) => unknown} move
 * @property {(digit: number, modifiers: Modifiers) => unknown} type
 * @property {() => void} [erase]
 * @property {() => void} [deselect]
 */

/** @param {DigitIntents} intents @returns {Recogniser} */
export function digitInput(intents) {
  return {
    tap: ({ point, shift, ctrl, isRight }) => intents.pick(cellAt(point), { isAdding: shift || ctrl, isNote: isRight }),
    hold: ({ point }) => intents.hold?.(cellAt(point)) ?? false,
    drag({ point, shift, ctrl }) {
      const visit = intents.sweep?.(shift || ctrl);
      if (!visit) return null;
      // Skipping the rim of each cell lets a diagonal drag pass between its neighbours.
      return traced(point, ({ x, y }) => visit(cellAt({ x, y }), Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) >= 0.5));
    },
    key(event) {
      const [typed, arrow] = [typedDigit(event), ARROWS[event.key]];
      if (typed) return intents.type(typed.digit, { shift: typed.shift, ctrl: hasCtrl(event) }) !== false;
      if (arrow) return intents.move(arrow, modifiersOf(event)) !== false;
      if (intents.erase && ["Backspace", "Delete"].includes(event.key)) intents.erase();
      else if (intents.deselect && event.key === "Escape") intents.deselect();
      else return false;
      return true;
    },
  };
}

/** Goes by the key's position, as Shift and other layouts change its character. @param {KeyboardEvent} event */
function typedDigit(event) {
  const [, row, sign] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const isDigit = /^\d$/.test(event.key);
  if (!row) return isDigit ? { digit: Number(event.key), shift: false } : null;
  if (event.key === "." || (sign === "0" && hasCtrl(event))) return null;
  if (row === "Digit" || isDigit) return { digit: Number(sign), shift: event.shiftKey };
  // With Num Lock on, only Shift makes the pad send arrows; Windows then reports Shift as let go.
  return event.getModifierState("NumLock") ? { digit: Number(sign), shift: true } : null;
}
