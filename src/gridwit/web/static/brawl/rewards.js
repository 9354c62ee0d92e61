// This player's rewards for a finished match: a star, an opened level, and a new rating.

import { location } from "../util/browser.js";
import { button, byId, html } from "../util/dom.js";
import { request } from "../util/http.js";
import { capitalised } from "../util/text.js";

/** @param {string} genre @param {string} level */
function tryButton(genre, level) {
  return button(`Try ${capitalised(level)}`, {}, async () => {
    const { address, error } = await request("POST", "/rooms", { genre, level, is_quick: true });
    if (address) location.assign(address);
    else byId("trouble").textContent = error ?? "";
  });
}

/** @param {Api.StarProgress} star @param {string} genre */
function starLine({ level, stars, needed, opens }, genre) {
  const line = html("p", { class: "earned" }, html("span", { class: "star", "aria-hidden": "true" }, "★"));
  if (!opens || stars > needed) line.append(`A star! That makes ${stars} at ${capitalised(level)}.`);
  else if (stars === needed) {
    line.append(html("strong", {}, `${capitalised(opens)} is now open to you!`), tryButton(genre, opens));
  } else {
    const bar = html("progress", { max: `${needed}`, value: `${stars}`, "aria-hidden": "true" });
    line.append(`A star! ${stars} of ${needed} towards ${capitalised(opens)}.`, bar);
  }
  return line;
}

/** @param {Api.RewardsMessage | null} rewards */
export function showRewards(rewards, genre = "") {
  const lines = rewards?.star ? [starLine(rewards.star, genre)] : [];
  if (rewards && rewards.rating !== null) {
    const points = rewards.rating_change ?? 0;
    const change = points ? `${points < 0 ? "down" : "up"} ${Math.abs(points)}` : "as before";
    lines.push(html("p", {}, `Your rating is ${rewards.rating}, ${change}.`));
  }
  byId("rewards").replaceChildren(...lines);
  byId("rewards").hidden = !lines.length;
}
