// The board of a match, with what each open place is worth and who took the others.

import { Camera } from "../board/camera.js";
import { drawShape, svgElement } from "../board/svg.js";
import { BoardView } from "../board/view.js";
import { byId } from "../dom.js";
import { emblemAt } from "./emblems.js";

/** @import { Notes, Place, Point, Site } from "../board/scene.js" */
/** @import { Deal, Deed, View } from "./messages.js" */

/**
 * @typedef {{position: number[], claims: Deed[], open?: View["open"], done?: Place[],
 *   notes?: Notes}} Sight
 */

/** A place that is worth this share of the best on the board stands out. */
const RICH_SHARE = 0.8;
const PIP_PITCH = 0.125;

/** @param {Site} site */
const isCell = ({ at }) => at.length === 2;

/** The middle of a site's area, from its first point. @param {Site} site @returns {Point} */
function middleOf({ look }) {
  const [left, top, right = left, bottom = top] = look.area.points;
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** @param {Site} site @param {number} distance @returns {Point} */
function along(site, distance) {
  const { x, y } = middleOf(site);
  return site.at[1] === site.at[3] ? { x: x + distance, y } : { x, y: y + distance };
}

/** @param {string} role @param {Point} point @param {number} size */
const disc = (role, { x, y }, size) => drawShape({ kind: "disc", role, points: [x, y], size, text: "" });

/** @param {string} role @param {Point} point @param {number} size @param {number} number */
const figure = (role, { x, y }, size, number) =>
  drawShape({ kind: "text", role, points: [x, y], size, text: `${number}` });

export class Field {
  /** @param {Deal} deal */
  constructor({ scene, players, settings }) {
    // A new element, so that no listener of the last match is left on it.
    const svg = /** @type {SVGSVGElement} */ (svgElement("svg", { "aria-hidden": "true" }));
    byId("stage").querySelector(":scope > svg")?.remove();
    byId("stage").prepend(svg);
    byId("fight").style.setProperty("--aspect", `${scene.width / scene.height}`);
    this.view = new BoardView(svg, scene);
    this.camera = new Camera(this.view, () => {});
    this.seatCount = players.length;
    /** Between clues, a number would read as another clue. */
    this.hasPips = settings.genre === "slitherlink";
    this.crowded = this.#crowded();
  }

  /** @param {Sight} sight @param {number[]} fresh  Places that enter with a flourish. */
  show({ position, claims, open = {}, done = [], notes }, fresh = []) {
    const { view } = this;
    view.show({ position, notes }, fresh);
    view.flag("done", done);
    /** @type {Map<Site, number[]>} */
    const takers = new Map();
    for (const { place, seat } of claims) {
      const site = view.sites.all[place];
      takers.set(site, [...(takers.get(site) ?? []), seat]);
    }
    for (let seat = 0; seat < this.seatCount; seat++) {
      const owned = [...takers].filter(([, seats]) => seats[0] === seat).map(([site]) => site);
      view.flag(`seat-${seat}`, owned.map(({ at }) => at));
      view.light(`seat-${seat}`, owned.filter(isCell).map(({ at }) => at));
    }
    const best = Math.max(2, ...Object.values(open).map((prize) => prize?.worth ?? 0));
    const marked = view.sites.all.filter((site) => takers.has(site) || open[site.index]);
    view.pin(marked.map((site) => [site, () => this.#pins(site, takers.get(site), open[site.index]?.worth, best)]));
  }

  /** Where a place is in the window. @param {number} place @returns {Point} */
  onScreen(place) {
    const site = this.view.sites.all[place];
    const { x, y } = middleOf(site);
    const point = this.view.scrolled({ x: site.at[0] + x, y: site.at[1] + y });
    return new DOMPoint(point.x, point.y).matrixTransform(this.view.svg.getScreenCTM() ?? undefined);
  }

  /** @param {Site} site @param {number[] | undefined} seats @param {number | undefined} worth @param {number} best */
  #pins(site, seats = [], worth, best) {
    const emblems = seats.map((seat, order) => {
      if (isCell(site)) return emblemAt(seat, 0.84, 0.16 + 0.22 * order, 0.095);
      const { x, y } = along(site, 0.34 * (order - (seats.length - (worth ? 0 : 1)) / 2));
      return emblemAt(seat, x, y, this.hasPips ? 0.15 : 0.17);
    });
    if (!worth) return emblems;
    const label = svgElement("g", { class: worth >= RICH_SHARE * best ? "worth rich" : "worth" });
    label.append(...this.#worth(site, worth, seats.length));
    return [...emblems, label];
  }

  /** @param {Site} site @param {number} worth @param {number} emblemCount */
  #worth(site, worth, emblemCount) {
    if (isCell(site)) return [figure("figure", { x: 0.84, y: 0.18 }, 0.28, worth)];
    if (this.hasPips) {
      const pip = (/** @type {number} */ n) => disc("pip", along(site, PIP_PITCH * (n - (worth - 1) / 2)), 0.036);
      return Array.from({ length: worth }, (_, n) => pip(n));
    }
    const point = along(site, emblemCount ? 0.19 * emblemCount : this.crowded.has(site) ? -0.3 : 0);
    return [disc("chip", point, 0.21), figure("figure", point, 0.34, worth)];
  }

  /** The pairs that cross another exactly in the middle, where both would put their worth. */
  #crowded() {
    const { sites } = this.view;
    const pairs = sites.all.filter((site) => sites.isPlace(site) && !isCell(site));
    const middles = pairs.map(({ at }) => `${at[0] + at[2]},${at[1] + at[3]}`);
    return new Set(pairs.filter((_, n) => middles.indexOf(middles[n]) !== middles.lastIndexOf(middles[n])));
  }
}
