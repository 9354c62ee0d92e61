// Filling cells and crossing them out.

import { CellInput } from "../../input/cells.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { PlayBoard } from "../board.js" */

const [EMPTY, FILLED] = [0b01, 0b10];
const [FILL, CROSS] = ["Fill", "Cross"];

export default class CellControls {
  tools = [FILL, CROSS];
  whatIfPrompt = "Fill or cross out the cell that you want to try.";
  /** @type {import("../../util/dom.js").Help} */
  help = {
    "Mouse or touch": [
      ["Tap", "Fill a cell, or clear it"],
      ["Drag", "The same along one line. Marked cells stay as they are"],
      ["Right click, Shift or a long press", "The other tool"],
      ["Drag the clues", "Move a zoomed board"],
    ],
    Keyboard: [
      ["Arrows", "Move"],
      ["Space or Enter", "Fill a cell, or clear it"],
      ["C", "Cross it out"],
      ["Shift + arrow", "Carry a fill or a cross on"],
    ],
  };

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    this.input = new CellInput(board.view, this);
  }

  /** @param {Site} cell @param {boolean} isOther */
  tap(cell, isOther) {
    if (this.#isFree(cell)) this.board.moves.toggle(cell, this.#maskFor(isOther));
  }

  /** It marks the open cells. If there are none, and it starts on the player's own mark, it clears.
   * @param {Site} first @param {boolean} isOther @returns {(cells: Site[]) => void} */
  stroke(first, isOther) {
    const [{ moves }, mask] = [this.board, this.#maskFor(isOther)];
    return (line) => {
      moves.discard();
      const cells = line.filter((cell) => this.#isFree(cell));
      const isMarked = (/** @type {Site} */ cell) => moves.maskAt(cell) === mask && !moves.isSettled(cell);
      const open = cells.filter((cell) => !moves.isDecided(cell));
      if (isMarked(first) && !open.length) for (const cell of cells.filter(isMarked)) moves.mark(cell, null);
      else for (const cell of line.length > 1 ? open : cells) moves.mark(cell, mask);
    };
  }

  /** @param {Site} cell @param {Site | undefined} from */
  move(cell, from) {
    const { moves } = this.board;
    if (from && from !== cell && this.#isFree(cell))
      moves.mark(cell, moves.isDecided(from) ? moves.maskAt(from) : null);
    this.board.moveCursor(cell);
  }

  /** @param {Site} cell @param {boolean} isCross */
  type(cell, isCross) {
    if (this.#isFree(cell)) this.board.moves.toggle(cell, isCross ? EMPTY : FILLED);
    this.board.moveCursor(cell);
  }

  /** Not if it is given as empty. @param {Site} cell */
  #isFree({ index }) {
    return this.board.view.scene.opening[index] !== EMPTY;
  }

  /** @param {boolean} isOther */
  #maskFor(isOther) {
    return isOther === (this.board.tools.current === CROSS) ? FILLED : EMPTY;
  }
}
