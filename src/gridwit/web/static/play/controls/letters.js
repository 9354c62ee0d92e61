// Writing letters in pen or pencil, and asking for them to be checked or revealed.

import { middleOf } from "../../board/scene.js";
import { LETTER_KEYS, LetterInput } from "../../input/letters.js";
import { location } from "../../util/browser.js";
import { announce, button, find } from "../../util/dom.js";
import { getStored, setStored } from "../../util/storage.js";
import { askPlayer } from "../confirm.js";

/** @import { Place, Site } from "../../board/scene.js" */
/** @import { Offer, Writer } from "../../input/letters.js" */
/** @import { PlayBoard } from "../board.js" */
/** @import { Game } from "../game.js" */

const [PEN, PENCIL] = ["Pen", "Pencil"];
const [STATUS, LAST_CLUE] = ["status", "last-clue"];
/** As `genres/crossword/board.py` numbers them. */
const STATUSES = { pencil: 1, right: 3, revealed: 4 };
const REVEALING_ALL = {
  text: "This fills in every answer and ends the game.",
  yes: "Reveal it all",
  no: "Keep solving",
  may_be_remembered: false,
};

/** @implements {Writer} */
export default class LetterControls {
  tools = [PEN, PENCIL];
  whatIfPrompt = "";
  shortcuts = {
    "ctrl+z": "undo",
    "ctrl+shift+z": "redo",
    "ctrl+y": "redo",
    ".": "tool",
    "+": "zoom-in",
    "=": "zoom-in",
    "-": "zoom-out",
    "?": "help",
  };
  /** @type {import("../../util/dom.js").Help} */
  help = {
    Touch: [
      ["Tap a square", "Go there; tap again to switch direction"],
      ["‹ and ›", "The previous and the next unfinished clue"],
      ["More", "All the clues, a rebus, checks and undo"],
      ["Pinch", "Zoom"],
    ],
    Keyboard: [...LETTER_KEYS, ["Full stop", "Pen or pencil"], ["Ctrl + Z, Ctrl + Y", "Undo, redo"], ["+, −", "Zoom"]],
  };
  lastKey = { sign: PENCIL, name: PENCIL, act: () => this.board.tools.next(), isWide: true };

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    this.game = /** @type {Game} */ (board.moves.target);
    this.canCheck = !document.getElementById("unchecked");
    this.letters = new LetterInput(board.camera, board.pad, this);
    this.input = this.letters.input;
    this.finisher = button("I have finished", { class: "primary finisher", hidden: "" }, () => this.#finish());
    find("#panel", HTMLElement).prepend(this.finisher);
    find(".toolbar", HTMLElement).prepend(
      button(PENCIL, { "aria-label": PENCIL }, this.lastKey.act),
      button("Rebus", {}, () => this.letters.askForRebus()),
      button(this.canCheck ? "Check…" : "More…", {}, () => this.letters.offerTools()),
    );
    const { cursor } = this.letters;
    const last = getStored(LAST_CLUE, { game: "", clue: 0 });
    const unfinished = cursor.clues.findIndex((_, clue) => !cursor.isFull(clue));
    cursor.open(Math.max(0, last.game === location.pathname ? last.clue : unfinished));
    if (last.game !== location.pathname) requestAnimationFrame(() => this.letters.showNotes());
  }

  /** @param {Site} cell @param {string} name */
  noteAt(cell, name) {
    return this.board.moves.noteAt(cell, name);
  }

  /** @param {Site} cell */
  isLocked(cell) {
    return [STATUSES.right, STATUSES.revealed].includes(this.noteAt(cell, STATUS));
  }

  /** @param {Site} cell @param {[string, number][]} notes @param {string} text */
  write(cell, notes, text) {
    const { moves, tools } = this.board;
    for (const [name, value] of notes) moves.note(cell, name, value);
    moves.note(cell, STATUS, text && tools.current === PENCIL ? STATUSES.pencil : 0);
  }

  onMove() {
    this.board.moves.commit();
    setStored(LAST_CLUE, { game: location.pathname, clue: this.letters.cursor.clue });
    this.board.onCursor(middleOf(this.letters.siteAt(this.letters.cursor.cell)));
  }

  enter() {
    this.letters.next(1);
  }

  offers() {
    const { game, letters } = this;
    const { cell, run, cells } = letters.cursor;
    /** @type {[string, Place[]][]} */
    const reaches = [
      ["Letter", [cell]],
      ["Answer", run],
      ["Grid", cells],
    ];
    /** @param {"compare" | "reveal"} kind @param {string} verb @returns {Offer[]} */
    const row = (kind, verb) =>
      reaches.map(([label, places]) => [
        label,
        () => this.#compare(kind, places),
        `${verb} the ${label.toLowerCase()}`,
      ]);
    /** @type {Offer[]} */
    const history = [
      ["Undo", () => game.send({ kind: "undo" })],
      ["Redo", () => game.send({ kind: "redo" })],
    ];
    const checks = {
      "Check (recorded as help)": row("compare", "Check"),
      "Reveal (recorded as help)": row("reveal", "Reveal"),
    };
    return { ...(this.canCheck && checks), "Your last letter": history };
  }

  refresh() {
    const { letters, board } = this;
    letters.cursor.follow();
    letters.show();
    this.finisher.hidden = this.canCheck || !letters.cursor.cells.every((cell) => letters.textAt(cell));
    for (const each of document.querySelectorAll(`#controls [aria-label=${PENCIL}]`)) {
      each.setAttribute("aria-pressed", `${board.tools.current === PENCIL}`);
    }
  }

  /** @param {"compare" | "reveal"} kind @param {Place[]} places */
  async #compare(kind, places) {
    const { letters, game } = this;
    if (kind === "reveal" && places === letters.cursor.cells && (await askPlayer(REVEALING_ALL)) === "no") return;
    if (!(await game.send({ kind, cells: places.map(([x, y]) => [x, y]) })) || game.state.result) return;
    const wrong = places.filter((cell) => letters.textAt(cell) && !letters.cursor.squares.isLocked(cell));
    announce(
      kind === "reveal"
        ? letters.cursor.run.map((cell) => letters.textAt(cell) || "blank").join(" ")
        : `${wrong.length} wrong.`,
    );
  }

  /** With no solution to go by, the solver has the last word. */
  #finish() {
    const { letters, board } = this;
    const open = letters.cursor.cells.find((cell) => !(`${cell}` in letters.sheet.givens));
    if (open) board.moves.note(letters.siteAt(open), "finished", 1);
    board.moves.commit();
  }
}
