// Who won, the running tally, and the buttons for a rematch or the lobby.

import { byId, find } from "../util/dom.js";
import { offerSound } from "../util/sound.js";
import { counted, listed } from "../util/text.js";
import { displayName } from "./text.js";

const RANKS = ["1st", "2nd", "3rd", "4th"];

/** @param {Api.DealMessage} deal @param {Api.ViewMessage} view */
function outcome({ players, seat: own }, { scores }) {
  const [best, second] = scores.toSorted((one, other) => other - one);
  const winners = [...scores.keys()].filter((seat) => scores[seat] === best);
  const names = listed(winners.map((seat) => (seat === own ? "You" : displayName(players[seat]))));
  if (!best) return "Nobody scored";
  if (winners.length > 1) return `${names} share the win`;
  return `${names} ${winners[0] === own ? "win" : "wins"} by ${best - second}`;
}

/** How the match went for this player. @param {Api.DealMessage} deal @param {Api.ViewMessage} view */
function record({ seat: own }, { scores, claims, misses }) {
  if (own === null || !scores.some(Boolean)) return "";
  const rank = RANKS[scores.filter((score) => score > scores[own]).length];
  const rightCount = claims.filter(({ seat }) => seat === own).length;
  return `You came ${rank}, with ${counted(rightCount, "right claim")} and ${counted(misses.length, "slip")}.`;
}

/** @param {Api.LobbyMessage} lobby @param {Api.DealMessage} deal @param {Api.ViewMessage} view */
export function showResult({ players, you, can, phase }, deal, view) {
  const { resigned } = view;
  const quitter = resigned !== null && (resigned === deal.seat ? "You" : displayName(deal.players[resigned]));
  byId("headline").textContent = quitter ? `${quitter} gave up` : outcome(deal, view);
  byId("record").textContent = quitter ? `${outcome(deal, view)}, with the board unfinished.` : record(deal, view);
  offerSound(byId("result"));
  const winners = players.filter(({ wins }) => wins).sort((one, other) => other.wins - one.wins);
  const tally = winners.map((player) => `${displayName(player)} ${player.wins}`);
  byId("tally").textContent = tally.length ? `Wins so far: ${tally.join(" · ")}` : "";
  const rematch = find("#rematch", HTMLButtonElement);
  const people = players.filter(({ skill, is_present }) => is_present && !skill);
  const readyCount = people.filter(({ wants_rematch }) => wants_rematch).length;
  rematch.hidden = !can.includes("rematch");
  rematch.disabled = you !== null && players[you].wants_rematch;
  const words = rematch.disabled ? "Waiting" : "Rematch";
  rematch.textContent = readyCount ? `${words} · ${readyCount} of ${people.length} ready` : words;
  byId("to-lobby").hidden = !can.includes("lobby") && phase !== "lobby";
  byId("to-lobby").textContent = phase === "lobby" ? "Back to the room" : "Change the game";
  byId("to-lobby").classList.toggle("primary", phase === "lobby");
}

/** On a phone the result, the graph and the review take turns. @param {string} name */
export function showTab(name) {
  byId("side").dataset.tab = name;
  byId("side").scrollTop = 0;
  for (const tab of byId("tabs").querySelectorAll("button")) tab.ariaPressed = `${tab.value === name}`;
}
