// The dialog that lists a genre's drafts, to open or delete one.

import { BoardView } from "../board/view.js";
import { byId, find, openDialog, setText, whenVisible } from "../util/dom.js";
import { readDraft, sheetFor, valuesOn } from "./draft.js";

/** @import { EditingBoard } from "./board.js" */
/** @import { SavedDrafts } from "./saved.js" */

const dialog = find("#drafts", HTMLDialogElement);
const list = find("ul", HTMLElement, dialog);
const template = find("template", HTMLTemplateElement, dialog);
const refusal = byId("drafts-refusal");
const refuse = (/** @type {Error} */ error) => setText(refusal, error.message);

/** @param {EditingBoard} board @param {SavedDrafts} saved */
export function showDrafts(board, saved) {
  setText(refusal, "");
  const spellings = [...new Set(saved.all)].filter((each) => each !== board.spelling || board.draft.clues.size);
  list.replaceChildren(...spellings.map((spelling) => cardFor(spelling, board, saved)));
  openDialog(dialog);
}

/** @param {string} spelling @param {EditingBoard} board @param {SavedDrafts} saved */
function cardFor(spelling, board, saved) {
  const card = find("li", HTMLElement, document.importNode(template.content, true));
  const part = (/** @type {string} */ selector) => find(selector, HTMLElement, card);
  const [open, deleteButton, confirmButton] = [".open", ".plain", ".danger"].map(part);
  if (spelling === board.spelling) open.ariaCurrent = "true";
  const reopen = async () => {
    if (spelling !== board.spelling) await board.paste(spelling);
    dialog.close();
    board.element.focus({ preventScroll: true });
  };
  const discard = async () => {
    if (spelling === board.spelling) await board.startBlank();
    saved.delete(spelling);
    card.remove();
    find("form button", HTMLElement, dialog).focus();
  };
  open.onclick = () => reopen().catch(refuse);
  deleteButton.onclick = () => (confirmButton.hidden = !confirmButton.hidden);
  confirmButton.onclick = () => discard().catch(refuse);
  // The server reads each draft, so only the visible ones are requested.
  whenVisible(card, () => draw(card, board.options.genre, spelling).catch(refuse));
  return card;
}

/** @param {HTMLElement} card @param {string} genre @param {string} spelling */
async function draw(card, genre, spelling) {
  const draft = await readDraft(genre, spelling);
  const sheet = await sheetFor(genre, draft);
  const view = new BoardView(find(".editing > svg", SVGSVGElement, card), sheet.scene);
  view.show({ position: valuesOn(sheet, draft.clues).map((value) => 1 << value) });
  const filled = draft.clues.size ? `${draft.clues.size} filled` : "empty";
  setText(find(".caption", HTMLElement, card), `${draft.width} × ${draft.height}, ${filled}`);
}
