// Building bridges: on the water between two islands, or outward from one.

import { BridgeInput } from "../../input/bridges.js";
import { announce } from "../../util/dom.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Target } from "../../input/spans.js" */
/** @import { PlayBoard } from "../board.js" */

const [NONE, SINGLE, DOUBLE] = [0b001, 0b010, 0b100];
const [BUILD, RULE_OUT, LIMIT, DONE] = ["Bridge", "No bridge", "At most one", "Island done"];

export default class BridgeControls {
  tools = [BUILD, RULE_OUT];
  moreTools = { [LIMIT]: "l", [DONE]: "" };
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
      ["D", "This island is done"],
    ],
    "More tools (···)": [
      ["At most one, or L", "At most one bridge (0/1), two or none (0/2), unmarked. A single bridge stays single"],
      ["Island done", "It takes no more bridges. A right click or a long press on an island does the same"],
    ],
  };

  /** @type {Map<string, {pair: Site, before: number | null, after: number}[]>} What "done" did at each island. */
  #finished = new Map();

  /** @param {PlayBoard} board */
  constructor(board) {
    this.board = board;
    /** @type {BridgeInput} */
    this.input = new BridgeInput(board.view.sites, this);
  }

  /** @param {Target} target @param {boolean} isCross */
  tap({ island, under, near }, isCross) {
    const tool = this.board.tools.current;
    if (island && (isCross || tool === DONE)) this.#finish(under);
    else if (island || tool === DONE) return;
    else if (tool === LIMIT && !isCross) this.#limit(near[0]);
    else if (this.#isRulingOut(isCross)) this.#cycleRuledOut(under);
    else this.#cycleBridges(under);
  }

  /** @param {Target} target */
  hold({ island, under }) {
    if (island) this.#finish(under);
    else this.#cycleRuledOut(under);
    return true;
  }

  /** @param {string} letter */
  letter(letter) {
    if (letter === "d") this.#finish(this.input.spansAt(this.input.cursor));
    return letter === "d";
  }

  /** @param {boolean} isCross @returns {(pairs: Site[]) => void} */
  stroke(isCross) {
    const { moves } = this.board;
    return ([pair]) => {
      moves.discard();
      if (pair && this.#isRulingOut(isCross)) this.#ruleOut(pair);
      else if (this.board.tools.current === LIMIT) this.#limit(pair);
      else if (pair) moves.mark(pair, this.#nextMask(pair));
    };
  }

  /** @param {Target | null} target */
  hover(target) {
    this.board.view.light("hover", target?.under.map((pair) => pair.at) ?? []);
  }

  /** @param {string} action @param {Site | undefined} pair */
  arrow(action, pair) {
    if (pair && action === "cross") this.#ruleOut(pair);
    else if (action === "draw" && this.board.tools.current === LIMIT) this.#limit(pair);
    else if (pair && action === "draw") this.board.moves.step(pair, this.#nextMask(pair));
    this.board.moveCursor(this.input.cursor);
    if (!pair && action !== "move") announce("No island lies that way.");
  }

  /** @param {boolean} isCross */
  #isRulingOut(isCross) {
    return isCross !== (this.board.tools.current === RULE_OUT);
  }

  /** At most one, two or none, unmarked. A single bridge is held there, or let go. @param {Site | undefined} pair */
  #limit(pair) {
    const { moves } = this.board;
    if (!pair) return;
    const own = moves.ownMaskAt(pair);
    const next = {
      [NONE | SINGLE]: NONE | DOUBLE,
      [NONE | DOUBLE]: null,
      [SINGLE | DOUBLE]: SINGLE,
      [SINGLE]: SINGLE | DOUBLE,
    };
    if (own !== DOUBLE) moves.mark(pair, own in next ? next[own] : NONE | SINGLE);
    moves.setCycle(pair);
  }

  /** An island's pairs keep the bridges that they have. Once more puts their marks back as they were.
   * @param {Site[]} pairs */
  #finish(pairs) {
    const { moves } = this.board;
    const { marks, node } = moves.target.state;
    const [open, island] = [
      pairs.filter((pair) => !moves.isDecided(pair)),
      `${node} ${pairs.map(({ index }) => index)}`,
    ];
    const held = (/** @type {Site} */ pair) => moves.maskAt(pair) & -moves.maskAt(pair);
    if (open.length) {
      this.#finished.set(
        island,
        open.map((pair) => ({ pair, before: marks[pair.index] ?? null, after: held(pair) })),
      );
      for (const pair of open) moves.mark(pair, held(pair));
      return;
    }
    for (const { pair, before, after } of this.#finished.get(island) ?? []) {
      if (moves.ownMaskAt(pair) === after) moves.mark(pair, before);
    }
  }

  /** The first bridge keeps a limit that the player has marked. @param {Site} pair */
  #nextMask(pair) {
    const own = this.board.moves.ownMaskAt(pair);
    return own === (NONE | SINGLE) || own === (NONE | DOUBLE) ? own & ~NONE : this.board.moves.nextMask(pair);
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
    const mask = this.#nextMask(pair);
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
