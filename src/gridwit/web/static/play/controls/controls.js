// What each genre's gestures are given, what they give back, and the few things they share.

/** @import { Camera } from "../../board/camera.js" */
/** @import { Place, Point, Site } from "../../board/scene.js" */
/** @import { BoardView } from "../../board/view.js" */
/** @import { Paper, Pen } from "../move-builder.js" */
/** @import { Tools } from "../../input/tools.js" */

/**
 * @template {Paper} [P=Paper]
 * @typedef {object} Table
 * @property {BoardView} view
 * @property {Camera} camera
 * @property {Pen<P>} pen
 * @property {Tools} tools
 * @property {HTMLElement} pad  Room for controls of the genre's own.
 */

/**
 * @typedef {{point: Point, isTouch: boolean, isRight: boolean, isMiddle: boolean, shift: boolean,
 *   ctrl: boolean}} Press
 * @typedef {(point: Point, client: Point) => void} Drag  Follows the pointer until it lifts.
 *
 * @typedef {object} Gestures  They write with the pen, which is committed for them.
 * @property {string[]} tools  What a plain tap can mean; the first is the default.
 * @property {string} supposing  How to make the assumption of a what-if.
 * @property {Record<string, [string, string][]>} help  For each device, inputs and their effects.
 * @property {(press: Press) => void} tap
 * @property {(press: Press) => boolean} [hold]  False leaves a long press to count as a tap.
 * @property {(press: Press) => Drag | null} [drag]  Null leaves the drag to move the board.
 * @property {(point: Point | null) => void} [hover]
 * @property {(event: KeyboardEvent) => boolean} key  Whether the key meant something.
 * @property {() => void} [refresh]  Called when the game has changed.
 */

/** @type {Record<string, string | undefined>} */
const FAMILIES = { sudoku: "digits", slitherlink: "lines", bridges: "bridges", net: "tiles" };

/** @param {string} genre @returns {Promise<new (table: Table) => Gestures>} */
export async function gesturesOf(genre) {
  return (await import(`./${FAMILIES[genre] ?? "values"}.js`)).default;
}

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** Systems keep some of these for themselves, so any of them will do. @param {KeyboardEvent} event */
export const hasCtrl = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** The letter on a key, or on a layout without Latin letters the one at its position.
 * @param {KeyboardEvent} event */
export function letterOf({ key, code }) {
  const isOtherScript = key.length === 1 && key > "\u024f";
  return (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
}

/** @param {Point} point @returns {Place} */
export const cellAt = ({ x, y }) => [Math.floor(x), Math.floor(y)];

/** The nearest site that lies between two points. @param {Table} table @param {Point} point */
export function betweenAt({ view }, point) {
  return view.sites.hit(point).find((site) => site.at.length === 4 && view.sites.isPlace(site));
}

/** Put the keyboard's cursor on a site, in sight and in words. @param {Table} table @param {Site} site */
export function pointOut({ view, camera, pen }, site, light = "cursor") {
  pen.pointed = site;
  if (light) view.light(light, [site.at]);
  camera.reveal(site.at);
  pen.announce(view.describe(site));
}

/** Set a mask, or erase it if it is there already. @param {Pen} pen @param {Site} site @param {number} mask */
export function toggle(pen, site, mask) {
  pen.mark(site, pen.maskAt(site) === mask ? null : mask);
}

/** Go on to a place's next state. @param {Pen} pen @param {Site} site */
export function step(pen, site) {
  pen.mark(site, pen.nextMask(site));
  pen.cycles(site);
}

/**
 * A drag that visits every point on its way, however few of them the browser reports.
 * @param {Point} start @param {(point: Point) => void} visit @returns {Drag}
 */
export function traced(start, visit) {
  let last = start;
  return (point) => {
    const [dx, dy] = [point.x - last.x, point.y - last.y];
    const steps = Math.ceil(Math.hypot(dx, dy) * 10) || 1;
    for (let n = 0; n <= steps; n++) {
      visit({ x: last.x + (dx * n) / steps, y: last.y + (dy * n) / steps });
    }
    last = point;
  };
}
