// Building bridges: on the water between two islands, or outward from one.

import { BridgeInput } from "../../input/bridges.js";
import { announce } from "../../util/dom.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Target } from "../../input/spans.js" */
/** @import { PlayBoard } from "../board.js" */

const NONE = 0b001;
const [BUILD, RULE_OUT] = ["Bridge", "No bridge"];

export default class BridgeControls {
  tools = [BUILD, RULE_OUT];
  whatIfPrompt = "Build the bridge, or mark the “no bridge”, that you want to try.";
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
    if (this.#isRulingOut(isCross)) this.#cycleRuledOut(under);
    else this.#cycleBridges(under);
  }

  /** @param {Target} target */
  hold({ island, under }) {
    if (!island) this.#cycleRuledOut(under);
    return !island;
  }

  /** @param {boolean} isCross @returns {(pairs: Site[]) => void} */
  stroke(isCross) {
    const { moves } = this.board;
    return ([pair]) => {
      moves.discard();
      if (pair && this.#isRulingOut(isCross)) this.#ruleOut(pair);
      else if (pair) moves.mark(pair, moves.nextMask(pair));
    };
  }

  /** @param {Target | null} target */
  hover(target) {
    this.board.view.light("hover", target?.under.map((pair) => pair.at) ?? []);
  }

  /** @param {string} action @param {Site | undefined} pair */
  arrow(action, pair) {
    if (pair && action === "cross") this.#ruleOut(pair);
    if (pair && action === "draw") this.board.moves.step(pair);
    this.board.moveCursor(this.input.cursor);
    if (!pair && action !== "move") announce("No island lies that way.");
  }

  /** @param {boolean} isCross */
  #isRulingOut(isCross) {
    return isCross !== (this.board.tools.current === RULE_OUT);
  }

  /** Mark "no bridge". On a bridge that the player did not build, ask why it is there. @param {Site} pair */
  #ruleOut(pair) {
    const { moves } = this.board;
    if (moves.maskAt(pair) & NONE || pair.index in moves.target.state.marks) moves.toggle(pair, NONE);
    else moves.askWhy(pair);
  }

  /** One, two, then none here and one in the crossing direction. @param {Site[]} pairs */
  #cycleBridges(pairs) {
    const { moves } = this.board;
    // The helper bars whatever crosses the player's bridge, which must not cost that pair its turn.
    const isCrossed = pairs.some((pair) => moves.target.state.marks[pair.index] > NONE);
    const possible = pairs.filter((pair) => moves.maskAt(pair) !== NONE || (isCrossed && moves.isSettled(pair)));
    const turns = possible.length ? possible : pairs;
    const built = turns.findIndex((pair) => !(moves.maskAt(pair) & NONE));
    const [pair, following] = turns.slice(Math.max(built, 0));
    if (!pair) return;
    const mask = moves.nextMask(pair);
    moves.mark(pair, mask);
    if (mask === null && following) moves.mark(following, following.look.cycle[0]);
    moves.setCycle(...pairs);
  }

  /** Counts in binary, so that either crossing pair, or both, can be barred. @param {Site[]} pairs */
  #cycleRuledOut(pairs) {
    const { moves } = this.board;
    const unbuilt = pairs.filter((pair) => moves.maskAt(pair) & NONE);
    for (const pair of unbuilt.length ? unbuilt : pairs) {
      this.#ruleOut(pair);
      if (moves.maskAt(pair) === NONE) break;
    }
    moves.setCycle(...pairs);
  }
}
