// The line above a killer's digits: a cage's combinations that are left, or the sum of a selection.

import { valuesIn } from "../board/scene.js";
import { html } from "../util/dom.js";

export class CageSums {
  element = html("p", { class: "sums", tabindex: "0", role: "note", "aria-label": "Sums" });

  /** @param {HTMLElement} parent @param {Api.CageJson[]} cages */
  constructor(parent, cages) {
    this.cages = cages;
    if (cages.length) parent.append(this.element);
  }

  /** @param {number[]} selected  Cells. @param {number[]} digits  Each cell's, or 0. */
  show(selected, digits) {
    const touched = this.cages.filter(({ cells }) => cells.some((cell) => selected.includes(cell)));
    const cage = touched.find(({ cells }) => selected.every((cell) => cells.includes(cell)));
    const parts = cage ? waysFor(cage, digits) : selected.length > 1 ? sumOf(selected, touched, digits) : [];
    this.element.replaceChildren(...parts);
  }
}

/** Those that hold the digits written so far. @param {Api.CageJson} cage @param {number[]} digits */
function waysFor({ total, cells, ways }, digits) {
  const written = cells.reduce((mask, cell) => mask | (digits[cell] && 1 << digits[cell]), 0);
  const left = ways.filter((way) => (way & written) === written).map((way) => valuesIn(way));
  const texts = left
    .sort((one, other) => `${one}`.localeCompare(`${other}`, "en", { numeric: true }))
    .map((way) => way.join("+"));
  return [
    html("b", {}, `${total} =`),
    ...(texts.length ? texts : ["nothing that fits"]).map((text) => html("span", {}, `${text} `)),
  ];
}

/** A whole cage counts by its sum. @param {number[]} selected @param {Api.CageJson[]} cages @param {number[]} digits */
function sumOf(selected, cages, digits) {
  const whole = cages.filter(({ cells }) => cells.every((cell) => selected.includes(cell)));
  const others = selected.filter((cell) => !whole.some(({ cells }) => cells.includes(cell)));
  const known = [...whole.map(({ total }) => total), ...others.map((cell) => digits[cell])];
  const blanks = others.filter((cell) => !digits[cell]).length;
  const more = blanks ? `and ${blanks} empty cell${blanks > 1 ? "s" : ""}` : "";
  return [html("b", {}, `Sum ${known.reduce((sum, each) => sum + each)}`), more];
}
