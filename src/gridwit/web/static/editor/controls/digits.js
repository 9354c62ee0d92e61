// Typing a grid of digits straight through, and the switch to drawing regions and cages.

import { digitInput } from "../../input/digits.js";
import { html } from "../../util/dom.js";
import { CURSOR_HELP } from "../cursor.js";
import { areaTool, CAGES, REGIONS } from "./areas.js";

/** @import { Recogniser } from "../../input/pointer.js" */
/** @import { EditControls, EditingBoard } from "../board.js" */

const FIGURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const ADVICE = {
  Regions: "Drag through the cells of each region.",
  Cages: "Drag through a cage, then type its sum. Hold or Shift-click for a cage of one.",
};

/** @param {EditingBoard} board @param {HTMLElement} pad @returns {EditControls} */
export function digitControls(board, pad) {
  const { cursor } = board;
  const signs = board.sheet.slots[0][1].slice(1);
  const kinds = /** @type {const} */ ([
    ["Regions", "jigsaw", REGIONS],
    ["Cages", "killer", CAGES],
  ]).filter(([, name]) => board.draft.switches.includes(name));
  const digits = digitInput({
    pick: (cell) => cursor.moveTo(cell),
    move: (arrow, { ctrl }) => !ctrl && cursor.move(arrow),
    type: (digit, { ctrl }) => !ctrl && signs.includes(`${digit}`) && cursor.type(`${digit}`),
  });
  /** @type {Recogniser} From 10 up, a digit is typed as its letter. */
  const typing = {
    ...digits,
    key(event) {
      const letter = event.key.toUpperCase();
      if (!/^[A-G]$/.test(letter) || !signs.includes(letter) || event.ctrlKey || event.metaKey)
        return digits.key(event);
      cursor.type(letter);
      return true;
    },
  };
  let current = typing;

  /** @param {string} chosen */
  function choose(chosen) {
    const [name, , kind] = kinds.find(([each]) => each === chosen) ?? [];
    const tool = kind && areaTool(board, kind);
    current = tool ? tool.input : typing;
    const modes = ["Digits", ...kinds.map(([each]) => each)].map((each) =>
      Object.assign(
        board.button(each, () => choose(each)),
        { ariaPressed: `${each === chosen}` },
      ),
    );
    const keys = tool
      ? (kind === CAGES ? FIGURES : []).map((figure) => board.button(`${figure}`, () => tool.type(figure)))
      : signs.map((sign) => board.button(`${Number.parseInt(sign, 36)}`, () => cursor.type(sign)));
    const others = !tool ? cursor.buttons() : kind === CAGES ? [board.button("Erase", () => tool.type(null))] : [];
    pad.replaceChildren(
      ...(kinds.length
        ? [html("div", { class: "segments", role: "group", "aria-label": "What to draw" }, ...modes)]
        : []),
      html("div", { class: "keypad" }, ...keys),
      html("div", { class: "strip" }, ...others),
      ...(name ? [html("p", { class: "advice" }, ADVICE[name])] : []),
    );
  }

  choose("Digits");
  return {
    hint: "Type straight through, row by row. Space skips a cell.",
    help: [[`${signs[0]} to ${signs.at(-1)}`, "Write a clue and move on"], ...CURSOR_HELP],
    inputFor: () => ({
      tap: (press) => current.tap(press),
      hold: (press) => current.hold?.(press) ?? false,
      drag: (press) => current.drag?.(press) ?? null,
      key: (event) => current.key(event),
    }),
  };
}
