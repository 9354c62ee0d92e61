// Recognises input for lines between dots: tapping an edge, dragging from dot to dot, and shading cells.

import { cellAt, traced } from "./pointer.js";
import { isCross, SpanInput } from "./spans.js";

/** @import { Place, Point, Site, Sites } from "../board/scene.js" */
/** @import { Drag, Press } from "./pointer.js" */
/** @import { SpanIntents, Target } from "./spans.js" */

/**
 * @typedef {object} ShadeIntents
 * @property {(press: Press) => boolean} isShading
 * @property {(cell: Place, isBackwards: boolean) => void} shade
 * @property {(first: Place, isBackwards: boolean) => ((cell: Place) => void) | null} shadeAlong  Starts a drag.
 * @typedef {SpanIntents & Partial<ShadeIntents>} LineIntents
 */

/** A drag reaches a dot this near to it, in cells, so that a wobble does not turn a corner. */
const DOT_REACH = { usual: 0.42, strict: 0.36 };

/** @extends {SpanInput<LineIntents>} */
export class LineInput extends SpanInput {
  /** @param {Sites} sites @param {LineIntents} intents */
  constructor(sites, intents, isStrict = false) {
    const dots = sites.all.filter((site) => !sites.isPlace(site) && site.at.length === 4);
    super(sites, dots, intents, isStrict);
    this.followsMarks = !isStrict;
  }

  /** @param {Press} press */
  tap(press) {
    if (this.intents.isShading?.(press)) return this.intents.shade?.(cellAt(press.point), press.isRight);
    const target = this.#targetAt(press.point);
    for (const { at } of target.near) this.#moveCursor({ x: at[0], y: at[1] });
    this.intents.tap(target, isCross(press), press.isTouch);
  }

  /** @param {Press} press */
  hold({ point }) {
    const isMidCell = [point.x, point.y].every((value) => Math.abs((value % 1) - 0.5) < 0.3);
    if (!isMidCell || !this.intents.shade) return this.intents.hold?.(this.#targetAt(point)) ?? false;
    this.intents.shade(cellAt(point), false);
    return true;
  }

  /** @param {Press} press @returns {Drag | null} */
  drag(press) {
    if (this.intents.isShading?.(press)) {
      const visit = this.intents.shadeAlong?.(cellAt(press.point), press.isRight);
      return visit ? traced(press.point, (point) => visit(cellAt(point))) : null;
    }
    const report = this.intents.stroke(isCross(press));
    return report && this.#dragAlongEdges(press.point, report);
  }

  /** @param {Point | null} point */
  hover(point) {
    this.intents.hover(point && this.#targetAt(point));
  }

  /** @param {Point} point @returns {Target} */
  #targetAt(point) {
    const edge = this.sites.spanAt(point);
    return { point, near: edge ? [edge] : [], under: edge ? [edge] : [] };
  }

  /** @param {Point} dot */
  #moveCursor({ x, y }) {
    this.cursor = this.sites.at([x, y, x, y]) ?? this.cursor;
  }

  /** @param {Point} start @param {(edges: Site[]) => void} report @returns {Drag} */
  #dragAlongEdges(start, report) {
    /** @type {Site[]} */
    const edges = [];
    /** @type {Point | undefined} */
    let dot;
    const follow = traced(start, (point) => {
      const next = { x: Math.round(point.x), y: Math.round(point.y) };
      if (Math.hypot(point.x - next.x, point.y - next.y) >= DOT_REACH[this.isStrict ? "strict" : "usual"]) return;
      dot ??= next;
      if (next.x === dot.x && next.y === dot.y) return;
      const [first, second] = dot.x + dot.y < next.x + next.y ? [dot, next] : [next, dot];
      const edge = this.sites.at([first.x, first.y, second.x, second.y]);
      if (edge || !this.isStrict) dot = next;
      if (!edge) return;
      this.#moveCursor(next);
      if (this.isStrict && edge === edges.at(-1)) edges.pop();
      else edges.push(edge);
    });
    return (point, client) => {
      if (!this.isStrict) dot ??= startingDot(start, point);
      follow(point, client);
      report([...new Set(edges)]);
    };
  }
}

/**
 * The nearest dot, except that a drag from the middle of an edge, along it, includes that edge.
 * @param {Point} start @param {Point} next
 */
function startingDot(start, next) {
  const dot = { x: Math.round(start.x), y: Math.round(start.y) };
  const axis = Math.abs(next.x - start.x) > Math.abs(next.y - start.y) ? "x" : "y";
  if (Math.abs(start[axis] - dot[axis]) > 0.3) {
    dot[axis] = next[axis] > start[axis] ? Math.floor(start[axis]) : Math.ceil(start[axis]);
  }
  return dot;
}
