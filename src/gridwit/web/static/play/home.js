// The home page: draws each genre's picture, and remembers what was picked on its card.

import { drawPicture } from "../board/thumbnail.js";
import { location } from "../util/browser.js";
import { find } from "../util/dom.js";
import { fetchReply } from "../util/http.js";
import { getStored, setStored } from "../util/storage.js";
import { showUnfinished } from "./unfinished.js";

/** @param {HTMLFormElement} card @param {string} genre */
function keepChoices(card, genre) {
  const name = `choices.${genre}`;
  const inputs = [...card.querySelectorAll("input")];
  const keyOf = (/** @type {HTMLInputElement} */ input) => `${input.name}=${input.value}`;
  const kept = getStored(name, /** @type {Record<string, boolean>} */ ({}));
  for (const input of inputs) {
    const isOn = kept[keyOf(input)];
    // A radio button is only ever switched on, so that its group is never left empty.
    if (isOn || (isOn === false && input.type === "checkbox")) input.checked = isOn;
  }
  card.addEventListener("change", () => {
    setStored(name, Object.fromEntries(inputs.map((input) => [keyOf(input), input.checked])));
  });
}

/** A game reads this choice when it opens, and can change it. @param {HTMLFormElement} card @param {string} genre */
function keepHelper(card, genre) {
  const [name, list] = [`helper.${genre}`, find("select", HTMLSelectElement, card)];
  list.value = `${getStored(name, list.value)}`;
  list.value ||= "";
  list.onchange = () => setStored(name, list.value);
}

/** The choices are collapsed, behind a button that lists them. @param {HTMLFormElement} card */
function foldChoices(card) {
  const fold = find(".fold", HTMLElement, card);
  const list = () => {
    const chosen = [...card.querySelectorAll("input")].filter(
      (input) => input.checked && (input.type === "radio" || !input.defaultChecked),
    );
    const words = chosen.map((input) => input.dataset.words ?? input.parentElement?.textContent?.trim());
    if (card.querySelector(".variant") && !card.querySelector(".variant:checked")) words.push("Classic");
    const helper = find("select", HTMLSelectElement, card).selectedOptions[0];
    if (!helper.defaultSelected) words.push(`Helper: ${helper.text.toLowerCase()}`);
    find("span", HTMLElement, fold).textContent = words.join(" · ");
  };
  fold.onclick = () => (fold.ariaExpanded = `${fold.ariaExpanded !== "true"}`);
  card.addEventListener("change", list);
  list();
}

/** Choices that cannot be met are refused on the card, where they can be changed.
 * @param {HTMLFormElement} card */
async function start(card) {
  const refusal = find(".refusal", HTMLElement, card);
  const choices = [...new FormData(card)].map(([name, value]) => [name, `${value}`]);
  [card.ariaBusy, refusal.textContent] = ["true", ""];
  const headers = { Accept: "application/json" };
  const { address, error = "" } = await fetchReply(`${card.action}?${new URLSearchParams(choices)}`, { headers });
  [card.ariaBusy, refusal.textContent] = ["false", error];
  if (address) location.assign(address);
}

for (const card of document.forms) {
  if (!card.matches(".card")) continue;
  const genre = card.dataset.genre ?? "";
  keepChoices(card, genre);
  keepHelper(card, genre);
  foldChoices(card);
  drawPicture(find(".picture svg", SVGSVGElement, card), `/page/picture/${genre}`);
  card.addEventListener("submit", (event) => {
    event.preventDefault();
    if (card.ariaBusy !== "true") start(card);
  });
}

for (const item of document.querySelectorAll("li")) if (item.closest("#unfinished")) showUnfinished(item);
