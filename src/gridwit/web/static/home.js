// The home page: draws each genre's picture, and remembers what was picked on its card.

import { BoardView } from "./board/view.js";
import { find } from "./dom.js";
import { recall, remember } from "./preferences.js";

/** @param {HTMLFormElement} card @param {string} genre */
async function drawPicture(card, genre) {
  const answer = await fetch(`/page/picture/${genre}`);
  if (!answer.ok) return;
  const { scene, position, judgement } = await answer.json();
  const view = new BoardView(find(".picture svg", SVGSVGElement, card), scene);
  view.show({ position });
  view.showJudgement({ ...judgement, faults: [] });
}

/** @param {HTMLFormElement} card @param {string} genre */
function keepChoices(card, genre) {
  const name = `choices.${genre}`;
  const inputs = [...card.querySelectorAll("input")];
  const keyOf = (/** @type {HTMLInputElement} */ input) => `${input.name}=${input.value}`;
  const kept = recall(name, /** @type {Record<string, boolean>} */ ({}));
  for (const input of inputs) {
    const isOn = kept[keyOf(input)];
    // A radio button is only ever switched on, so that its group is never left empty.
    if (isOn || (isOn === false && input.type === "checkbox")) input.checked = isOn;
  }
  card.addEventListener("change", () => {
    remember(name, Object.fromEntries(inputs.map((input) => [keyOf(input), input.checked])));
  });
}

for (const card of document.forms) {
  const genre = card.dataset.genre ?? "";
  keepChoices(card, genre);
  drawPicture(card, genre);
  card.addEventListener("submit", () => (card.ariaBusy = "true"));
  addEventListener("pageshow", () => (card.ariaBusy = "false"));
}
