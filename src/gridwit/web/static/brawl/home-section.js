// The home page's brawl section: a race against a bot, quick match, a new room, and a room's code.

import { isStandalone, location } from "../util/browser.js";
import { button, byId, find, html } from "../util/dom.js";
import { goTo, request } from "../util/http.js";
import { ReconnectingSocket } from "../util/socket.js";
import { getStored, setStored } from "../util/storage.js";
import { capitalised } from "../util/text.js";

const MOST_OFFERS = 3;
const pickers = ["genre", "level"].map((name) => find(`#brawl-${name}`, HTMLSelectElement));
const code = find("#brawl-code", HTMLInputElement);
let needed = 0;
/** @type {Api.StarProgress[]} */
let rungs = [];
const isLocked = (/** @type {string} */ name) => rungs.some(({ level, is_open }) => level === name && !is_open);

/** @param {{is_quick?: boolean, has_bot?: boolean}} kind @param {string[]} choices  A genre and a level. */
async function enter(kind, [genre, level] = pickers.map(({ value }) => value)) {
  if (byId("race").ariaBusy === "true") return;
  byId("race").ariaBusy = "true";
  const { address, error = "" } = await request("POST", "/rooms", { genre, level, ...kind });
  byId("race").ariaBusy = "false";
  byId("brawl-refusal").textContent = error;
  if (address) location.assign(address);
}

async function join() {
  const typed = (code.value.match(/\/rooms\/(\w+)/i)?.[1] ?? code.value).replace(/[^\w]/g, "");
  if (typed) byId("brawl-refusal").textContent = await goTo(`/rooms/${typed}`);
  else code.focus();
}

/** @param {{online: number, waiting: number, playing: number, seeking: Api.SettingsJson[]}} census */
function showCensus({ online, waiting, playing, seeking }) {
  const counts = [`${online} online`, waiting && `${waiting} waiting`, playing && `${playing} playing`];
  byId("census").textContent = online > 1 ? counts.filter(Boolean).join(" · ") : "";
  const joinable = seeking.filter(({ level }) => !isLocked(level));
  const offers = joinable
    .slice(0, MOST_OFFERS)
    .map(({ genre, level }) =>
      button(`Someone is waiting: ${capitalised(level)} ${capitalised(genre)}`, {}, () =>
        enter({ is_quick: true }, [genre, level]),
      ),
    );
  byId("seeking").replaceChildren(...offers);
}

function showStars() {
  const { value } = pickers[1];
  const next = rungs.find(({ is_open, opens, stars }) => is_open && opens && stars < needed);
  byId("brawl-quick").ariaDisabled = `${isLocked(value)}`;
  byId("brawl-refusal").textContent = "";
  byId("star-progress").replaceChildren();
  if (!next || !(next.stars || isLocked(value))) return;
  const bar = html("progress", { max: `${needed}`, value: `${next.stars}`, "aria-hidden": "true" });
  const [level, opens] = [next.level, next.opens ?? ""].map(capitalised);
  const words = `${next.stars} of ${needed} quick wins at ${level} to open quick matches at ${opens}.`;
  const caveat = isLocked(value) ? " Bots and rooms are open at every level." : "";
  const star = html("span", { class: "star", "aria-hidden": "true" }, "★");
  byId("star-progress").replaceChildren(star, bar, words + caveat);
}

pickers[1].addEventListener("change", showStars);
for (const picker of pickers) {
  const kept = getStored(picker.id, "");
  if ([...picker.options].some(({ value }) => value === kept)) picker.value = kept;
  picker.onchange = () => setStored(picker.id, picker.value);
}
byId("brawl-quick").onclick = () => enter({ is_quick: true });
byId("brawl-room").onclick = () => enter({});
byId("brawl-bot").onclick = () => enter({ has_bot: true });
byId("brawl-join").onclick = join;
code.addEventListener("keydown", ({ key }) => key === "Enter" && join());
({ needed = 0, rungs = [] } = await request("GET", "/page/ladder"));
showStars();
if (!isStandalone) new ReconnectingSocket("/census", { census: showCensus }, () => (byId("census").textContent = ""));
