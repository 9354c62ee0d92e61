// The match screen. All that it knows comes over the socket whose address the page names.

import { openMenu } from "../app/menu.js";
import { isTaken, ringWhenTabbedTo } from "../input/keys.js";
import { location } from "../util/browser.js";
import { withDifference } from "../util/differences.js";
import { button, byId, find, openDialog } from "../util/dom.js";
import { ReconnectingSocket } from "../util/socket.js";
import { playSound } from "../util/sound.js";
import { colourSeats } from "./emblems.js";
import { connectLeaveButton, updateLeaveDialog } from "./leaving.js";
import { LobbyScreen } from "./lobby.js";
import { MatchScreen } from "./match-screen.js";
import { Replay } from "./replay.js";
import { showResult, showTab } from "./result.js";
import { showRewards } from "./rewards.js";
import { genreOf, settingsText } from "./text.js";

/** @import { Listeners } from "../util/socket.js" */

const TICK_MS = 100;
const ERROR_MS = 4000;

/** @type {Api.WelcomeMessage} */
let welcome;
/** @type {Api.LobbyMessage | undefined} */
let lobby;
/** @type {Api.DealMessage} */
let deal;
/** @type {Api.ViewMessage | undefined} */
let view;
/** @type {MatchScreen | undefined} */
let match;
/** @type {Replay | undefined} */
let replay;
/** Whether this player has asked for the lobby. The others go on with their review until they do. */
let wantsLobby = false;
const reactionRows = document.querySelectorAll(".reactions");
const errors = { socket: "", request: "" };
let errorTimer = 0;

/** @type {Listeners<Api.ServerMessage>} */
const listeners = {
  welcome(message) {
    welcome = message;
    const react = (/** @type {number} */ reaction) => send({ type: "react", reaction });
    for (const row of reactionRows) {
      row.replaceChildren(...welcome.reactions.map((words, n) => button(words, {}, () => react(n))));
    }
  },
  lobby(message) {
    lobby = message;
    const isReviewing = lobby.phase === "lobby" && match?.player.state.is_over && !wantsLobby;
    if (lobby.phase !== "playing" && lobby.phase !== "over" && !isReviewing) leaveMatch();
    lobbyScreen.show(welcome, lobby);
    render();
  },
  deal(message) {
    deal = message;
    if (match?.deal.match !== deal.match) return leaveMatch();
    match.rename(deal.players);
    match.player.sendHighlight();
  },
  view(message) {
    view = message;
    if (replay) return;
    if (match) match.update(view);
    else enterMatch(view);
    render();
  },
  change(message) {
    if (view?.number === message.number - 1)
      listeners.view?.({ ...withDifference(view, message), number: message.number });
    else socket.reconnect(); // A new connection starts with a whole view.
  },
  recap(message) {
    if (match) replay ??= new Replay(match, message);
    render();
  },
  rewards: (message) => showRewards(message, lobby?.settings.genre),
  moved: ({ address }) => location.replace(address),
  notice: ({ number }) => send({ type: "heard", number }),
  done: ({ id, result }) => match?.player.settle(id, result),
  reaction: ({ seat, reaction }) => match?.scores.say(seat, welcome.reactions[reaction]),
  error({ id, error, can_retry }) {
    if (!can_retry) match?.player.settle(id ?? "", "error");
    showError("request", error);
    clearTimeout(errorTimer);
    errorTimer = setTimeout(() => showError("request", ""), ERROR_MS);
  },
  resumed() {
    showError("request", "");
    match?.player.sendHighlight(); // A later move may have overtaken the one that was repeated.
  },
};

const path = byId("screen").dataset.socket ?? "";
const socket = new ReconnectingSocket(path, listeners, (words) => showError("socket", words));
const send = (/** @type {Api.ClientMessage} */ message) => socket.send(message);
const lobbyScreen = new LobbyScreen(send);

/** @param {Api.ViewMessage} first */
function enterMatch(first) {
  byId("match").hidden = false;
  match = new MatchScreen(deal, first, socket);
  showTab("result");
  render();
  match.board.camera.update(); // The stage has its size only now.
  if (!first.claims.length && !first.is_over) playSound("go");
  byId("stage").focus({ preventScroll: true });
}

function leaveMatch() {
  replay?.pause();
  match = replay = undefined;
  byId("factor").hidden = true;
  wantsLobby = false;
  showRewards(null);
}

/** @param {keyof typeof errors} kind @param {string} words */
function showError(kind, words) {
  errors[kind] = words;
  byId("trouble").textContent = errors.socket || errors.request;
}

function render() {
  if (!lobby) return;
  const isOver = Boolean(match?.player.state.is_over);
  const shown = match ? "match" : lobby.phase === "lobby" ? "lobby" : "countdown";
  for (const id of ["lobby", "countdown", "match"]) byId(id).hidden = id !== shown;
  document.body.dataset.shows = isOver ? "result" : shown;
  document.body.classList.toggle("game", shown === "match");
  colourSeats(match?.deal.players ?? lobby.players);
  document.title = `${settingsText(welcome, lobby.settings)} · Brawl · Gridwit`;
  const words = match && lobby.phase === "lobby" ? "The host is setting up the next game." : lobby.notice;
  for (const notice of document.querySelectorAll(".notice")) notice.textContent = words;
  byId("rules").textContent = genreOf(welcome, lobby.settings).rules;
  byId("time").hidden = !match;
  byId("left").hidden = !match || isOver;
  for (const row of reactionRows) row.toggleAttribute("hidden", !lobby.can.includes("react"));
  byId("result").hidden = !isOver;
  byId("recap").hidden = byId("review").hidden = !replay;
  if (!replay) byId("reason").hidden = true;
  updateLeaveDialog(lobby, match?.player);
  if (match && isOver) showResult(lobby, match.deal, match.player.state);
}

const showHelp = () => openDialog(find("#help", HTMLDialogElement));
for (const each of document.querySelectorAll("[data-action=help]")) each.addEventListener("click", showHelp);
find("[data-action=menu]", HTMLElement).onclick = openMenu;
for (const tab of byId("tabs").querySelectorAll("button")) {
  tab.onclick = () => {
    replay?.showEnd();
    showTab(tab.value);
  };
}
for (const id of ["help", "leaving", "menu"]) byId(id).onclose = () => match?.player.isPlaying && byId("stage").focus();
connectLeaveButton(() => Boolean(match?.player.isPlaying), send);
byId("rematch").onclick = () => send({ type: "rematch" });
byId("to-lobby").onclick = () => {
  wantsLobby = true;
  if (lobby?.phase === "lobby") listeners.lobby?.(lobby);
  else send({ type: "lobby" });
};
document.addEventListener("keydown", (event) => {
  if (isTaken(event)) return;
  if (match?.key(event)) event.preventDefault();
  else if (event.key === "?") showHelp();
});
ringWhenTabbedTo(byId("stage"));
setInterval(() => (match ?? lobbyScreen).tick(), TICK_MS);
