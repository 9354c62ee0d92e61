// Recognises input for a grid of tiles: turning, locking, marking a side, and dragging from tile to tile.

import { ARROWS, hasCtrl, letterOf, modifiersOf } from "./keys.js";
import { cellAt } from "./pointer.js";

/** @import { Place, Site, Sites } from "../board/scene.js" */
/** @import { Modifiers } from "./keys.js" */
/** @import { Press, Recogniser } from "./pointer.js" */

/**
 * @typedef {object} TileIntents  A tile may lie off the board. Turns are in quarters, anticlockwise.
 * @property {(tile: Place, quarters: number) => void} turnAt
 * @property {(tile: Place) => void} [lockAt]
 * @property {(press: Press) => boolean} [isSideTap]  Whether a tap is for `markSide`.
 * @property {(side: Site | undefined) => void} [markSide]
 * @property {() => (from: Place, step: number[]) => void} [trace]  Starts a drag, which reports each step.
 * @property {(tile: Place | undefined, side: Site | undefined) => void} [hover]
 * @property {(arrow: number[], modifiers: Modifiers) => void} move
 * @property {(quarters: number) => void} [turn]  The tile at the cursor.
 * @property {() => void} [lock]
 * @property {(letter: string) => boolean} [letter]  Any other key. Returns whether it was used.
 */

export const [CLOCKWISE, ANTICLOCKWISE, HALF_TURN] = [3, 1, 2];
/** @type {Record<string, number | undefined>} */
const TURN_KEYS = { a: ANTICLOCKWISE, d: CLOCKWISE, enter: CLOCKWISE, f: HALF_TURN };

/** @param {Sites} sites @param {TileIntents} intents @returns {Recogniser} */
export function tileInput(sites, intents) {
  return {
    tap(press) {
      if (intents.isSideTap?.(press)) intents.markSide?.(sites.spanAt(press.point));
      else if (intents.lockAt && (press.isMiddle || press.ctrl)) intents.lockAt(cellAt(press.point));
      else intents.turnAt(cellAt(press.point), press.isRight ? ANTICLOCKWISE : CLOCKWISE);
    },
    hold({ point }) {
      intents.lockAt?.(cellAt(point));
      return Boolean(intents.lockAt);
    },
    drag(press) {
      const visit = intents.trace?.();
      if (!visit) return null;
      let tile = cellAt(press.point);
      return (point) => {
        for (const [x, y] = cellAt(point); x !== tile[0] || y !== tile[1]; ) {
          const [dx, dy] = [x - tile[0], y - tile[1]];
          const step = Math.abs(dx) >= Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
          visit(tile, step);
          tile = [tile[0] + step[0], tile[1] + step[1]];
        }
      };
    },
    hover: (point) => intents.hover?.(point ? cellAt(point) : undefined, point ? sites.spanAt(point) : undefined),
    key(event) {
      const [arrow, letter] = [ARROWS[event.key], hasCtrl(event) ? "" : letterOf(event)];
      const quarters = TURN_KEYS[letter];
      if (arrow) intents.move(arrow, modifiersOf(event));
      else if (intents.turn && quarters) intents.turn(quarters);
      else if (intents.lock && (letter === "s" || letter === " ")) intents.lock();
      else return intents.letter?.(letter) ?? false;
      return true;
    },
  };
}
