// What lines and bridges share. Each is a span between two nodes: dots or islands.

import { ARROWS, hasCtrl, letterOf } from "./keys.js";

/** @import { Point, Site, Sites } from "../board/scene.js" */
/** @import { Press } from "./pointer.js" */

/**
 * @typedef {object} Target  What is at a point.
 * @property {Point} point
 * @property {Site[]} near  The spans within reach, nearest first. None on an island.
 * @property {Site[]} under  The spans of the cell or the island, in a fixed order.
 * @property {Site} [island]
 *
 * @typedef {object} SpanIntents  A span is crossed out by the right button or Ctrl.
 * @property {(target: Target, isCross: boolean, isTouch: boolean) => void} tap
 * @property {(target: Target) => boolean} [hold]  False makes the long press a tap.
 * @property {(isCross: boolean) => ((spans: Site[]) => void) | null} stroke  Starts a drag along spans.
 * @property {(target: Target | null) => void} hover
 * @property {(action: "move" | "draw" | "cross", span: Site | undefined) => void} arrow  With the span that way.
 * @property {(letter: string) => boolean} [letter]  Any other key. Returns whether it was used.
 */

/** @param {Press} press */
export const isCross = (press) => press.isRight || press.ctrl;

/** @template {SpanIntents} I */
export class SpanInput {
  /** Whether the cursor follows a span that the keyboard marks. */
  followsMarks = false;

  /**
   * @param {Sites} sites @param {Site[]} nodes @param {I} intents
   * @param {boolean} isStrict  Where a slip has a penalty, a drag must be more exact, and can be taken back.
   */
  constructor(sites, nodes, intents, isStrict) {
    this.sites = sites;
    this.nodes = nodes;
    this.intents = intents;
    this.isStrict = isStrict;
    /** The node that the keyboard is at. */
    this.cursor = nodes[0];
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return !hasCtrl(event) && (this.intents.letter?.(letterOf(event)) ?? false);
    const action = hasCtrl(event) ? "cross" : event.shiftKey ? "draw" : "move";
    const span = this.sites.spanFrom(this.cursor, arrow);
    if (action === "move" || this.followsMarks) this.cursor = this.#nodeTowards(arrow);
    this.intents.arrow(action, span);
    return true;
  }

  /** The next node in line, or else the nearest one that way. @param {number[]} arrow */
  #nodeTowards([dx, dy]) {
    const [x, y] = this.cursor.at;
    let [best, least] = [this.cursor, Infinity];
    for (const node of this.nodes) {
      const [right, down] = [node.at[0] - x, node.at[1] - y];
      const [ahead, aside] = [right * dx + down * dy, Math.abs(right * dy + down * dx)];
      const cost = aside ? ahead + 2 * aside : -1 / ahead;
      if (ahead > 0 && cost < least) [best, least] = [node, cost];
    }
    return best;
  }
}
