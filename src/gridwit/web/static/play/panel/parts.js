// The pieces that the panel is built from.

import { button, byId, html } from "../../util/dom.js";

/** @typedef {[label: string, act: () => void]} Choice */

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/** Rebuild an element only when what it shows has changed, so that the focus stays where it is.
 * @param {HTMLElement} element @param {unknown} content @param {() => Node[]} build */
export function redraw(element, content, build) {
  const signature = JSON.stringify(content);
  if (drawn.get(element) === signature) return;
  drawn.set(element, signature);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...build());
  if (!focused) return;
  const replacement = [...element.querySelectorAll("button")].find((each) => each.textContent === focused.textContent);
  (replacement ?? byId("stage")).focus({ preventScroll: true });
}

/** @param {Choice[]} choices */
export const buttonRow = (choices) =>
  html("div", { class: "row" }, ...choices.map(([label, act]) => button(label, {}, act)));
