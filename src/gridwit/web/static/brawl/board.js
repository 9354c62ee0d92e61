// The board of a match, with what each open place is worth and who took the others.

import { Camera } from "../board/camera.js";
import { middleOf, placesOf } from "../board/scene.js";
import { drawShape, svgElement } from "../board/svg.js";
import { BoardView } from "../board/view.js";
import { byId } from "../util/dom.js";
import { emblemAt } from "./emblems.js";
import { Fog } from "./fog.js";
import { labelOffset } from "./label-offset.js";

/** @import { Notes, Place, Point, Site } from "../board/scene.js" */

/**
 * @typedef {{position: number[], claims: Api.ClaimJson[], open?: Api.ViewMessage["open"], done?: Place[],
 *   notes?: Notes}} MatchPicture
 * @typedef {(distance: number) => Point} Axis
 */

/** The most valuable places stand out, as long as they are at most this share of the open ones. */
const HIGH_WORTH_SHARE = 0.25;
const BESIDE = 0.32;

/** @param {Site} site */
const isCell = ({ at }) => at.length === 2;

/** A span's pins line up through its middle, and a cell's down from its top right corner.
 * @param {Site} site @param {Point} origin @returns {Axis} */
function axisOf(site, origin) {
  const { x, y } = isCell(site) ? { x: origin.x + 0.81, y: origin.y + 0.19 } : middleOf(site, origin);
  const isAcross = site.at[1] === site.at[3];
  return (distance) => (isAcross ? { x: x + distance, y } : { x, y: y + distance });
}

/** @param {string} role @param {Point} point @param {number} size */
const disc = (role, { x, y }, size) => drawShape({ kind: "disc", role, points: [x, y], size, text: "" });

/** @param {string} role @param {Point} point @param {number} size */
function diamond(role, { x, y }, size) {
  const points = [x - size, y, x, y - size, x + size, y, x, y + size];
  return svgElement("polygon", { class: role, points: points.join(" ") });
}

/** @param {string} role @param {Point} point @param {number} size @param {number} number */
const figure = (role, { x, y }, size, number) =>
  drawShape({ kind: "text", role, points: [x, y], size, text: `${number}` });

export class MatchBoard {
  /** @param {Api.DealMessage} deal */
  constructor({ scene, players }) {
    // A new element, so that no listener of the last match is left on it.
    const svg = /** @type {SVGSVGElement} */ (svgElement("svg", { "aria-hidden": "true" }));
    byId("stage").querySelector(":scope > svg")?.remove();
    byId("stage").prepend(svg);
    this.view = new BoardView(svg, scene);
    document.body.style.setProperty("--aspect", `${this.view.bounds.width / this.view.bounds.height}`);
    this.camera = new Camera(this.view);
    this.seatCount = players.length;
    this.isLoop = scene.input_family === "lines";
    this.fog = new Fog(this.view, this.isLoop);
    const { sites } = this.view;
    const pairs = this.isLoop || scene.sheet ? [] : sites.all.filter((site) => sites.isPlace(site) && !isCell(site));
    const spans = pairs.map(({ at }) => at);
    this.labelOffsets = new Map(pairs.map((site) => [site, labelOffset(site.at, spans)]));
  }

  /** @param {MatchPicture} picture @param {number[]} added  Places to animate. */
  show({ position, claims, open = {}, done = [], notes }, added = []) {
    const { view } = this;
    view.show({ position, notes }, added);
    view.flag("done", done);
    const takers = this.#takersOf(claims);
    for (let seat = 0; seat < this.seatCount; seat++) {
      const owned = [...takers].filter(([, seats]) => seats[0] === seat).map(([site]) => site);
      view.flag(`seat-${seat}`, placesOf(owned));
      view.light(`seat-${seat}`, placesOf(owned.filter(isCell)));
    }
    if (view.scene.sheet) return this.#pinAnswers(claims);
    const worths = Object.values(open).map((prize) => prize?.worth ?? 0);
    const usual = worths.sort((one, other) => other - one)[Math.floor(HIGH_WORTH_SHARE * worths.length)];
    // Without a guide line, a mark on the water would not say which two islands it lies between.
    const isRich = (/** @type {Site} */ site) => (open[site.index]?.worth ?? 0) > usual;
    view.light("rail", placesOf([...this.labelOffsets.keys()].filter(isRich)));
    const marked = view.sites.all.filter((site) => takers.has(site) || open[site.index]);
    /** @param {Site} site @param {Point} origin */
    const draw = (site, origin) =>
      this.#pins(site, axisOf(site, origin), takers.get(site) ?? [], open[site.index]?.worth ?? 0, usual);
    view.pin(marked.map((site) => [site, (origin) => draw(site, origin)]));
  }

  /** The seats that have scored each site. An answer's claim goes to its cells. @param {Api.ClaimJson[]} claims */
  #takersOf(claims) {
    const { sites, scene } = this.view;
    /** @type {Map<Site, number[]>} */
    const takers = new Map();
    for (const { place, seat } of claims) {
      for (const site of sites.among(scene.sheet?.clues[place].cells ?? [sites.all[place].at])) {
        takers.set(site, [...new Set(takers.get(site)).add(seat)]);
      }
    }
    return takers;
  }

  /** Each has its takers' symbols in its first cell. Worths are in the list of clues. @param {Api.ClaimJson[]} claims */
  #pinAnswers(claims) {
    const { view } = this;
    const firsts = claims.flatMap(({ place }) => view.sites.at(view.sites.all[place].at.slice(0, 2)) ?? []);
    view.pin(
      firsts.map((site, n) => {
        const earlier = firsts.slice(0, n).filter((other) => other === site).length;
        return [site, ({ x, y }) => [emblemAt(claims[n].seat, x + 0.85, y + 0.16 + 0.23 * earlier, 0.095)]];
      }),
    );
  }

  /** A cell gets a ring, and a span a band beneath its islands. @param {Site | undefined} site */
  highlight(site) {
    this.view.light("selected", site && isCell(site) ? [site.at] : []);
    this.view.light("band", site && !isCell(site) && !this.view.scene.sheet ? [site.at] : []);
  }

  /** Where a place is in the window. @param {number} place @returns {Point} */
  onScreen(place) {
    const site = this.view.sites.all[place];
    const point = middleOf(site, this.view.scrolled({ x: site.at[0], y: site.at[1] }));
    return new DOMPoint(point.x, point.y).matrixTransform(this.view.svg.getScreenCTM() ?? undefined);
  }

  /** @param {Site} site @param {Axis} along @param {number[]} seats @param {number} worth @param {number} usual */
  #pins(site, along, seats, worth, usual) {
    const emblems = seats.map((seat, order) => {
      const fromMiddle = order - (seats.length - 1) / 2;
      const { x, y } = along(isCell(site) ? 0.22 * order : 0.34 * fromMiddle);
      return emblemAt(seat, x, y, isCell(site) ? 0.095 : 0.14);
    });
    // Between clues, numbers would read as more clues, so only the spans that pay most are marked.
    if (!worth || (!isCell(site) && worth <= usual)) return emblems;
    const label = svgElement("g", { class: worth > usual ? "worth rich" : "worth" });
    label.append(...this.#worth(site, along, worth, seats.length));
    return [...emblems, label];
  }

  /** @param {Site} site @param {Axis} along @param {number} worth @param {number} emblemCount */
  #worth(site, along, worth, emblemCount) {
    if (isCell(site)) return [disc("coin", along(0), 0.145), figure("figure", along(0), 0.24, worth)];
    if (this.isLoop) return [diamond("coin", along(0), 0.11)];
    const point = along(emblemCount ? 0 : (this.labelOffsets.get(site) ?? 0));
    // A second bridge's worth stands beside the first, which it would otherwise hide.
    if (emblemCount) point[site.at[1] === site.at[3] ? "y" : "x"] -= BESIDE;
    return [diamond("coin", point, 0.17)];
  }
}
