// Orders the helper's consequences by their distance from the move that set them off.

import { middleOf } from "../board/scene.js";

/** @import { Site } from "../board/scene.js" */
/** @import { State } from "./state.js" */

/** More animations at once than this cost a large board its frame rate; the rest just appear. */
const MOST_RIPPLED = 150;

/** @param {State} before @param {State} after @param {Site[]} sites @param {Site} source */
export function rippleBetween(before, after, sites, source) {
  if (before.node !== after.node) return [];
  const { x, y } = middleOf(source);
  const distance = (/** @type {number} */ place) =>
    Math.hypot(middleOf(sites[place]).x - x, middleOf(sites[place]).y - y);
  // A place that only lost a candidate stays put: all of its other digits would blink.
  const isNew = (/** @type {number} */ place) => {
    const mask = after.position[place];
    return mask !== before.position[place] && !(mask & 1 && mask > 1);
  };
  const places = after.automatic.filter(isNew).sort((one, other) => distance(one) - distance(other));
  return places.slice(0, MOST_RIPPLED);
}
