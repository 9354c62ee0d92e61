// Names such as r2c5 in a sentence: pointing at one, or tapping it, finds its cell on the board.

import { html } from "../../util/dom.js";

/** @import { Table } from "../controls/controls.js" */

const NAME = /\b(r\d+c\d+)\b/;

/** @param {HTMLElement} element @param {string} sentence @param {Table} table */
export function writeWithNames(element, sentence, table) {
  if (element.textContent === sentence) return;
  table.view.light("named", []);
  element.replaceChildren(...sentence.split(NAME).map((part, index) => (index % 2 ? nameTag(part, table) : part)));
}

/** @param {string} name @param {Table} table */
function nameTag(name, { view, camera }) {
  const [y, x] = name.slice(1).split("c").map((number) => Number(number) - 1);
  const tag = html("span", { class: "name" }, name);
  tag.onpointerenter = () => {
    view.light("named", [[x, y]]);
    camera.reveal(view.scrolled({ x: x + 0.5, y: y + 0.5 }));
  };
  // A finger leaves as it lifts, before its owner has looked.
  tag.onpointerleave = ({ pointerType }) => pointerType === "mouse" && view.light("named", []);
  return tag;
}
