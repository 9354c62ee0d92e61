// Draws any position of any genre. It takes no input, so on its own it is a read-only board.

import { Margins } from "./margins.js";
import { Overlay } from "./overlay.js";
import { facesOf, nameOf, placesOf, Sites, wrapped } from "./scene.js";
import { drawDiscs, drawHatch, drawShape, svgElement } from "./svg.js";

/** @import { Notes, Place, Point, Site } from "./scene.js" */

/**
 * @typedef {"given" | "own" | "helper" | `what-if-${number}`} Tone  Where a mark comes from.
 * @typedef {{position: number[], notes?: Notes, tones?: Record<number, Tone>}} Picture
 *   `tones` goes by place index. A place without one is `given` while it has its opening mask,
 *   and `own` after that.
 * @typedef {(corner: Point) => SVGElement[]} Drawing  Given where its site's first point is.
 */

const LAYERS = /** @type {const} */ ([
  "ground",
  "lights",
  "under",
  "grid",
  "marks",
  "over",
  "rings",
  "pins",
  "left",
  "above",
]);
/** Back to front. Any other light goes on top of these. */
const LIGHT_ORDER = ["same", "filter", "broken", "hover", "because", "focus"];
/** Lights that are outlines, drawn over the board rather than under it. */
const RINGS = ["cursor", "selected", "named", "links"];
/** Flags that light a site's area as well as changing its shapes. */
const LIT_FLAGS = ["broken", "early", "inside"];
const PROGRESS_FLAGS = ["done", "live", "early"];
const WHAT_IF_STYLES = 5;
/** In cells. A small board has less, so that it still fills a phone. */
const [MARGIN, MARGIN_SHARE] = [0.34, 0.038];
/** A grid with clue numbers needs no room for a ruler. */
const CLUED_MARGIN_SHARE = 0.012;
const RULER_MARGIN = 0.5;
const RIPPLE = { step_ms: 35, total_ms: 500 };
const PARADE = { step_ms: 45, total_ms: 900 };

/** Whether a look is one nameless disc, whatever happens. @param {Api.LookJson} look */
function isPlainDot({ faces: [face, ...others] }) {
  if (!face || others.length || face.name || face.note || face.shapes.length !== 1) return false;
  const { bits, size, unless } = face.mask;
  return face.shapes[0].kind === "disc" && !bits && size === null && !unless.length;
}

export class BoardView {
  /** @type {Required<Picture>} */
  #picture = { position: [], notes: {}, tones: {} };
  /** @type {Map<Site, SVGElement>} Only sites that have ever shown something have an element. */
  #elements = new Map();
  /** @type {Map<string, Set<Site>>} */
  #flagged = new Map();
  /** @type {Map<string, {group: SVGElement, halos: Map<Site, SVGElement>}>} */
  #lights = new Map();
  /** @type {[Site, Drawing][]} */
  #pins = [];
  #ruler = svgElement("g", { class: "ruler" });
  #hasRuler = false;
  #hasMarginRuler = false;
  #scroll = { x: 0, y: 0 };

  /**
   * @param {SVGSVGElement} svg
   * @param {Api.SceneJson} scene
   * @param {{ruler?: boolean, candidates?: boolean}} options
   */
  constructor(svg, scene, { ruler = false, candidates = false } = {}) {
    this.svg = svg;
    this.scene = scene;
    this.sites = new Sites(scene);
    const overhang = Math.max(...scene.ground.map(({ points: [left] }) => -left), 0);
    const share = scene.sheet ? CLUED_MARGIN_SHARE : MARGIN_SHARE;
    this.margin = Math.min(MARGIN, overhang + share * Math.max(scene.width, scene.height));
    this.layers = Object.fromEntries(LAYERS.map((name) => [name, svgElement("g")]));
    for (const shape of scene.ground) this.layers.ground.append(drawShape(shape));
    for (const shape of scene.grid) this.layers.grid.append(drawShape(shape));
    svg.classList.add("board");
    svg.replaceChildren(...Object.values(this.layers), this.#ruler);
    this.overlay = new Overlay(svg, scene);
    this.layers.lights.after(this.overlay.beneath);
    this.layers.above.after(this.overlay.above);
    this.margins = new Margins(scene, this.layers);
    for (const name of LIGHT_ORDER) this.#addLight(name);
    this.layers.lights.style.setProperty("--hatch", `url(#${this.layers.lights.appendChild(drawHatch()).id})`);
    this.showRuler(ruler);
    this.showCandidates(candidates);
    this.#picture.position = [...scene.opening];
    const dots = new Set(scene.wraps ? [] : scene.looks.filter(isPlainDot));
    svg.classList.toggle("dotted", dots.size > 0);
    for (const look of dots) this.#drawDots(look);
    for (const site of this.sites.all) if (!dots.has(site.look)) this.#paint(site);
  }

  get isScrolled() {
    return this.#scroll.x !== 0 || this.#scroll.y !== 0;
  }

  /** The part of the plane that holds the whole board. */
  get bounds() {
    const [{ width, height, clue_room }, { x, y }] = [this.scene, this.margins.room];
    const ruler = this.#hasRuler ? RULER_MARGIN : 0;
    const [before, around] = [this.margin + (clue_room ? 0 : ruler), 2 * this.margin + ruler];
    return { x: -before - x, y: -before - y, width: width + x + around, height: height + y + around };
  }

  /**
   * Repaint what differs from the last picture.
   * @param {Picture} picture
   * @param {number[]} ripple  Place indexes that enter one after another, in this order.
   */
  show({ position, notes = {}, tones = {} }, ripple = []) {
    const before = this.#picture;
    this.#picture = { position: [...position], notes: { ...notes }, tones: { ...tones } };
    const renoted = Object.keys({ ...before.notes, ...notes })
      .filter((key) => before.notes[key] !== notes[key])
      .flatMap((key) => this.sites.byPlace.get(key.split("@")[1]) ?? []);
    const remarked = this.sites.all.filter(
      ({ index }) => before.position[index] !== position[index] || before.tones[index] !== tones[index],
    );
    for (const site of new Set([...remarked, ...renoted])) this.#paint(site);
    this.#stagger("ripple", RIPPLE, this.sites.placesAt(ripple));
  }

  /** @param {Api.JudgementJson} judgement */
  showJudgement({ is_won, faults, flags }) {
    const all = { ...flags, broken: faults.flatMap((fault) => fault.places) };
    this.showFlags(all, new Set([...this.#flagged.keys(), ...Object.keys(all)]));
    this.svg.classList.toggle("won", is_won);
  }

  /** @param {Api.JudgementJson["flags"]} flags @param {Iterable<string>} names  Other flags stay as they are. */
  showFlags(flags, names = PROGRESS_FLAGS) {
    for (const name of names) {
      this.flag(name, flags[name] ?? []);
      if (LIT_FLAGS.includes(name)) this.light(name, flags[name] ?? []);
    }
  }

  /** Give these places, and no others, a class. @param {string} name @param {Place[]} places */
  flag(name, places) {
    const sites = new Set(this.sites.among(places));
    const before = this.#flagged.get(name) ?? new Set();
    for (const site of before) {
      if (!sites.has(site)) this.#elements.get(site)?.classList.remove(name);
    }
    for (const site of sites) {
      if (before.has(site)) continue;
      if (!this.#elements.has(site)) this.#paint(site);
      this.#elements.get(site)?.classList.add(name);
    }
    this.#flagged.set(name, sites);
  }

  /**
   * Light up these places or landmarks, and no others, as `focus`, `because`, `cursor`, and so on.
   * @param {string} name @param {Place[]} places
   */
  light(name, places) {
    const { group, halos } = this.#lights.get(name) ?? this.#addLight(name);
    const sites = new Set(this.sites.among(places));
    for (const [site, halo] of halos) {
      if (sites.delete(site)) continue;
      halo.remove();
      halos.delete(site);
    }
    for (const site of sites) {
      const halo = svgElement("g");
      this.#fill(halo, site, (corner) => [drawShape(site.look.area, corner)]);
      halos.set(site, group.appendChild(halo));
    }
  }

  /** Give a light a colour that no style sheet could know. @param {string} name @param {string} colour */
  tint(name, colour) {
    this.#lights.get(name)?.group.style.setProperty("--light", colour);
  }

  /** Light up areas that belong to no site. @param {string} name @param {Api.ShapeJson[]} areas */
  lightAreas(name, areas) {
    const { group } = this.#lights.get(name) ?? this.#addLight(name);
    group.replaceChildren();
    for (const area of areas) group.append(drawShape(area));
  }

  /** Lay a picture over the paper, from corner to corner of the cells.
   * @param {string} address @param {number} margin  In cells: so much of the picture's edge is left out. */
  showBackdrop(address, margin = 0) {
    const { width, height } = this.scene;
    const span = { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
    const picture = { class: "backdrop", href: address, ...span, preserveAspectRatio: "none" };
    this.layers.ground.appendChild(svgElement("svg", { width, height })).append(svgElement("image", picture));
    this.svg.classList.add("over-picture");
  }

  /** Put these drawings, and no others, on top of their sites. @param {[Site, Drawing][]} pins */
  pin(pins) {
    this.#pins = pins;
    this.layers.pins.replaceChildren();
    for (const [site, draw] of pins) this.#fill(this.layers.pins.appendChild(svgElement("g")), site, draw);
  }

  /** Show why a step holds: by its drawing or, if it has none, by lights.
   * @param {Partial<Pick<Api.Slide, "overlay" | "focus" | "because">>} slide */
  explain({ overlay = [], focus = [], because = [] } = {}) {
    this.overlay.show(overlay, this.#scroll);
    this.light("focus", overlay.length ? [] : focus);
    this.light("because", overlay.length ? [] : because);
  }

  /** Run the genre's win animation along these places. @param {Place[]} parade */
  celebrate(parade) {
    this.#stagger("parade", PARADE, parade);
  }

  /** Run the CSS animation of this class on a site. @param {Site} site @param {string} name */
  animate(site, name, delay_ms = 0) {
    const element = this.#elements.get(site);
    if (!element) return;
    element.style.setProperty("--delay", `${delay_ms}ms`);
    element.dataset.motion = name;
    element.onanimationend = () => delete element.dataset.motion;
  }

  /** Row and column numbers, for sentences that say r2c5. @param {boolean} isShown */
  showRuler(isShown) {
    this.#hasRuler = isShown;
    this.#drawRuler();
    this.svg.setAttribute("viewBox", Object.values(this.bounds).join(" "));
  }

  /** Smaller numbers that fit in the margin, so that the board stays put. @param {boolean} isShown */
  showMarginRuler(isShown) {
    if (isShown === this.#hasMarginRuler) return;
    this.#hasMarginRuler = isShown;
    this.#drawRuler();
  }

  /** The values left in a partly known place, where the scene draws them. @param {boolean} isShown */
  showCandidates(isShown) {
    this.svg.classList.toggle("with-candidates", isShown);
  }

  /** Roll a wrapping board round by whole cells. @param {number} dx @param {number} dy */
  scrollBy(dx, dy) {
    if (!this.scene.wraps || !(dx || dy)) return;
    this.#scroll = {
      x: wrapped(this.#scroll.x + dx, this.scene.width),
      y: wrapped(this.#scroll.y + dy, this.scene.height),
    };
    this.overlay.show(this.overlay.shapes, this.#scroll);
    for (const site of this.#elements.keys()) this.#paint(site);
    for (const [name, { halos }] of this.#lights) {
      const places = [...halos.keys()].map((site) => site.at);
      this.light(name, []);
      this.light(name, places);
    }
    this.pin(this.#pins);
    this.#drawRuler();
  }

  /** Where a point of the board is drawn, or with -1 the reverse. @param {Point} point */
  scrolled({ x, y }, sign = 1) {
    const { width, height, wraps } = this.scene;
    if (!wraps || x < 0 || y < 0 || x >= width || y >= height) return { x, y };
    const scroll = this.#scroll;
    return { x: wrapped(x + sign * scroll.x, width), y: wrapped(y + sign * scroll.y, height) };
  }

  /** A site and what it shows, for a screen reader. @param {Site} site */
  describe(site) {
    const clue = this.scene.sheet?.clues[site.index];
    if (clue) return `${clue.number} ${clue.way}`;
    const areas = this.scene.areas?.flatMap(([name, cells]) => (cells.includes(site.index) ? `, in ${name}` : []));
    return `${nameOf(site)}: ${this.namesAt(site).join(", ") || "empty"}${areas?.join("") ?? ""}`;
  }

  /** @param {Site} site */
  namesAt(site) {
    return this.#faces(site).flatMap((face) => face.name || []);
  }

  /** @param {Site} site @param {string} name */
  hasFlag(site, name) {
    return Boolean(this.#flagged.get(name)?.has(site));
  }

  /** @param {Site} site */
  #faces(site) {
    return facesOf(site, this.#picture.position[site.index] ?? 0, this.#picture.notes);
  }

  /** @param {Site} site */
  #paint(site) {
    const shapes = this.#faces(site).flatMap((face) => face.shapes);
    if (!shapes.length && !this.#elements.has(site)) return;
    const element = this.#elements.get(site) ?? this.#addElement(site);
    const { position, tones } = this.#picture;
    const isGiven = position[site.index] === this.scene.opening[site.index];
    const tone = tones[site.index] ?? (isGiven ? "given" : "own");
    element.dataset.tone = tone.replace(/\d+/, (number) => `${Number(number) % WHAT_IF_STYLES}`);
    this.#fill(element, site, (corner) => shapes.map((shape) => drawShape(shape, corner)));
  }

  /**
   * A browser walks every element in every frame, so each row of dots is one path.
   * A dot that is flagged gets an element of its own on top.
   * @param {Api.LookJson} look
   */
  #drawDots(look) {
    /** @type {Point[][]} */
    const rows = [];
    for (const [x, y] of placesOf(this.sites.all.filter((site) => site.look === look))) {
      rows[y] ??= [];
      rows[y].push({ x, y });
    }
    for (const row of rows.filter(Boolean)) this.layers[look.layer].append(drawDiscs(look.faces[0].shapes[0], row));
  }

  /** @param {Site} site */
  #addElement(site) {
    const element = svgElement("g", { class: "site", "data-at": `${site.at}` });
    for (const [name, sites] of this.#flagged) element.classList.toggle(name, sites.has(site));
    this.#elements.set(site, element);
    return this.layers[site.look.layer].appendChild(element);
  }

  /**
   * Put shapes where a site is. What lies on the seam of a wrapping board shows at both edges.
   * @param {SVGElement} element @param {Site} site @param {Drawing} draw
   */
  #fill(element, site, draw) {
    const { width, height, wraps } = this.scene;
    const { x, y } = this.scrolled({ x: site.at[0], y: site.at[1] });
    // A transform on each site would be simpler, but Chromium pays for every one in every frame.
    element.style.setProperty("--middle", `${x + 0.5}px ${y + 0.5}px`);
    element.replaceChildren(...draw({ x, y }));
    const [left, top] = site.look.area.points;
    const [dx, dy] = [x + left >= width ? -width : 0, y + top >= height ? -height : 0];
    if (!wraps || !(dx || dy)) return;
    element.append(...draw({ x: x + dx, y: y + dy }));
  }

  /** @param {string} name */
  #addLight(name) {
    const light = { group: svgElement("g", { "data-light": name }), halos: new Map() };
    this.layers[RINGS.includes(name) ? "rings" : "lights"].append(light.group);
    this.#lights.set(name, light);
    return light;
  }

  /** @param {string} name @param {typeof RIPPLE} pace @param {Place[]} places */
  #stagger(name, pace, places) {
    const sites = this.sites.among(places);
    const step_ms = Math.min(pace.step_ms, pace.total_ms / sites.length);
    for (const [order, site] of sites.entries()) this.animate(site, name, order * step_ms);
  }

  #drawRuler() {
    this.#ruler.replaceChildren();
    if (!this.#hasRuler && !this.#hasMarginRuler) return;
    const { margin } = this;
    const [aside, size] = this.#hasRuler ? [-(margin + RULER_MARGIN / 2.5), 0.32] : [-0.56 * margin, 0.7 * margin];
    const write = (/** @type {number} */ index, /** @type {number[]} */ points) =>
      this.#ruler.append(drawShape({ kind: "text", role: "number", points, size, text: `${index + 1}` }));
    // Where clues have the left and the top, it goes opposite.
    const { width, height, clue_room } = this.scene;
    const [column, row] = clue_room ? [width - aside, height - aside] : [aside, aside];
    for (let x = 0; x < width; x++) write(x, [this.scrolled({ x, y: 0 }).x + 0.5, row]);
    for (let y = 0; y < height; y++) write(y, [column, this.scrolled({ x: 0, y }).y + 0.5]);
  }
}
