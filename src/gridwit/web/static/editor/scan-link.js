// The puzzle that the editor's address names, and the scan to which its changes go back.

import { editOf, keepEdit, originIn } from "../scan/edited.js";
import { history, location } from "../util/browser.js";
import { byId, find, setText } from "../util/dom.js";

const query = new URLSearchParams(location.search);
const origin = originIn(query);
/** @type {{id: symbol | undefined, spelling: string} | null} The draft that is the scan's puzzle. */
let scanned = null;

if (origin) find("#to-scan", HTMLAnchorElement).href = origin.address;

/** A linked puzzle becomes a draft of its own. A reload then keeps the changes to it.
 * @param {import("./board.js").EditingBoard} board */
export async function openLinked(board) {
  const puzzle = query.get("puzzle");
  const linked = puzzle ?? (origin && editOf(origin.path)?.spelling);
  if (linked) await board.paste(linked);
  if (origin && linked) {
    scanned = { id: board.draft.id, spelling: board.spelling };
    if (puzzle) keepEdit(origin.path, board.spelling, true);
  }
  query.delete("puzzle");
  history.replaceState(null, "", origin ? `?${query}` : location.pathname);
  updateScan(board);
}

/** Called after each change. @param {import("./board.js").EditingBoard} board */
export function updateScan({ draft, spelling }) {
  if (!origin || !scanned) return;
  const isScanned = draft.id === scanned.id;
  const note = isScanned
    ? "Your changes go into the scan."
    : "This is another draft. The scan’s puzzle stays as it is.";
  setText(byId("scan-note"), note);
  if (!isScanned || spelling === scanned.spelling) return;
  scanned.spelling = spelling;
  keepEdit(origin.path, spelling);
}
