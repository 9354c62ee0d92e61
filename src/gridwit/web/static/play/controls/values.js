// For a genre with no input family of its own: a tap steps a place through its look's cycle.

import { valuesIn } from "../../board/scene.js";
import { placeTowards, valueInput } from "../../input/values.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { PlayBoard } from "../board.js" */

const [MARK, ERASE] = ["Mark", "Erase"];

export default class ValueControls {
  tools = [MARK, ERASE];
  whatIfPrompt = "Tap the place that you want to try, or type its value.";
  /** @type {import("../../util/dom.js").Help} */
  help = {
    "Mouse or touch": [
      ["Tap", "The next value"],
      ["Right click", "Erase"],
    ],
    Keyboard: [
      ["Arrows", "Move"],
      ["Enter", "The next value"],
      ["1 to 9", "The first value, the second, and so on"],
      ["Backspace, Delete", "Erase"],
    ],
  };

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    this.input = valueInput(board.view.sites, this);
    this.cursor = board.view.sites.all[0];
  }

  /** @param {Site | undefined} site @param {boolean} isErasing */
  pick(site, isErasing) {
    const { moves, tools } = this.board;
    this.cursor = site ?? this.cursor;
    if (!site || this.#isGiven(site)) return;
    if (isErasing || tools.current === ERASE) moves.mark(site, null);
    else moves.step(site);
  }

  /** @param {number[]} arrow */
  move(arrow) {
    this.cursor = placeTowards(this.board.view.sites, this.cursor, arrow);
    this.board.moveCursor(this.cursor);
  }

  /** @param {number} index */
  choose(index) {
    const mask = this.cursor.look.cycle[index];
    return Boolean(mask) && this.#edit(() => this.board.moves.mark(this.cursor, mask));
  }

  cycle() {
    return this.#edit(() => this.board.moves.step(this.cursor));
  }

  erase() {
    return this.#edit(() => this.board.moves.mark(this.cursor, null));
  }

  /** False if the cursor is on a given. @param {() => void} change */
  #edit(change) {
    if (this.#isGiven(this.cursor)) return false;
    change();
    this.board.moveCursor(this.cursor);
    return true;
  }

  /** @param {Site} site */
  #isGiven({ index }) {
    return valuesIn(this.board.view.scene.opening[index]).length === 1;
  }
}
