// Draws a QR code that the server has worked out.

import { svgElement } from "../board/svg.js";

const QUIET_ZONE = 3;

/** @param {SVGSVGElement} svg @param {string[]} rows  Of "0" and "1". */
export function drawCode(svg, rows) {
  const squares = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  svg.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  svg.replaceChildren(svgElement("path", { d: squares.join("") }));
}
