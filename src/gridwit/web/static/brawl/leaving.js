// The header's way out of a room. During a match it asks first, and may offer to give up.

import { byId, find, openSheet } from "../util/dom.js";

/** @import { Hand } from "./local-player.js" */

const sheet = find("#leaving", HTMLDialogElement);

/** @param {() => boolean} isPlaying @param {(message: Api.ClientMessage) => void} ask */
export function offerWayOut(isPlaying, ask) {
  byId("give-up").onclick = () => ask({ type: "give_up" });
  byId("leave").onclick = (event) => {
    if (!isPlaying()) return;
    event.preventDefault();
    openSheet(sheet);
  };
}

/** @param {Api.LobbyMessage} lobby @param {Hand | undefined} hand */
export function showWayOut({ can }, hand) {
  if (!hand?.isPlaying) return sheet.close();
  const { scores } = hand.state;
  const own = scores[hand.deal.seat ?? 0];
  const isAhead = hand.deal.players.some(({ skill }, seat) => !skill && scores[seat] < own);
  const isWinning = isAhead || (own > 0 && own === Math.max(...scores));
  byId("give-up").hidden = byId("giving-up").hidden = isWinning || !can.includes("give_up");
}
