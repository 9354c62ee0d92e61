// Writing a grid of tiles: drawing pipes from tile to tile, picking shapes, and putting up walls.

import { wrapped } from "../../board/scene.js";
import { svgElement } from "../../board/svg.js";
import { CLOCKWISE, tileInput } from "../../input/tiles.js";
import { html } from "../../util/dom.js";
import { CURSOR_HELP } from "../cursor.js";

/** @import { Place } from "../../board/scene.js" */
/** @import { TileIntents } from "../../input/tiles.js" */
/** @import { EditControls, EditingBoard } from "../board.js" */

/** A tile is a hex digit with a bit for each arm, by the step that the arm points along. */
const ARMS = /** @type {Record<string, number>} */ ({ "1,0": 1, "0,-1": 2, "-1,0": 4, "0,1": 8 });
const SHAPES = [
  { name: "End", arms: 2, icon: "M12 2v7m3 3a3 3 0 1 1-6 0 3 3 0 0 1 6 0" },
  { name: "Straight", arms: 10, icon: "M12 2v20" },
  { name: "Corner", arms: 3, icon: "M12 2v10h10" },
  { name: "T", arms: 13, icon: "M2 12h20M12 12v10" },
  { name: "Cross", arms: 15, icon: "M2 12h20M12 2v20" },
];

/** @param {number} arms @param {number} quarters  Anticlockwise. */
const turned = (arms, quarters) => ((arms << quarters) | (arms >> (4 - quarters))) & 15;

class Tiles {
  /** @param {EditingBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Place} tile */
  armsAt(tile) {
    return parseInt(this.board.signAt(tile) || "0", 16);
  }

  /** @param {Place} tile @param {number} arms */
  set(tile, arms) {
    this.board.write(tile, arms ? arms.toString(16) : "");
  }

  /** @param {Place} tile @param {number} quarters */
  turn(tile, quarters) {
    this.set(tile, turned(this.armsAt(tile), quarters));
  }

  /** A step from a cell, as two tiles and the wall's place between them. Null at the border.
   * @param {Place} cell @param {number[]} step */
  crossing([x, y], [dx, dy]) {
    const { width, height, wraps } = this.board.sheet.scene;
    /** @type {(x: number, y: number) => Place} */
    const tile = (x, y) => (wraps ? [wrapped(x, width), wrapped(y, height)] : [x, y]);
    const [from, to] = [tile(x, y), tile(x + dx, y + dy)];
    const [left, top] = dx + dy > 0 ? from : to;
    const side = [left, top, left + Math.abs(dx), top + Math.abs(dy)];
    return this.board.signsAt(side).length ? { from, to, side, arm: ARMS[`${dx},${dy}`] } : null;
  }

  /** @param {Place} cell @param {number[]} step @param {boolean} [joins]  Or the opposite of what is there. */
  pipe(cell, step, joins) {
    const crossing = this.crossing(cell, step);
    if (!crossing) return joins;
    const { from, to, side, arm } = crossing;
    const back = turned(arm, 2);
    joins ??= !(this.armsAt(from) & arm && this.armsAt(to) & back);
    this.set(from, joins ? this.armsAt(from) | arm : this.armsAt(from) & ~arm);
    this.set(to, joins ? this.armsAt(to) | back : this.armsAt(to) & ~back);
    if (joins) this.board.write(side, "");
    this.board.cursor.moveTo(to);
    return joins;
  }

  /** @param {Place | undefined} side */
  toggleWall(side) {
    if (side) this.board.write(side, this.board.signAt(side) ? "" : this.board.signsAt(side)[1]);
  }

  scramble() {
    const { width, height } = this.board.draft;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.turn([x, y], Math.floor(Math.random() * 4));
    }
  }
}

/** @param {string} path */
function icon(path) {
  const picture = svgElement("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  picture.append(svgElement("path", { d: path }));
  return picture;
}

/** @param {EditingBoard} board @param {HTMLElement} pad @returns {EditControls} */
export function tileControls(board, pad) {
  const [{ cursor }, tiles] = [board, new Tiles(board)];
  let isWalling = false;
  const pick = (/** @type {{arms: number}} */ shape) => cursor.type(shape.arms.toString(16));
  const turn = () => tiles.turn(cursor.lastWritten ?? cursor.at, CLOCKWISE);
  const walls = board.button("Walls", () => {
    isWalling = !isWalling;
    walls.ariaPressed = `${isWalling}`;
  });
  walls.ariaPressed = "false";
  const shapes = SHAPES.map((shape) => board.button(icon(shape.icon), () => pick(shape), shape.name));
  const actions = [board.button("Turn", turn), walls, board.button("Scramble", () => tiles.scramble())];
  pad.replaceChildren(
    html("div", { class: "keypad" }, ...shapes),
    html("div", { class: "strip" }, ...cursor.buttons(), ...actions),
  );
  /** @type {TileIntents} */
  const intents = {
    isSideTap: ({ isRight }) => isRight || isWalling,
    markSide: (side) => tiles.toggleWall(side?.at),
    turnAt: (tile) => (`${cursor.at}` === `${tile}` ? tiles.turn(tile, CLOCKWISE) : cursor.moveTo(tile)),
    trace() {
      /** @type {boolean | undefined} A drag lays pipe all the way, or takes it up if it starts along one. */
      let joins;
      return (from, step) => (joins = tiles.pipe(from, step, joins));
    },
    move(arrow, { shift, ctrl }) {
      if (shift) tiles.pipe(cursor.at, arrow);
      else if (ctrl) tiles.toggleWall(tiles.crossing(cursor.at, arrow)?.side);
      else cursor.move(arrow);
    },
    letter(letter) {
      const shape = SHAPES[Number(letter) - 1];
      if (shape) pick(shape);
      else if (letter === "r") turn();
      return Boolean(shape) || letter === "r";
    },
  };
  return {
    hint: "Drag from tile to tile to lay pipes, or pick each tile's shape in turn.",
    help: [
      ["Drag, Shift+arrow", "Lay a pipe, or take it up"],
      ["1 to 5", "End, straight, corner, T, cross"],
      ["Tap again, R", "Turn a tile"],
      ["Right click, Ctrl+arrow", "A wall; or choose Walls and tap a side"],
      ...CURSOR_HELP,
    ],
    inputFor: (sites) => tileInput(sites, intents),
  };
}
