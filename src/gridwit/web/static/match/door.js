// The home page's way into a brawl: the live counts, quick match, a new room, and a room's code.

import { byId, find } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { Link } from "./link.js";
import { button } from "./lobby.js";
import { capitalised } from "./words.js";

/** @import { Settings } from "./messages.js" */

const MOST_OFFERS = 3;
const pickers = ["genre", "level"].map((name) => find(`#brawl-${name}`, HTMLSelectElement));
const code = find("#brawl-code", HTMLInputElement);

/** @param {string} path @param {RequestInit} options @param {(answer: Response) => Promise<string>} addressIn */
async function go(path, options, addressIn) {
  try {
    const answer = await fetch(path, options);
    if (answer.ok) location.assign(await addressIn(answer));
    else byId("brawl-refusal").textContent = (await answer.json()).error;
  } catch {
    byId("brawl-refusal").textContent = "The server is not answering.";
  }
}

/** @param {boolean} is_quick @param {string[]} choices  A genre and a level. */
function enter(is_quick, [genre, level] = pickers.map(({ value }) => value)) {
  const body = JSON.stringify({ genre, level, is_quick });
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  go("/rooms", options, async (answer) => (await answer.json()).address);
}

function join() {
  const typed = code.value.replace(/[^\w]/g, "");
  if (typed) go(`/rooms/${typed}`, {}, async (answer) => answer.url);
  else code.focus();
}

/** @param {{online: number, waiting: number, playing: number, seeking: Settings[]}} census */
function showCensus({ online, waiting, playing, seeking }) {
  byId("census").textContent = `${online} online · ${waiting} waiting · ${playing} playing`;
  const offers = seeking.slice(0, MOST_OFFERS).map(({ genre, level }) => {
    const words = `Someone is waiting: ${capitalised(level)} ${capitalised(genre)}`;
    return button(words, {}, () => enter(true, [genre, level]));
  });
  byId("seeking").replaceChildren(...offers);
}

for (const picker of pickers) {
  const kept = recall(picker.id, "");
  if ([...picker.options].some(({ value }) => value === kept)) picker.value = kept;
  picker.onchange = () => remember(picker.id, picker.value);
}
byId("brawl-quick").onclick = () => enter(true);
byId("brawl-room").onclick = () => enter(false);
byId("brawl-join").onclick = join;
code.addEventListener("keydown", ({ key }) => key === "Enter" && join());
new Link("/census", { census: showCensus }, () => (byId("census").textContent = ""));
