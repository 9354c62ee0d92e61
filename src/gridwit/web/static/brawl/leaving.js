// The header's Leave button. During a match it asks first, and may offer to give up.

import { byId, find, openDialog } from "../util/dom.js";

/** @import { LocalPlayer } from "./local-player.js" */

const dialog = find("#leaving", HTMLDialogElement);

/** @param {() => boolean} isPlaying @param {(message: Api.ClientMessage) => void} send */
export function connectLeaveButton(isPlaying, send) {
  byId("give-up").onclick = () => send({ type: "give_up" });
  byId("leave").onclick = (event) => {
    if (!isPlaying()) return;
    event.preventDefault();
    openDialog(dialog);
  };
}

/** @param {Api.LobbyMessage} lobby @param {LocalPlayer | undefined} player */
export function updateLeaveDialog({ can }, player) {
  if (!player?.isPlaying) return dialog.close();
  const { scores } = player.state;
  const own = scores[player.deal.seat ?? 0];
  const isAhead = player.deal.players.some(({ skill }, seat) => !skill && scores[seat] < own);
  const isWinning = isAhead || (own > 0 && own === Math.max(...scores));
  byId("give-up").hidden = byId("giving-up").hidden = isWinning || !can.includes("give_up");
}
