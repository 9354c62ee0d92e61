// Each hypothesis's name, colour and symbol. Five colours and seven symbols cycle independently,
// so 35 hypotheses in a row all differ.

import { drawShape, svgElement } from "../board/svg.js";

/** @import { Tone } from "../board/view.js" */

const COLOURS = 5;
const LETTERS = 26;
const FIRST_LETTER = "A".charCodeAt(0);
/** Circle, square, diamond, triangle, hexagon, shield and house, each round the origin. */
const SYMBOLS = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  "M-.88-.88H.88V.88H-.88z",
  "M0-1.2 1.2 0 0 1.2-1.2 0z",
  "M0-1.35 1.25.8H-1.25z",
  "M-1.1 0-.55-.95H.55L1.1 0 .55.95H-.55z",
  "M-.95-.9H.95V.4L0 1.15-.95.4z",
  "M0-1.2.95-.4V.9H-.95V-.4z",
];

/** From 0: A to Z, then A1 to Z1. @param {string} name */
const numberOf = (name) => name.charCodeAt(0) - FIRST_LETTER + LETTERS * (Number(name.slice(1)) || 0);

/** Seats take turns through the names, so that two players never pick the same one.
 * @param {string[]} taken @param {{seat: number, seat_count: number}} sitter */
export function freeName(taken, { seat, seat_count }) {
  for (let number = seat; ; number += seat_count) {
    const letter = String.fromCharCode(FIRST_LETTER + (number % LETTERS));
    const name = letter + (Math.floor(number / LETTERS) || "");
    if (!taken.includes(name)) return name;
  }
}

/** Of the player's marks in a node. @param {string} [name] @returns {Tone} */
export const toneOf = (name) => (name ? `what-if-${(numberOf(name) + 1) % COLOURS}` : "own");

/** @param {string} name */
export const colourOf = (name) => (name ? `var(--${toneOf(name)})` : "var(--accent)");

/** About two units across. @param {string} name */
export function drawEmblem(name) {
  const emblem = svgElement("g", { class: "emblem" });
  const size = name.length > 1 ? 0.95 : 1.3;
  emblem.style.color = colourOf(name);
  emblem.append(
    svgElement("path", { d: SYMBOLS[numberOf(name) % SYMBOLS.length] }),
    drawShape({ kind: "text", role: "letter", points: [0, 0], size, text: name }),
  );
  return emblem;
}

/** For beside a hypothesis's name. @param {string} name */
export function emblemIcon(name) {
  const icon = svgElement("svg", { class: "badge", viewBox: "-1.35 -1.35 2.7 2.7", "aria-hidden": "true" });
  icon.append(drawEmblem(name));
  return icon;
}
