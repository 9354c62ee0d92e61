// Recognises input for a board of any shape, for a genre with no family of its own: pick a place, then a value.

import { middleOf } from "../board/scene.js";
import { ARROWS } from "./keys.js";

/** @import { Site, Sites } from "../board/scene.js" */
/** @import { Recogniser } from "./pointer.js" */

/**
 * @typedef {object} ValueIntents  To return false leaves a key for others.
 * @property {(place: Site | undefined, isErasing: boolean) => void} pick
 * @property {(arrow: number[]) => void} move
 * @property {(index: number) => boolean} choose  A value by its index in the place's cycle.
 * @property {() => boolean} [cycle]
 * @property {() => boolean} [erase]
 */

/** @param {Sites} sites @param {ValueIntents} intents @returns {Recogniser} */
export function valueInput(sites, intents) {
  const isPlace = (/** @type {Site} */ site) => sites.isPlace(site);
  return {
    tap: ({ point, isRight }) => intents.pick(sites.hit(point).find(isPlace), isRight),
    key({ key }) {
      const arrow = ARROWS[key];
      if (arrow) intents.move(arrow);
      if (key === "Enter") return intents.cycle?.() ?? false;
      if (key === "Backspace" || key === "Delete") return intents.erase?.() ?? false;
      return Number(key) >= 1 ? intents.choose(Number(key) - 1) : Boolean(arrow);
    },
  };
}

/** The nearest place in an arrow's direction, or this one if there is none.
 * @param {Sites} sites @param {Site} from @param {number[]} arrow */
export function placeTowards(sites, from, arrow) {
  const { x, y } = middleOf(from);
  const onward = sites.all
    .map((site) => ({ site, dx: middleOf(site).x - x, dy: middleOf(site).y - y }))
    .filter(({ site, dx, dy }) => sites.isPlace(site) && dx * arrow[0] + dy * arrow[1] > 0);
  return onward.sort((one, other) => Math.hypot(one.dx, one.dy) - Math.hypot(other.dx, other.dy))[0]?.site ?? from;
}
