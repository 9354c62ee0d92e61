// Claiming whole answers. Typed letters stay private until Enter claims them.

import { noteKey } from "../../board/scene.js";
import { LETTER, LETTER_KEYS, LetterInput } from "../../input/letters.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Writer } from "../../input/letters.js" */
/** @import { ControlsContext, Controls } from "./controls.js" */

/** @implements {Controls} @implements {Writer} */
export class LetterControls {
  /** @type {string[]} */
  tools = [];
  advice = "This one is taken. Pick another clue.";
  /** @type {Controls["help"]} */
  help = {
    Touch: [
      ["A square or a clue", "Work on that answer, which reserves it"],
      ["Its letters, then Claim", "Claim it"],
    ],
    Keyboard: [["Enter", "Claim the answer"], ...LETTER_KEYS],
  };
  lastKey = { sign: "Claim", name: "Claim", act: () => this.enter(), isWide: true };
  /** Whether the highlighted answer was open when last drawn. */
  #wasOpen = true;

  /** @param {ControlsContext} context */
  constructor({ player, pad }) {
    this.player = player;
    this.sites = player.board.view.sites;
    this.letters = new LetterInput(player.board.camera, pad, this);
    this.input = this.letters.input;
    this.letters.cursor.open(player.selected?.index ?? Number(Object.keys(player.state.open)[0] ?? 0));
    this.onMove();
  }

  /** @param {Site} cell @param {string} name */
  noteAt(cell, name) {
    return this.isLocked(cell)
      ? (this.player.state.notes?.[noteKey(name, cell.at)] ?? 0)
      : this.player.noteAt(cell, name);
  }

  /** @param {Site} cell */
  isLocked(cell) {
    return noteKey(LETTER, cell.at) in (this.player.state.notes ?? {});
  }

  /** @param {Site} cell @param {[string, number][]} notes */
  write(cell, notes) {
    for (const [name, value] of notes) this.player.note(cell, name, value);
  }

  onMove() {
    const { clue } = this.letters.cursor;
    this.#wasOpen = !this.isDone(clue);
    this.player.select(this.sites.all[clue]);
  }

  enter() {
    const { player, letters } = this;
    letters.finish();
    const texts = letters.cursor.run.map((cell) => letters.textAt(cell));
    if (!player.prizeAt(player.selected)) letters.next(1);
    else if (texts.every(Boolean)) player.claimLetters(texts);
    else player.onRefuse("Fill in the whole answer first.");
    // If the claim is wrong, the next try starts from the beginning.
    letters.cursor.open(letters.cursor.clue);
    letters.show();
  }

  /** @param {number} clue */
  isDone(clue) {
    return !this.player.state.open[clue];
  }

  /** @param {number} clue */
  badgeOf(clue) {
    return `${this.player.state.open[clue]?.worth ?? ""}`;
  }

  /** Once an answer is won, the next one is up. */
  refresh() {
    const { letters, player } = this;
    if (player.isPlaying && this.#wasOpen && this.isDone(letters.cursor.clue)) letters.next(1);
    else letters.show();
  }
}
