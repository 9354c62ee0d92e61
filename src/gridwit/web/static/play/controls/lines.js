// Drawing lines and crosses from dot to dot, shading cells, and marking their corners.

import { LineInput } from "../../input/lines.js";
import { cellAt } from "../../input/pointer.js";

/** @import { Place, Point, Site } from "../../board/scene.js" */
/** @import { Press } from "../../input/pointer.js" */
/** @import { Target } from "../../input/spans.js" */
/** @import { PlayBoard } from "../board.js" */

const [BLANK, LINE] = [0b01, 0b10];
const [LINES, CROSSES, SHADE, CORNER] = ["Line", "Cross", "Shade", "Corner"];
/** In the order in which taps go through them: inside, outside. */
const SIDES = [0, 0b10, 0b01];
/** Likewise: exactly one line, at least one, at most one, two or none. */
const COUNTS = [0, 0b010, 0b110, 0b011, 0b101];
/** Where each key lies from the middle of a number pad. @type {Record<string, number[] | undefined>} */
const CORNER_KEYS = { 7: [-1, -1], 9: [1, -1], 1: [-1, 1], 3: [1, 1] };

/** @param {number[]} cycle @param {number} index @param {boolean} isBackwards */
const after = (cycle, index, isBackwards) => cycle.at((index + (isBackwards ? -1 : 1)) % cycle.length) ?? 0;

export default class LineControls {
  tools = [LINES, CROSSES];
  moreTools = { [SHADE]: "", [CORNER]: "c" };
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
      ["7, 9, 1, 3", "Mark the corner that lies that way from the dot"],
    ],
    "More tools (···)": [
      ["Shade", "Inside the loop, outside, unmarked. The helper builds on it"],
      ["Corner, or C", "A cell’s corner has one line (1), at least one (1+), at most one (0/1), or two or none (0/2)"],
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
  tap({ near: [edge], point }, isCross, isTouch) {
    const { moves, tools } = this.board;
    if (tools.current === CORNER) return this.#markCorner(point, isCross);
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
    const edge = this.board.tools.isAdvanced ? undefined : target?.near[0];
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
    const [[x, y], way] = [this.input.cursor.at, CORNER_KEYS[letter]];
    if (letter === "s") this.shade([x, y], false);
    if (way) this.#markCorner({ x: x + way[0] / 4, y: y + way[1] / 4 }, false);
    return letter === "s" || Boolean(way);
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
    const index = moves.noteAt(cell, "shade") || SIDES.indexOf(moves.noteAt(cell, "side"));
    this.#setSide(cell, after(SIDES, index, isBackwards));
    moves.setCycle(cell);
  }

  /** @param {Place} start @param {boolean} isBackwards @returns {((at: Place) => void) | null} */
  shadeAlong(start, isBackwards) {
    const { moves, view } = this.board;
    const first = view.sites.at(start);
    if (!first) return null;
    this.shade(start, isBackwards);
    moves.setCycle();
    const shade = moves.noteAt(first, "side");
    return (at) => {
      for (const cell of view.sites.among([at])) this.#setSide(cell, shade);
    };
  }

  refresh() {
    const { view, moves } = this.board;
    const at = this.#hovered?.at;
    const curve =
      at && moves.target.state.judgement.curves.find((edges) => edges.some((edge) => `${edge}` === `${at}`));
    view.light("hover", curve ?? (at ? [at] : []));
  }

  /** It takes the place of an imported shade, which asserts nothing. @param {Site} cell @param {number} side */
  #setSide(cell, side) {
    this.board.moves.note(cell, "side", side);
    this.board.moves.note(cell, "shade", 0);
  }

  /** @param {Point} point @param {boolean} isBackwards */
  #markCorner({ x, y }, isBackwards) {
    const { moves, view } = this.board;
    const cell = view.sites.at(cellAt({ x, y }));
    if (!cell) return;
    const name = `${y % 1 < 0.5 ? "top" : "bottom"}-${x % 1 < 0.5 ? "left" : "right"}`;
    moves.note(cell, name, after(COUNTS, COUNTS.indexOf(moves.noteAt(cell, name)), isBackwards));
    moves.setCycle(cell, ...view.sites.among([[x, y, x, y].map(Math.round)]));
  }

  /** @param {boolean} isCross */
  #maskFor(isCross) {
    return isCross === (this.board.tools.current === CROSSES) ? LINE : BLANK;
  }
}
