// Where a bridge's worth is written: away from crossings, so that it belongs to one bridge only.

/** @import { Place } from "../board/scene.js" */

/** Two shortest bridges that cross have only the one cell, so both labels move by this much. */
const CROSSING_OFFSET = -0.3;

/** @param {Place} span */
const lengthOf = ([x1, y1, x2, y2]) => x2 - x1 + y2 - y1;

/** How far along one span another crosses it, if it does. @param {Place} span @param {Place} other */
function crossing([x1, y1, x2, y2], [left, top, right, bottom]) {
  if (x1 < left && right < x2 && top < y1 && y2 < bottom) return left - x1;
  if (y1 < top && bottom < y2 && left < x1 && x2 < right) return top - y1;
  return undefined;
}

/** The distance from the span's middle, in cells. @param {Place} span @param {Place[]} spans */
export function labelOffset(span, spans) {
  const length = lengthOf(span);
  if (length <= 2) return spans.some((other) => lengthOf(other) === 2 && crossing(span, other)) ? CROSSING_OFFSET : 0;
  const crossings = spans.flatMap((other) => crossing(span, other) ?? []).map((along) => along - length / 2);
  const clearance = (/** @type {number} */ spot) => Math.min(1, ...crossings.map((each) => Math.abs(each - spot)));
  const spots = Array.from({ length: 2 * length - 3 }, (_, n) => 1 + n / 2 - length / 2);
  return spots.sort((one, other) => clearance(other) - clearance(one) || Math.abs(one) - Math.abs(other))[0];
}
