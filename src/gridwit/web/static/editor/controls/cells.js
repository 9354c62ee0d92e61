// Drawing a picture cell by cell, or tracing one from a file, an emoji or a letter.

import { digitInput } from "../../input/digits.js";
import { button, html, setText } from "../../util/dom.js";
import { lettering, traced } from "../tracing.js";

/** @import { Place } from "../../board/scene.js" */
/** @import { EditControls, EditingBoard } from "../board.js" */
/** @import { Source } from "../tracing.js" */

const FILLED = "x";

/** The last thing traced, which is traced again when the size changes unless it has been drawn on.
 * @type {{source: Source, clues: string, sizes: Set<object>} | null} */
let latest = null;

/** @param {EditingBoard} board */
const cluesOf = (board) => `${[...board.draft.clues.keys()].sort()}`;

/** @param {EditingBoard} board @param {Source} source @param {Set<object>} sizes  The sheets that it has been on. */
function trace(board, source, sizes = new Set()) {
  const cells = traced(source, board.draft);
  if (!cells) return false;
  const outside = [...board.draft.clues.keys()].map((key) => key.split(",").map(Number));
  for (const at of outside) board.write(at, "");
  for (const { at, index } of board.view.sites.all) board.write(at, cells[index] ? FILLED : "");
  board.commit();
  latest = { source, clues: cluesOf(board), sizes: sizes.add(board.sheet) };
  return true;
}

/** @param {EditingBoard} board @param {HTMLElement} pad */
function offerTracing(board, pad) {
  const trouble = html("p", { class: "refusal", role: "alert" });
  const use = (/** @type {Source} */ source) =>
    setText(trouble, trace(board, source) ? "" : "There is nothing in that to draw.");
  const file = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", hidden: true });
  file.onchange = async () => {
    const [picture] = file.files ?? [];
    if (picture)
      await createImageBitmap(picture).then(use, () => setText(trouble, "That picture could not be opened."));
    file.value = "";
  };
  const label = "An emoji or a letter";
  const words = Object.assign(document.createElement("input"), { placeholder: label, ariaLabel: label, maxLength: 12 });
  words.className = "field";
  words.oninput = () => words.value.trim() && use(lettering(words.value.trim()));
  const invert = board.button("Invert", () => {
    for (const { at } of board.view.sites.all) board.write(at, board.signAt(at) ? "" : FILLED);
  });
  const choose = button("Picture…", {}, () => file.click());
  pad.replaceChildren(html("div", { class: "strip tracing" }, words, choose, invert), file, trouble);
}

/** @param {EditingBoard} board @param {HTMLElement} pad @returns {EditControls} */
export function cellControls(board, pad) {
  const { cursor } = board;
  offerTracing(board, pad);
  queueMicrotask(() => {
    const isNewSize = latest && !latest.sizes.has(board.sheet);
    if (latest && isNewSize && latest.clues === cluesOf(board)) trace(board, latest.source, latest.sizes);
  });
  /** @param {Place} cell @param {boolean} isFilled */
  const draw = (cell, isFilled = !board.signAt(cell)) => {
    if (!board.signsAt(cell).length) return isFilled;
    cursor.moveTo(cell);
    board.write(cell, isFilled ? FILLED : "");
    return isFilled;
  };
  const input = digitInput({
    pick: (cell) => draw(cell),
    sweep: () => {
      /** @type {boolean | undefined} */
      let isFilled;
      return (cell) => (isFilled = draw(cell, isFilled));
    },
    move: ([dx, dy], { shift }) => {
      const { at } = cursor;
      cursor.moveTo([at[0] + dx, at[1] + dy]);
      if (shift) draw(cursor.at, Boolean(board.signAt(at)));
    },
    type: () => false,
  });
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (event.key === " ") draw(cursor.at);
    return event.key === " " || input.key(event);
  };
  return {
    hint: "Draw a picture, or start from an emoji, a letter or a picture of your own.",
    help: [
      ["Click or drag", "Fill cells, or empty them"],
      ["Arrows", "Move; with Shift, carry on what is under the cursor"],
      ["Space", "Fill or empty a cell"],
      ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
    ],
    inputFor: () => ({ ...input, key }),
  };
}
