// Recognises input for bridges: tapping the water between two islands, and dragging outward from one.

import { ARROWS } from "./keys.js";
import { cellAt } from "./pointer.js";
import { isCross, SpanInput } from "./spans.js";

/** @import { Point, Site, Sites } from "../board/scene.js" */
/** @import { Drag, Press } from "./pointer.js" */
/** @import { SpanIntents, Target } from "./spans.js" */

/** How far a drag goes before it has a direction, in cells: from its start, or if strict from the island's centre. */
const DRAG_REACH = { usual: 0.4, strict: 0.75 };

/** @extends {SpanInput<SpanIntents>} */
export class BridgeInput extends SpanInput {
  /** @param {Sites} sites @param {SpanIntents} intents */
  constructor(sites, intents, isStrict = false) {
    super(sites, sites.all.slice(sites.scene.opening.length), intents, isStrict);
  }

  /** @param {Press} press */
  tap(press) {
    const target = this.#targetAt(press.point);
    this.cursor = target.island ?? this.cursor;
    this.intents.tap(target, isCross(press), press.isTouch);
  }

  /** @param {Press} press */
  hold({ point }) {
    return this.intents.hold?.(this.#targetAt(point)) ?? false;
  }

  /** @param {Press} press @returns {Drag | null} */
  drag(press) {
    const island = this.isStrict ? this.#targetAt(press.point).island : this.sites.at(cellAt(press.point));
    const report = island && this.intents.stroke(isCross(press));
    if (!report) return null;
    const origin = this.isStrict ? { x: island.at[0] + 0.5, y: island.at[1] + 0.5 } : press.point;
    this.cursor = island;
    return ({ x, y }) => {
      const [dx, dy] = [x - origin.x, y - origin.y];
      const [minor, major] = [Math.abs(dx), Math.abs(dy)].sort((one, other) => one - other);
      const isClear = this.isStrict
        ? major >= DRAG_REACH.strict && minor <= major / 2
        : Math.hypot(dx, dy) >= DRAG_REACH.usual;
      const pair = isClear && this.sites.spanFrom(island, Math.abs(dx) > Math.abs(dy) ? [dx, 0] : [0, dy]);
      report(pair ? [pair] : []);
    };
  }

  /** @param {Point | null} point */
  hover(point) {
    this.intents.hover(point && this.#targetAt(point));
  }

  /** @param {Site} island */
  spansAt(island) {
    return Object.values(ARROWS).flatMap((arrow) => this.sites.spanFrom(island, arrow ?? []) ?? []);
  }

  /** @param {Point} point @returns {Target} */
  #targetAt(point) {
    const [near, [x, y]] = [this.sites.hit(point), cellAt(point)];
    const island = near.find((site) => !this.sites.isPlace(site));
    if (island) return { point, near: [], under: this.spansAt(island), island };
    if (this.sites.at([x, y])) return { point, near, under: near.slice(0, 1) };
    // The order must not depend on where in the cell a finger lands, or repeated taps would not cycle.
    const under = near.filter(({ at }) => at[0] <= x && x <= at[2] && at[1] <= y && y <= at[3]);
    return { point, near, under: under.sort((one, other) => one.at[0] - other.at[0]) };
  }
}
