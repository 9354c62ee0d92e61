// Turning and locking tiles, and marking their sides. A turn alone asserts nothing.

import { valuesIn, wrapped } from "../../board/scene.js";
import { CLOCKWISE, tileInput } from "../../input/tiles.js";

/** @import { Place, Site } from "../../board/scene.js" */
/** @import { Modifiers } from "../../input/keys.js" */
/** @import { Press } from "../../input/pointer.js" */
/** @import { PlayBoard } from "../board.js" */

const [TURN, LOCK, SIDES, RULE_OUT] = ["Turn", "Lock", "Sides", "Rule out a turn"];

export default class TileControls {
  tools = [TURN, LOCK];
  moreTools = { [SIDES]: "", [RULE_OUT]: "" };
  whatIfPrompt = "Turn a tile the way you want to try and lock it, or mark a side.";
  /** @type {import("../../util/dom.js").Help} */
  help = {
    Mouse: [
      ["Click, right click", "Turn clockwise, anticlockwise"],
      ["Ctrl + click, middle click", "Lock or unlock"],
      ["Shift + click a side", "Joined, walled, unmarked"],
      ["Drag", "Roll a wrapping board round"],
    ],
    Touch: [
      ["Tap", "Turn clockwise"],
      ["Long press", "Lock or unlock"],
      ["Drag", "Roll a wrapping board round"],
    ],
    Keyboard: [
      ["Arrows", "Move between tiles"],
      ["A, D, F", "Turn anticlockwise, clockwise, half way"],
      ["S or Space", "Lock or unlock"],
      ["Shift + arrow", "Mark that side: joined, walled, unmarked"],
      ["Ctrl or Alt + arrow", "Roll a wrapping board round"],
      ["Q", "Rule out this turn"],
    ],
    "More tools (···)": [
      ["Sides", "Joined, walled, unmarked"],
      ["Rule out a turn", "Strikes out the way a tile lies, or brings it back, and turns the tile on"],
    ],
  };

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    this.input = tileInput(board.view.sites, this);
    this.cursor = board.view.sites.all[0];
  }

  /** @param {Place} tile @param {number} quarters */
  turnAt(tile, quarters) {
    if (this.board.tools.current === LOCK) this.lockAt(tile);
    else if (!this.#moveTo(tile)) return;
    else if (this.board.tools.current === RULE_OUT && quarters === CLOCKWISE) this.#ruleOut();
    else this.#turn(quarters);
  }

  /** @param {string} letter */
  letter(letter) {
    if (letter !== "q") return false;
    this.#ruleOut();
    this.board.moveCursor(this.cursor);
    return true;
  }

  refresh() {
    this.board.showStruck(true);
  }

  /** @param {Place} tile */
  lockAt(tile) {
    if (this.#moveTo(tile)) this.#lock();
  }

  /** @param {Press} press */
  isSideTap(press) {
    return press.shift || this.board.tools.current === SIDES;
  }

  /** @param {Site | undefined} side */
  markSide(side) {
    if (side?.look.cycle.length) this.board.moves.step(side);
  }

  /** @param {Place | undefined} tile @param {Site | undefined} side */
  hover(tile, side) {
    const place = this.board.tools.current === SIDES ? side?.at : tile;
    this.board.view.light("hover", place ? [place] : []);
  }

  /** @param {number[]} arrow @param {Modifiers} modifiers */
  move(arrow, { shift, ctrl }) {
    if (ctrl) this.board.view.scrollBy(arrow[0], arrow[1]);
    else if (shift) this.markSide(this.#sideTowards(arrow));
    else this.cursor = this.#tileTowards(arrow) ?? this.cursor;
    this.board.moveCursor(this.cursor);
  }

  /** @param {number} quarters */
  turn(quarters) {
    this.#turn(quarters);
    this.board.moveCursor(this.cursor);
  }

  lock() {
    this.#lock();
    this.board.moveCursor(this.cursor);
  }

  /** @param {Place} at */
  #moveTo(at) {
    const tile = this.board.view.sites.at(at);
    this.cursor = tile ?? this.cursor;
    return tile;
  }

  get #isLocked() {
    return valuesIn(this.board.moves.maskAt(this.cursor)).length === 1;
  }

  /** @param {number} quarters  Anticlockwise. */
  #turn(quarters) {
    const [{ moves, view }, tile] = [this.board, this.cursor];
    if (moves.isSettled(tile)) return moves.askWhy(tile);
    if (this.#isLocked) return view.animate(tile, "refuse");
    moves.note(tile, "turn", (moves.noteAt(tile, "turn") + quarters) % 4);
    moves.setCycle(tile);
    view.animate(tile, `turn-${quarters}`);
  }

  #ruleOut() {
    const [{ moves }, tile] = [this.board, this.cursor];
    const [lying] = valuesIn(tile.look.cycle[moves.noteAt(tile, "turn")]);
    if (!this.#isLocked) moves.ruleOut(tile, lying, !((moves.ruledOutAt(tile) >> lying) & 1));
    this.#turn(CLOCKWISE);
  }

  #lock() {
    const [{ moves }, tile] = [this.board, this.cursor];
    moves.mark(tile, this.#isLocked ? null : tile.look.cycle[moves.noteAt(tile, "turn")]);
  }

  /** @param {number[]} arrow */
  #tileTowards([dx, dy]) {
    const { sites, scene } = this.board.view;
    const [x, y] = [this.cursor.at[0] + dx, this.cursor.at[1] + dy];
    return sites.at(scene.wraps ? [wrapped(x, scene.width), wrapped(y, scene.height)] : [x, y]);
  }

  /** @param {number[]} arrow */
  #sideTowards(arrow) {
    const [here, there] = [this.cursor.at, this.#tileTowards(arrow)?.at];
    const isOnward = arrow[0] + arrow[1] > 0;
    return there && this.board.view.sites.at(isOnward ? [...here, ...there] : [...there, ...here]);
  }
}
