// Each seat has a colour and a shape, so that neither has to tell the seats apart alone.

import { svgElement } from "../board/svg.js";
import { html } from "../util/dom.js";

/** A disc, a triangle, a square and a diamond, each within 1 of the origin. */
const OUTLINES = [
  "M-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0z",
  "M0-1L1.05 .82H-1.05z",
  "M-.8-.8H.8V.8H-.8z",
  "M0-1.1L1.1 0L0 1.1L-1.1 0z",
];

/** @param {number} seat @param {number} x @param {number} y @param {number} radius */
export function emblemAt(seat, x, y, radius) {
  const transform = `translate(${x} ${y}) scale(${radius})`;
  return svgElement("path", { class: `emblem seat-${seat}`, d: OUTLINES[seat], transform });
}

/** @param {number} seat */
export function emblem(seat) {
  const icon = svgElement("svg", { class: "badge", viewBox: "-1.2 -1.2 2.4 2.4", "aria-hidden": "true" });
  icon.append(emblemAt(seat, 0, 0, 1));
  return icon;
}

/** A name, with the tag that no person can give themselves. @param {Api.MatchPlayer} entrant */
export function nameTag({ name, skill }) {
  const tag = skill ? [html("span", { class: "tag" }, "bot")] : [];
  return html("span", { class: "who" }, html("bdi", {}, name), ...tag);
}

/** @param {Api.MatchPlayer[]} players */
export function colourSeats(players) {
  for (const [seat, { colour }] of players.entries()) {
    document.body.style.setProperty(`--seat-${seat}`, `var(--player-${colour})`);
  }
}
