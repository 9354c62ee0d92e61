// The clues outside a grid. They stay in view when it is zoomed, and light up beside a cell.

import { svgElement } from "./svg.js";

/** @import { Place, Point } from "./scene.js" */

const FAR = 300;

export class Margins {
  /** @type {Point} How far the clues have moved from their places. */
  #shift = { x: 0, y: 0 };

  /** @param {Api.SceneJson} scene @param {Record<string, SVGElement>} layers */
  constructor({ clue_room: [left, above] = [0, 0], width, height }, layers) {
    this.room = { x: left, y: above };
    this.layers = { x: layers.left, y: layers.above };
    const backing = { class: "backing", x: -FAR, y: -FAR };
    this.backings = {
      x: svgElement("rect", { ...backing, width: FAR, height: 2 * FAR }),
      y: svgElement("rect", { ...backing, width: 2 * FAR, height: FAR }),
    };
    this.corner = svgElement("rect", { ...backing, width: FAR, height: FAR });
    this.bands = {
      x: svgElement("rect", { class: "band", x: -left, width: left + width, height: 1, display: "none" }),
      y: svgElement("rect", { class: "band", y: -above, width: 1, height: above + height, display: "none" }),
    };
    if (!left || !above) return;
    layers.left.append(this.backings.x, this.bands.x);
    layers.above.append(this.backings.y, this.bands.y);
    layers.above.after(this.corner);
    this.follow({ x: -FAR, y: -FAR });
  }

  /** @param {Point} seen  The top left corner of what is in view. */
  follow(seen) {
    if (!this.corner.parentNode) return;
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const shift = Math.max(0, seen[axis] + this.room[axis]);
      this.#shift[axis] = shift;
      this.layers[axis].setAttribute("transform", axis === "x" ? `translate(${shift})` : `translate(0 ${shift})`);
      this.backings[axis].setAttribute("display", shift ? "inline" : "none");
    }
    const { x, y } = this.#shift;
    this.corner.setAttribute("transform", `translate(${x} ${y})`);
    this.corner.setAttribute("display", x || y ? "inline" : "none");
  }

  /** @param {Point} point */
  covers({ x, y }) {
    return x < this.#shift.x || y < this.#shift.y;
  }

  /** Light a cell's row and column, or none. @param {Place | undefined} cell */
  pointAt(cell) {
    for (const band of Object.values(this.bands)) band.setAttribute("display", cell ? "inline" : "none");
    this.bands.x.setAttribute("y", `${cell?.[1] ?? 0}`);
    this.bands.y.setAttribute("x", `${cell?.[0] ?? 0}`);
  }
}
