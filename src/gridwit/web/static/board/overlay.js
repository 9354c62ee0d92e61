// Lays the drawing of a step over a board. `overlay.css` gives its parts and tones their looks.

import { drawOutline, svgElement } from "./svg.js";

/** @import { Point } from "./scene.js" */

const BENEATH = ["fill", "halo"];

/** The box that holds a drawing, or null for none. @param {Api.OverlayShapeJson[]} shapes */
export function boundsOf(shapes) {
  const points = shapes.filter(({ part }) => part !== "sole-candidate").flatMap((shape) => shape.points);
  if (!points.length) return null;
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const lengths = points.filter((_, index) => index % 2 === axis).sort((one, other) => one - other);
    return [lengths[0], lengths[lengths.length - 1]];
  });
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export class Overlay {
  beneath = svgElement("g", { class: "overlay" });
  above = svgElement("g", { class: "overlay" });
  /** @type {Api.OverlayShapeJson[]} */
  shapes = [];

  /** @param {SVGSVGElement} svg @param {Api.SceneJson} scene */
  constructor(svg, scene) {
    this.svg = svg;
    this.scene = scene;
  }

  /** @param {Api.OverlayShapeJson[]} shapes @param {Point} scroll  How far a wrapping board has rolled round. */
  show(shapes, scroll) {
    if (!shapes.length && !this.shapes.length) return;
    this.shapes = shapes;
    const isBeneath = (/** @type {Api.OverlayShapeJson} */ { part }) => BENEATH.includes(part);
    this.#fill(this.beneath, shapes.filter(isBeneath), scroll);
    this.#fill(
      this.above,
      shapes.filter((shape) => !isBeneath(shape)),
      scroll,
    );
    this.svg.classList.toggle("has-overlay", shapes.length > 0);
    this.svg.classList.toggle(
      "has-sole-candidate",
      shapes.some(({ part }) => part === "sole-candidate"),
    );
  }

  /** A rolled board shows parts of four copies.
   * @param {SVGElement} layer @param {Api.OverlayShapeJson[]} shapes @param {Point} scroll */
  #fill(layer, shapes, { x, y }) {
    const draw = (/** @type {Point} */ corner) =>
      shapes.map((shape) => {
        const element = drawOutline(shape, corner);
        Object.assign(element.dataset, { part: shape.part, tone: shape.tone });
        return element;
      });
    if (!x && !y) return layer.replaceChildren(...draw({ x, y }));
    const { width, height } = this.scene;
    const window = svgElement("svg", { width, height });
    for (const left of [x, x - width]) for (const top of [y, y - height]) window.append(...draw({ x: left, y: top }));
    layer.replaceChildren(window);
  }
}
