// Shapes as SVG elements. A shape's role becomes its class; `board.css` does the rest.

/** @import { Point } from "./scene.js" */

/** Browsers hint and round tiny fonts, so text is set large and scaled down. */
const TEXT_SCALE = 100;
/** From the middle of a digit to its baseline, as a share of the font's size. */
const HALF_CAP_HEIGHT = 0.35;
const HATCH_PITCH = 0.14;

let hatchCount = 0;

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function svgElement(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** @param {Api.ShapeJson} shape @param {Point} corner  Where its points count from. */
export function drawShape(shape, corner = { x: 0, y: 0 }) {
  const element = drawOutline(shape, corner);
  element.setAttribute("class", shape.role);
  return element;
}

/** One disc at many corners, as a single path. @param {Api.ShapeJson} disc @param {Point[]} corners */
export function drawDiscs({ role, points: [dx, dy], size }, corners) {
  const half = (/** @type {number} */ across) => `a${size} ${size} 0 0 0 ${across} 0`;
  const rings = corners.map(({ x, y }) => `M${x + dx - size} ${y + dy}${half(2 * size)}${half(-2 * size)}`);
  return svgElement("path", { class: role, d: rings.join("") });
}

/** Slanting stripes to paint with. A page may hold several boards, so each has an id of its own. */
export function drawHatch() {
  const tile = { width: HATCH_PITCH, height: HATCH_PITCH };
  const placing = { patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
  const hatch = svgElement("pattern", { id: `hatch-${++hatchCount}`, class: "hatch", ...tile, ...placing });
  hatch.append(svgElement("rect", tile), svgElement("rect", { ...tile, width: HATCH_PITCH / 4 }));
  return hatch;
}

/** A shape with no style yet. @param {Api.ShapeJson | Api.OverlayShapeJson} shape @param {Point} corner */
export function drawOutline({ kind, size, text = "", ...shape }, corner) {
  const points = shape.points.map((value, index) => value + (index % 2 ? corner.y : corner.x));
  const [x, y, right, bottom] = points;
  if (kind === "polygon") return svgElement("polygon", { points: points.join(" ") });
  if (kind === "disc") return svgElement("circle", { cx: x, cy: y, r: size });
  if (kind === "box") {
    return svgElement("rect", { x, y, width: right - x, height: bottom - y, rx: size });
  }
  if (kind === "line") {
    const line = svgElement("polyline", { points: points.join(" ") });
    line.style.setProperty("--width", `${size}px`);
    return line;
  }
  const label = svgElement("text", {
    transform: `translate(${x} ${y + size * HALF_CAP_HEIGHT}) scale(${1 / TEXT_SCALE})`,
    "font-size": size * TEXT_SCALE,
  });
  label.textContent = text;
  return label;
}
