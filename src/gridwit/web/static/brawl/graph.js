// The scores over time, as a stepped line for each seat.

import { svgElement } from "../board/svg.js";
import { clockText } from "../util/text.js";
import { emblemAt } from "./emblems.js";

/** In pixels, for the numbers round the plot. */
const MARGIN = { left: 26, top: 8, right: 36, bottom: 16 };
const LINE_HEIGHT = 11;

/** @param {Api.RecapFrame[]} frames @param {number} seatCount */
export function scoresAfter(frames, seatCount) {
  const scores = Array(seatCount).fill(0);
  for (const { seat, amount, is_right } of frames) scores[seat] += is_right ? amount : 0;
  return scores;
}

/** @param {string} words @param {number} x @param {number} y @param {string} anchor */
function label(words, x, y, anchor, seatClass = "") {
  const text = svgElement("text", { x, y: y + 4, "text-anchor": anchor, class: seatClass });
  text.textContent = words;
  return text;
}

export class Graph {
  #timeMarker = svgElement("path", { class: "time-marker" });
  #t = 0;

  /** @param {SVGSVGElement} svg @param {Api.RecapFrame[]} frames @param {number} seatCount */
  constructor(svg, frames, seatCount) {
    // A new element, so that the last match's graph no longer draws in it.
    this.svg = /** @type {SVGSVGElement} */ (svg.cloneNode());
    svg.replaceWith(this.svg);
    this.frames = frames;
    this.end_ms = Math.max(1, frames.at(-1)?.t ?? 0);
    this.scores = scoresAfter(frames, seatCount);
    this.best = Math.max(1, ...this.scores);
    this.svg.ariaLabel = `The scores over ${clockText(this.end_ms)}, which end at ${this.scores.join(", ")}`;
    new ResizeObserver(() => this.#draw()).observe(this.svg);
  }

  /** @param {number} t */
  pointAt(t) {
    this.#t = t;
    this.#timeMarker.setAttribute("d", `M${this.#x(t)} 0V${this.#y(0)}`);
  }

  #draw() {
    const { svg, best, end_ms } = this;
    const [left, right] = [this.#x(0), this.#x(end_ms)];
    svg.replaceChildren(this.#timeMarker);
    for (const score of new Set([0, Math.round(best / 2), best])) {
      const y = this.#y(score);
      svg.append(
        svgElement("path", { class: "axis", d: `M${left} ${y}H${right}` }),
        label(`${score}`, left - 4, y, "end"),
      );
    }
    for (const t of [0, end_ms / 2, end_ms]) svg.append(label(clockText(t), this.#x(t), this.#y(0) + 10, "middle"));
    let lowest = -LINE_HEIGHT;
    const ranked = [...this.scores.keys()].sort((one, other) => this.scores[other] - this.scores[one]);
    for (const [rank, seat] of ranked.entries()) {
      // Close scores must not overprint.
      const floor = this.#y(0) - LINE_HEIGHT * (ranked.length - 1 - rank);
      lowest = Math.max(Math.min(this.#y(this.scores[seat]), floor), lowest + LINE_HEIGHT);
      const total = label(`${this.scores[seat]}`, right + 14, lowest, "start", `seat-${seat}`);
      svg.append(this.#scoreLine(seat), emblemAt(seat, right + 7, lowest, 4.5), total);
    }
    this.pointAt(this.#t);
  }

  /** A seat's line, with a cross at each wrong claim. @param {number} seat */
  #scoreLine(seat) {
    let [score, line, crosses] = [0, `M${this.#x(0)} ${this.#y(0)}`, ""];
    for (const { t, amount, is_right } of this.frames.filter((frame) => frame.seat === seat && !frame.attack)) {
      if (is_right) score += amount;
      if (is_right) line += `H${this.#x(t)}V${this.#y(score)}`;
      else crosses += `M${this.#x(t) - 3} ${this.#y(score) - 3}l6 6m0-6l-6 6`;
    }
    return svgElement("path", { class: `course seat-${seat}`, d: `${line}H${this.#x(this.end_ms)}${crosses}` });
  }

  /** @param {number} t */
  #x(t) {
    return MARGIN.left + ((this.svg.clientWidth - MARGIN.left - MARGIN.right) * t) / this.end_ms;
  }

  /** @param {number} score */
  #y(score) {
    return MARGIN.top + (this.svg.clientHeight - MARGIN.top - MARGIN.bottom) * (1 - score / this.best);
  }
}
