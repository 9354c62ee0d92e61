// Links the names of cells in a sentence to the board: pointing at one, or tapping it, highlights its cell.

import { cellName } from "../../board/scene.js";
import { html } from "../../util/dom.js";

/** @import { Camera } from "../../board/camera.js" */
/** @import { Place } from "../../board/scene.js" */

/** @param {HTMLElement} element @param {string} sentence @param {Camera} camera */
export function writeWithCellLinks(element, sentence, camera) {
  if (element.textContent === sentence) return;
  const { width, height } = camera.view.scene;
  const cells = Array.from({ length: width * height }, (_, n) => [n % width, Math.floor(n / width)]);
  const cellsByName = new Map(cells.map((cell) => [cellName(cell), cell]));
  camera.view.light("named", []);
  element.replaceChildren(...sentence.split(/\b/).map((word) => linkTo(cellsByName.get(word), camera) ?? word));
}

/** @param {Place | undefined} cell @param {Camera} camera */
function linkTo(cell, camera) {
  if (!cell) return null;
  const link = html("span", { class: "name" }, cellName(cell));
  link.onpointerenter = () => {
    camera.view.light("named", [cell]);
    camera.reveal(cell);
  };
  // A finger leaves as it lifts, before the player has seen the cell.
  link.onpointerleave = ({ pointerType }) => pointerType === "mouse" && camera.view.light("named", []);
  return link;
}
