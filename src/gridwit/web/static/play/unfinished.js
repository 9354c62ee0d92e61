// The home page's unfinished games: each one's picture and time, and a way to discard it.

import { drawPicture } from "../board/thumbnail.js";
import { byId, find, whenVisible } from "../util/dom.js";
import { request } from "../util/http.js";
import { removeStored } from "../util/storage.js";
import { clockText, listed } from "../util/text.js";

/** @param {HTMLElement} item @param {string} id */
async function discard(item, id) {
  const { error } = await request("DELETE", `/page/games/${id}`);
  find(".refusal", HTMLElement, byId("unfinished")).textContent = error ?? "";
  if (error) return;
  for (const name of ["time", "outbox"]) removeStored(`${name}.${id}`);
  item.remove();
  byId("unfinished").hidden = !byId("unfinished").querySelector("li");
}

/** A host ends a shared game for everyone, and a guest only leaves it. @param {string} id */
async function discardWords(id) {
  const { is_host, others = [] } = await request("GET", `/page/games/${id}/seats`);
  if (!others.length) return "Discard for good";
  return is_host ? `Discard it for ${listed(others)} too` : `Leave it to ${listed(others)}`;
}

/** @param {HTMLElement} item */
export function showUnfinished(item) {
  const { id = "", elapsedMs } = item.dataset;
  const [discardButton, confirmButton] = [find(".plain", HTMLElement, item), find(".confirm", HTMLElement, item)];
  find("time", HTMLElement, item).textContent = clockText(Number(elapsedMs));
  // Discarding cannot be undone, so it takes a second press.
  discardButton.onclick = async () => {
    if (confirmButton.hidden) confirmButton.textContent = await discardWords(id);
    confirmButton.hidden = !confirmButton.hidden;
    confirmButton.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  confirmButton.onclick = () => discard(item, id);
  // Each picture makes the server replay a game's log, so only the visible ones are requested.
  whenVisible(item, () => drawPicture(find("a > svg", SVGSVGElement, item), `/page/games/${id}/picture`));
}
