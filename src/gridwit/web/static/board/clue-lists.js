// Written clues on a page: the lists, and the bar that shows the present one.

import { button, html } from "../util/dom.js";

/** Only the styles that the server lists become elements. @param {Api.SpanJson[]} spans */
export function formatted(spans) {
  const parts = spans.map(({ text, styles }) =>
    styles.reduce((/** @type {Node | string} */ inner, style) => html(style, {}, inner), text),
  );
  return html("bdi", {}, ...parts);
}

/** Its length is said, unless the setter has done so. @param {Api.ClueJson} clue */
export function wordsOf({ text, cells }) {
  const words = text.map((span) => span.text).join("");
  return words.endsWith(")") ? words : `${words} (${cells.length})`;
}

/** @param {Api.ClueJson} clue */
const shortName = ({ number, way }) => number + way.slice(0, 1);

export class ClueBar {
  #words = html("span", { class: "words" });
  #other = html("small");

  /** @param {(step: 1 | -1) => void} next @param {() => void} turn */
  constructor(next, turn) {
    const middle = button("", { class: "present", title: "Switch direction" }, turn);
    middle.append(this.#words, this.#other);
    this.element = html(
      "div",
      { class: "clue-bar" },
      button("‹", { "aria-label": "Previous clue" }, () => next(-1)),
      middle,
      button("›", { "aria-label": "Next clue" }, () => next(1)),
    );
  }

  /** @param {Api.ClueJson | undefined} clue @param {Api.ClueJson | undefined} other  One that crosses, or is named. */
  show(clue, other) {
    const parts = (/** @type {Api.ClueJson} */ each) => [html("b", {}, shortName(each)), " ", formatted(each.text)];
    this.#words.replaceChildren(...(clue ? parts(clue) : ["This square has no clue."]));
    this.#other.replaceChildren(...(other ? parts(other) : []));
    // A long clue gives up the second line, and then shrinks, so that the keys never move.
    const { length } = this.#words.textContent ?? "";
    this.element.dataset.length = length > 80 ? "longest" : length > 36 ? "long" : "short";
  }
}

export class ClueLists {
  #shown = "";

  /** @param {Api.ClueSheetJson} sheet @param {(clue: number) => void} open @param {() => void} close */
  constructor({ clues, title, byline, notes }, open, close) {
    this.items = clues.map((clue, index) => {
      const item = button("", {}, () => open(index));
      item.append(html("b", {}, clue.number), formatted(clue.text), html("small"));
      return item;
    });
    const lists = [...new Set(clues.map(({ way }) => way))].map((way) => {
      const items = this.items.filter((_, index) => clues[index].way === way).map((item) => html("li", {}, item));
      return html("section", {}, html("h2", {}, way), html("ol", {}, ...items));
    });
    const about = [html("b", {}, title), " ", html("bdi", {}, byline), html("span", {}, formatted(notes))];
    this.element = html(
      "div",
      { id: "clue-lists", role: "group", "aria-label": "Clues" },
      button("Back to the grid", { class: "closer" }, close),
      ...(title || byline || notes.length ? [html("p", { class: "about", tabindex: "0" }, ...about)] : []),
      html("div", { class: "lists" }, ...lists),
    );
  }

  /** @param {number} present @param {number} crossing @param {number[]} named
   * @param {(clue: number) => boolean} isDone @param {(clue: number) => string} badgeOf */
  show(present, crossing, named, isDone, badgeOf) {
    for (const [index, item] of this.items.entries()) {
      item.setAttribute("aria-current", `${index === present}`);
      item.classList.toggle("crossing", index === crossing);
      item.classList.toggle("named", named.includes(index));
      item.classList.toggle("done", isDone(index));
      if (item.lastChild) item.lastChild.textContent = badgeOf(index);
    }
    if (this.#shown === `${present} ${crossing}`) return;
    this.#shown = `${present} ${crossing}`;
    for (const index of [crossing, present]) this.items[index]?.scrollIntoView({ block: "nearest" });
  }
}
