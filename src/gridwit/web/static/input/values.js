// Finds places on a board of any shape, for the gestures that know no genre.

/** @import { Point, Site } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */

/** @param {BoardView} view @param {Point} point */
export const placeAt = ({ sites }, point) => sites.hit(point).find((site) => sites.isPlace(site));

/** @param {Site} site @param {number} axis */
const middle = ({ at }, axis) => (at[axis] + at[at.length - 2 + axis]) / 2;

/** The nearest place in an arrow's direction, or this one if there is none.
 * @param {BoardView} view @param {Site} from @param {number[]} arrow */
export function placeTowards({ sites }, from, arrow) {
  const onward = sites.all
    .map((site) => ({ site, dx: middle(site, 0) - middle(from, 0), dy: middle(site, 1) - middle(from, 1) }))
    .filter(({ site, dx, dy }) => sites.isPlace(site) && dx * arrow[0] + dy * arrow[1] > 0);
  return onward.sort((one, other) => Math.hypot(one.dx, one.dy) - Math.hypot(other.dx, other.dy))[0]?.site ?? from;
}
