// Drawing lines and crosses from dot to dot, and shading cells.

import { LineInput } from "../../input/lines.js";

/** @import { Place, Site } from "../../board/scene.js" */
/** @import { Press } from "../../input/pointer.js" */
/** @import { Target } from "../../input/spans.js" */
/** @import { PlayBoard } from "../board.js" */

const [BLANK, LINE] = [0b01, 0b10];
const [LINES, CROSSES, SHADE] = ["Line", "Cross", "Shade"];
const [INSIDE, OUTSIDE] = [1, 2];

export default class LineControls {
  tools = [LINES, CROSSES, SHADE];
  whatIfPrompt = "Draw the line, or the cross, that you want to try.";
  /** @type {import("../../util/dom.js").Help} */
  help = {
    Mouse: [
      ["Click or drag", "Draw or erase lines"],
      ["Right click or drag", "Cross edges out"],
      ["Shift + click or drag", "Shade cells: inside, outside, clear"],
    ],
    Touch: [
      ["Drag", "Draw or erase lines"],
      ["Tap", "Line, cross, empty"],
      ["Long press", "Shade a cell"],
    ],
    Keyboard: [
      ["Arrows", "Move between dots"],
      ["Shift + arrow", "Draw or erase a line"],
      ["Ctrl or Alt + arrow", "Cross an edge out"],
      ["S", "Shade the cell below and right of the dot"],
    ],
  };
  /** @type {Site | undefined} */
  #hovered;

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    /** @type {LineInput} */
    this.input = new LineInput(board.view.sites, this);
  }

  /** @param {Target} target @param {boolean} isCross @param {boolean} isTouch */
  tap({ near: [edge] }, isCross, isTouch) {
    const { moves, tools } = this.board;
    if (!edge) return;
    if (isTouch && tools.current === LINES) return moves.step(edge);
    moves.toggle(edge, this.#maskFor(isCross));
    moves.setCycle(edge);
  }

  /** The first edge decides whether the whole drag draws or erases.
   * @param {boolean} isCross @returns {(edges: Site[]) => void} */
  stroke(isCross) {
    const [{ moves }, mask] = [this.board, this.#maskFor(isCross)];
    let [doneCount, isErasing] = [0, false];
    return (edges) => {
      for (const edge of edges.slice(doneCount)) {
        if (!doneCount++) isErasing = moves.maskAt(edge) === mask && !moves.isSettled(edge);
        if (!isErasing) moves.mark(edge, mask);
        else if (moves.maskAt(edge) === mask) moves.mark(edge, null);
      }
    };
  }

  /** @param {Target | null} target */
  hover(target) {
    const edge = this.board.tools.current === SHADE ? undefined : target?.near[0];
    if (edge === this.#hovered) return;
    this.#hovered = edge;
    this.refresh();
  }

  /** @param {string} action @param {Site | undefined} edge */
  arrow(action, edge) {
    if (edge && action !== "move") this.board.moves.toggle(edge, action === "cross" ? BLANK : LINE);
    this.board.moveCursor(this.input.cursor);
  }

  /** @param {string} letter */
  letter(letter) {
    if (letter === "s") this.shade(this.input.cursor.at.slice(0, 2), false);
    return letter === "s";
  }

  /** @param {Press} press */
  isShading(press) {
    return press.shift || this.board.tools.current === SHADE;
  }

  /** @param {Place} at @param {boolean} isBackwards */
  shade(at, isBackwards) {
    const { moves, view } = this.board;
    const cell = view.sites.at(at);
    if (!cell) return;
    moves.note(cell, "shade", (moves.noteAt(cell, "shade") + (isBackwards ? OUTSIDE : INSIDE)) % 3);
    moves.setCycle(cell);
  }

  /** @param {Place} start @param {boolean} isBackwards @returns {((at: Place) => void) | null} */
  shadeAlong(start, isBackwards) {
    const { moves, view } = this.board;
    const first = view.sites.at(start);
    if (!first) return null;
    this.shade(start, isBackwards);
    moves.setCycle();
    const shade = moves.noteAt(first, "shade");
    return (at) => {
      for (const cell of view.sites.among([at])) moves.note(cell, "shade", shade);
    };
  }

  refresh() {
    const { view, moves } = this.board;
    const at = this.#hovered?.at;
    const curve =
      at && moves.target.state.judgement.curves.find((edges) => edges.some((edge) => `${edge}` === `${at}`));
    view.light("hover", curve ?? (at ? [at] : []));
  }

  /** @param {boolean} isCross */
  #maskFor(isCross) {
    return isCross === (this.board.tools.current === CROSSES) ? LINE : BLANK;
  }
}
