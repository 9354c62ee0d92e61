// The scores over time, as a stepped line for each seat.

import { svgElement } from "../board/svg.js";
import { emblemAt } from "./emblems.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 96, 8];

/** @param {Api.RecapFrame[]} frames @param {number} seatCount */
export function scoresAfter(frames, seatCount) {
  const scores = Array(seatCount).fill(0);
  for (const { seat, amount, is_right } of frames) scores[seat] += is_right ? amount : 0;
  return scores;
}

export class Graph {
  #timeMarker = svgElement("path", { class: "time-marker" });

  /** @param {SVGSVGElement} svg @param {Api.RecapFrame[]} frames @param {number} seatCount */
  constructor(svg, frames, seatCount) {
    this.end_ms = Math.max(1, frames.at(-1)?.t ?? 0);
    this.best = Math.max(1, ...scoresAfter(frames, seatCount));
    svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
    const axis = svgElement("path", { class: "axis", d: `M${MARGIN} ${this.#y(0)}H${WIDTH - MARGIN}` });
    svg.replaceChildren(axis, this.#timeMarker);
    for (let seat = 0; seat < seatCount; seat++) {
      const claims = frames.filter((frame) => frame.seat === seat && !frame.attack);
      svg.append(...this.#scoreLine(seat, claims));
    }
  }

  /** @param {number} t */
  pointAt(t) {
    this.#timeMarker.setAttribute("d", `M${this.#x(t)} 0V${this.#y(0)}`);
  }

  /** A seat's line, with a cross at each wrong claim. @param {number} seat @param {Api.RecapFrame[]} frames */
  #scoreLine(seat, frames) {
    let [score, line, crosses] = [0, `M${MARGIN} ${this.#y(0)}`, ""];
    for (const { t, amount, is_right } of frames) {
      if (is_right) score += amount;
      if (is_right) line += `H${this.#x(t)}V${this.#y(score)}`;
      else crosses += `M${this.#x(t) - 3} ${this.#y(score) - 3}l6 6m0-6l-6 6`;
    }
    return [
      svgElement("path", { class: `course seat-${seat}`, d: `${line}H${WIDTH - MARGIN}${crosses}` }),
      emblemAt(seat, WIDTH - MARGIN, this.#y(score), 5.5),
    ];
  }

  /** @param {number} t */
  #x(t) {
    return MARGIN + ((WIDTH - 2 * MARGIN) * t) / this.end_ms;
  }

  /** @param {number} score */
  #y(score) {
    return HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * score) / this.best;
  }
}
