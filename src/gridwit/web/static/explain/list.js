// The list of all steps. Routine runs and trials are folded until the reader is inside them.

import { html } from "../util/dom.js";

/** @param {Api.NumberedSlide | Api.Fold} entry */
const wordsOf = ({ label, title, text }) => [
  html("span", { class: "label" }, label.split(".").slice(-1)[0]),
  html("span", { class: "words" }, html("b", {}, title), " ", text),
];

export class StepList {
  /** @type {HTMLElement[]} By slide. */
  #rows = [];
  /** @type {Set<HTMLDetailsElement>} The folds that were opened for the reader, not by them. */
  #opened = new Set();

  /** @param {HTMLElement} box @param {Api.StoryboardJson} story @param {(slide: number) => void} onPick */
  constructor(box, { slides, folds }, onPick) {
    this.box = box;
    const foldAt = new Map(folds.map((fold) => [fold.first, fold]));
    const nest = [{ element: box, last: Infinity }];
    slides.forEach((slide, number) => {
      while (nest[0].last < number) nest.shift();
      const fold = foldAt.get(number);
      if (fold) {
        const element = html("details", {}, html("summary", {}, ...wordsOf(fold)));
        nest.unshift({ element: nest[0].element.appendChild(element), last: fold.last });
      }
      const goesOn = ["supposition", "conclusion"].includes(slide.kind) || slides[number - 1]?.kind === "stage";
      const words = wordsOf(goesOn ? { ...slide, label: "", title: "" } : slide);
      const row = html("button", { type: "button", "data-kind": slide.kind }, ...words);
      row.addEventListener("click", () => onPick(number));
      this.#rows.push(nest[0].element.appendChild(row));
    });
  }

  /** @param {number} number */
  show(number) {
    const row = this.#rows[number];
    this.box.querySelector("[aria-current]")?.removeAttribute("aria-current");
    row.setAttribute("aria-current", "step");
    this.#unfold(row);
    // Not `scrollIntoView`, which on a phone would scroll the board out of sight.
    const above = row.getBoundingClientRect().top - this.box.getBoundingClientRect().top;
    if (above < 0 || above + 2 * row.offsetHeight > this.box.clientHeight) {
      this.box.scrollTop += above - this.box.clientHeight / 4;
    }
  }

  /** @param {HTMLElement} row */
  #unfold(row) {
    for (const fold of this.#opened) {
      if (fold.contains(row)) continue;
      fold.open = false;
      this.#opened.delete(fold);
    }
    for (let fold = row.parentElement; fold instanceof HTMLDetailsElement; ) {
      if (!fold.open) this.#opened.add(fold);
      fold.open = true;
      fold = fold.parentElement;
    }
  }
}
