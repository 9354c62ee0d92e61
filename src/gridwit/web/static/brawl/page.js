// The match screen. All that it knows comes over the socket whose address the page names.

import { button, byId, find, openSheet } from "../util/dom.js";
import { isTaken, ringWhenTabbedTo } from "../input/keys.js";
import { Fight } from "./match-screen.js";
import { Link } from "../util/socket.js";
import { offerWayOut, showWayOut } from "./leaving.js";
import { LobbyScreen } from "./lobby.js";
import { Replay } from "./replay.js";
import { showResult } from "./result.js";
import { showRewards } from "./rewards.js";
import { gameOf, genreOf } from "./text.js";

/** @import { Listeners } from "../util/socket.js" */

const TICK_MS = 100;
const ERROR_MS = 4000;

/** @type {Api.WelcomeMessage} */
let welcome;
/** @type {Api.LobbyMessage | undefined} */
let lobby;
/** @type {Api.DealMessage} */
let deal;
/** @type {Fight | undefined} */
let fight;
/** @type {Replay | undefined} */
let replay;
const troubles = { link: "", request: "" };
let errorTimer = 0;

/** @type {Listeners<Api.ServerMessage>} */
const listeners = {
  welcome(message) {
    welcome = message;
    const react = (/** @type {number} */ reaction) => link.ask({ type: "react", reaction });
    byId("reactions").replaceChildren(...welcome.reactions.map((words, n) => button(words, {}, () => react(n))));
  },
  lobby(message) {
    lobby = message;
    if (lobby.phase !== "playing" && lobby.phase !== "over") leaveMatch();
    lobbyScreen.show(welcome, lobby);
    render();
  },
  deal(message) {
    deal = message;
    if (fight?.deal.match !== deal.match) return leaveMatch();
    fight.rename(deal.players);
    fight.hand.sendHighlight();
  },
  view(message) {
    if (replay) return;
    if (fight) fight.see(message);
    else enterMatch(message);
    render();
  },
  recap(message) {
    if (fight) replay ??= new Replay(fight, message);
    render();
  },
  rewards: (message) => showRewards(message, lobby?.settings.genre),
  moved: ({ address }) => location.replace(address),
  notice: ({ number }) => link.ask({ type: "heard", number }),
  done: ({ id, result }) => fight?.hand.settle(id, result),
  reaction: ({ seat, reaction }) => fight?.scores.say(seat, welcome.reactions[reaction]),
  error({ id, error, can_retry }) {
    if (!can_retry) fight?.hand.settle(id ?? "", "error");
    complain("request", error);
    clearTimeout(errorTimer);
    errorTimer = setTimeout(() => complain("request", ""), ERROR_MS);
  },
  resumed() {
    complain("request", "");
    fight?.hand.sendHighlight(); // A later move may have overtaken the one that was repeated.
  },
};

const link = new Link(byId("screen").dataset.socket ?? "", listeners, (words) => complain("link", words));
const lobbyScreen = new LobbyScreen((request) => link.ask(request));

/** @param {Api.ViewMessage} view */
function enterMatch(view) {
  byId("fight").hidden = false;
  fight = new Fight(deal, view, link);
  byId("stage").focus({ preventScroll: true });
}

function leaveMatch() {
  replay?.pause();
  fight = replay = undefined;
  showRewards(null);
}

/** @param {keyof typeof troubles} kind @param {string} words */
function complain(kind, words) {
  troubles[kind] = words;
  byId("trouble").textContent = troubles.link || troubles.request;
}

function render() {
  if (!lobby) return;
  const isOver = Boolean(fight?.hand.state.is_over);
  const shown = fight ? "fight" : lobby.phase === "lobby" ? "lobby" : "countdown";
  for (const id of ["lobby", "countdown", "fight"]) byId(id).hidden = id !== shown;
  document.body.dataset.shows = isOver ? "result" : shown;
  document.title = `${gameOf(welcome, lobby.settings)} · Brawl · Gridwit`;
  for (const notice of document.querySelectorAll(".notice")) notice.textContent = lobby.notice;
  byId("rules").textContent = genreOf(welcome, lobby.settings).rules;
  byId("time").hidden = !fight;
  byId("left").hidden = !fight || isOver;
  byId("reactions").hidden = !lobby.can.includes("react");
  byId("result").hidden = !isOver;
  byId("recap").hidden = byId("review").hidden = !replay;
  if (!replay) byId("reason").hidden = true;
  showWayOut(lobby, fight?.hand);
  if (fight && isOver) showResult(lobby, fight.deal, fight.hand.state);
}

const showHelp = () => openSheet(find("#help", HTMLDialogElement));
find('[data-action="help"]', HTMLElement).onclick = showHelp;
for (const id of ["help", "leaving"]) byId(id).onclose = () => fight?.hand.isPlaying && byId("stage").focus();
offerWayOut(() => Boolean(fight?.hand.isPlaying), (request) => link.ask(request));
byId("rematch").onclick = () => link.ask({ type: "rematch" });
byId("to-lobby").onclick = () => link.ask({ type: "lobby" });
document.addEventListener("keydown", (event) => {
  if (isTaken(event)) return;
  if (fight?.key(event)) event.preventDefault();
  else if (event.key === "?") showHelp();
});
ringWhenTabbedTo(byId("stage"));
setInterval(() => (fight ?? lobbyScreen).tick(), TICK_MS);
