// The fog on a board, in the colour of whoever sent it.

import { drawShape, svgElement } from "../board/svg.js";
import { waitText } from "./text.js";

/** @import { BoardView } from "../board/view.js" */

/** Where places are lines between dots, the fog reaches this far past its outermost dots. */
const PAST_DOTS = 0.16;
const LINE_COUNT = 7;
const WAVE_COUNT = 6;

export class Fog {
  #group = svgElement("g");
  /** @type {SVGElement | undefined} */
  #count;
  #drawn = "";

  /** @param {BoardView} view @param {boolean} isOnDots */
  constructor(view, isOnDots) {
    this.before = isOnDots ? PAST_DOTS : 0;
    this.after = isOnDots ? PAST_DOTS : 1;
    this.layers = view.layers;
  }

  /** @param {number[] | null | undefined} patch @param {number | undefined} seat */
  show(patch, seat) {
    if (this.#drawn === `${patch} ${seat}`) return;
    this.#drawn = `${patch} ${seat}`;
    this.#group.setAttribute("class", patch ? `fog seat-${seat}` : "");
    this.#group.replaceChildren(...(patch ? this.#draw(patch) : []));
    // The highlight stays in sight, so that the keyboard can find its way out.
    if (patch) this.layers.pins.after(this.#group, this.layers.rings);
    else this.layers.pins.before(this.layers.rings);
  }

  /** @param {number} left_ms */
  count(left_ms) {
    // With its unit, or it would pass for a clue.
    const seconds = waitText(Math.max(1, left_ms));
    if (this.#count && this.#count.textContent !== seconds) this.#count.textContent = seconds;
  }

  /** @param {number[]} patch */
  #draw(patch) {
    const points = patch.map((edge, index) => edge + (index < 2 ? -this.before : this.after));
    const [left, top, right, bottom] = points;
    const [width, height] = [right - left, bottom - top];
    const wave = (0.75 * width) / WAVE_COUNT;
    const waves = Array.from({ length: LINE_COUNT }, (_, row) => {
      const [x, y] = [left + width * (row % 2 ? 0.17 : 0.08), top + (height * (row + 1)) / (LINE_COUNT + 1)];
      return `M${x} ${y}q${wave / 2} ${-wave / 3} ${wave} 0${`t${wave} 0`.repeat(WAVE_COUNT - 1)}`;
    });
    const [middle, size] = [[left + width / 2, top + height / 2], Math.min(width, height) / 4];
    this.#count = drawShape({ kind: "text", role: "seconds", points: middle, size: 0.7 * size, text: "" });
    return [
      drawShape({ kind: "box", role: "fog-area", points, size: 0.16, text: "" }),
      svgElement("path", { class: "waves", d: waves.join("") }),
      drawShape({ kind: "disc", role: "fog-badge", points: middle, size: 0.8 * size, text: "" }),
      this.#count,
    ];
  }
}
