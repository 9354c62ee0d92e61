// A keyboard for a touch screen. The system's own would cover the clue and half of the grid.

import { button, html } from "../util/dom.js";

/** @typedef {{sign: string, name: string, act: () => void, isWide?: boolean}} Key */

/** @param {Key} key */
function keyButton({ sign, name, act, isWide }) {
  const key = button(sign, { "aria-label": name, class: isWide ? "wide" : "" }, () => {});
  // A press counts at once, as two thumbs overlap, and the browser would then send no click.
  key.onpointerdown = (event) => {
    if (isWide) return;
    event.preventDefault();
    act();
  };
  key.onclick = ({ detail }) => (isWide || !detail) && act();
  return key;
}

/** @param {string[]} rows @param {(letter: string) => void} type
 * @param {{erase: Key, more: Key, last: Key}} keys */
export function keyboard(rows, type, { erase, more, last }) {
  const letters = rows.map((row) => [...row].map((sign) => ({ sign, name: sign, act: () => type(sign) })));
  const lines = [letters[0], [...letters[1], erase], [more, ...letters[2], last]];
  const drawn = lines.map((line) => html("div", {}, ...line.map(keyButton)));
  return html("div", { class: "keyboard", role: "group", "aria-label": "Keyboard" }, ...drawn);
}
