// Building bridges: on the water between two islands, or outward from one.

import { BridgeInput } from "../../input/bridges.js";
import { announce } from "../../util/dom.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Target } from "../../input/spans.js" */
/** @import { PlayBoard } from "../board.js" */

const NONE = 0b001;
const [BUILD, BAR] = ["Bridge", "No bridge"];

export default class BridgeControls {
  tools = [BUILD, BAR];
  supposing = "Build the bridge, or mark the “no bridge”, that you want to try.";
  /** @type {import("../../util/dom.js").Help} */
  help = {
    Mouse: [
      ["Click the water", "One bridge, two, none; crossing directions take turns"],
      ["Drag from an island", "Build in that direction"],
      ["Right click or drag", "Mark “no bridge”"],
    ],
    Touch: [
      ["Drag from an island", "Build in that direction"],
      ["Tap a bridge", "One bridge, two, none"],
      ["Long press", "Mark “no bridge”"],
    ],
    Keyboard: [
      ["Arrows", "Move between islands"],
      ["Shift + arrow", "One bridge, two, none"],
      ["Ctrl or Alt + arrow", "Mark “no bridge”"],
    ],
  };

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    /** @type {BridgeInput} */
    this.input = new BridgeInput(board.view.sites, this);
  }

  /** @param {Target} target @param {boolean} isCross */
  tap({ island, under }, isCross) {
    if (island) return;
    if (this.#isBarring(isCross)) this.#barInTurn(under);
    else this.#buildInTurn(under);
  }

  /** @param {Target} target */
  hold({ island, under }) {
    if (!island) this.#barInTurn(under);
    return !island;
  }

  /** @param {boolean} isCross @returns {(pairs: Site[]) => void} */
  stroke(isCross) {
    const { pen } = this.board;
    return ([pair]) => {
      pen.discard();
      if (pair && this.#isBarring(isCross)) this.#bar(pair);
      else if (pair) pen.mark(pair, pen.nextMask(pair));
    };
  }

  /** @param {Target | null} target */
  hover(target) {
    this.board.view.light("hover", target?.under.map((pair) => pair.at) ?? []);
  }

  /** @param {string} action @param {Site | undefined} pair */
  arrow(action, pair) {
    if (pair && action === "cross") this.#bar(pair);
    if (pair && action === "draw") this.board.pen.step(pair);
    this.board.moveCursor(this.input.cursor);
    if (!pair && action !== "move") announce("No island lies that way.");
  }

  /** @param {boolean} isCross */
  #isBarring(isCross) {
    return isCross !== (this.board.tools.current === BAR);
  }

  /** Mark "no bridge". On a bridge that the player did not build, ask why it is there. @param {Site} pair */
  #bar(pair) {
    const { pen } = this.board;
    if (pen.maskAt(pair) & NONE || pair.index in pen.target.state.marks) pen.toggle(pair, NONE);
    else pen.ask(pair);
  }

  /** One, two, then none here and one in the crossing direction. @param {Site[]} pairs */
  #buildInTurn(pairs) {
    const { pen } = this.board;
    // The helper bars whatever crosses the player's bridge, which must not cost that pair its turn.
    const isCrossed = pairs.some((pair) => pen.target.state.marks[pair.index] > NONE);
    const unbarred = pairs.filter((pair) => pen.maskAt(pair) !== NONE || (isCrossed && pen.isSettled(pair)));
    const turns = unbarred.length ? unbarred : pairs;
    const built = turns.findIndex((pair) => !(pen.maskAt(pair) & NONE));
    const [pair, following] = turns.slice(Math.max(built, 0));
    if (!pair) return;
    const mask = pen.nextMask(pair);
    pen.mark(pair, mask);
    if (mask === null && following) pen.mark(following, following.look.cycle[0]);
    pen.cycles(...pairs);
  }

  /** Counts in binary, so that either crossing pair, or both, can be barred. @param {Site[]} pairs */
  #barInTurn(pairs) {
    const { pen } = this.board;
    const unbuilt = pairs.filter((pair) => pen.maskAt(pair) & NONE);
    for (const pair of unbuilt.length ? unbuilt : pairs) {
      this.#bar(pair);
      if (pen.maskAt(pair) === NONE) break;
    }
    pen.cycles(...pairs);
  }
}
