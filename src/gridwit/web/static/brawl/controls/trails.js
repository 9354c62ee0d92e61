// The spans that a drag has passed over. Going back takes them off again, since a slip is dear.

import { traced } from "../../play/controls/controls.js";

/** @import { Point, Site } from "../../board/scene.js" */
/** @import { BoardView } from "../../board/view.js" */

/** @typedef {(point: Point) => Site[]} Trail  Told where the pointer is, it gives the spans so far. */

/** How near a drag must come to a dot, in cells. Cutting across a cell reaches none. */
const DOT_REACH = 0.36;
/** How far a drag must go from an island's centre, in cells. */
const SHORE = 0.75;
/** Well within the burst of messages that a socket allows. */
const LONGEST_TRAIL = 40;

/** From dot to dot. @param {BoardView} view @param {Point} start @returns {Trail} */
export function lineTrail({ sites }, start) {
  /** @type {Point[]} */
  const dots = [];
  /** @param {Point} one @param {Point} other */
  const between = (one, other) =>
    sites.among([[Math.min(one.x, other.x), Math.min(one.y, other.y), Math.max(one.x, other.x), Math.max(one.y, other.y)]]);
  const follow = traced(start, (point) => {
    const dot = { x: Math.round(point.x), y: Math.round(point.y) };
    if (Math.hypot(point.x - dot.x, point.y - dot.y) > DOT_REACH) return;
    const [last, before] = [dots.at(-1), dots.at(-2)];
    const isNext = !last || (Math.abs(last.x - dot.x) + Math.abs(last.y - dot.y) === 1 && between(last, dot).length);
    if (before?.x === dot.x && before.y === dot.y) dots.pop();
    else if (isNext && dots.length <= LONGEST_TRAIL) dots.push(dot);
  });
  return (point) => {
    follow(point, point);
    return [...new Set(dots.slice(1).flatMap((dot, n) => between(dots[n], dot)))];
  };
}

/** From an island, the one bridge that way. Null if the drag starts on water.
 * @param {BoardView} view @param {Point} start @returns {Trail | null} */
export function bridgeTrail({ sites }, start) {
  const island = sites.hit(start).find((site) => !sites.isPlace(site));
  if (!island) return null;
  const [x, y] = island.at;
  return (point) => {
    const [dx, dy] = [point.x - x - 0.5, point.y - y - 0.5];
    const [major, minor] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
    if (major < SHORE || minor > major / 2) return [];
    const [isAcross, end] = [Math.abs(dx) === major, dx + dy > 0 ? 0 : 2];
    const leaves = (/** @type {Site} */ { at }) => at[end] === x && at[end + 1] === y && (at[1] === at[3]) === isAcross;
    return sites.all.filter((site) => sites.isPlace(site) && leaves(site));
  };
}
