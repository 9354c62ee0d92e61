// Claiming tiles: a tap selects one, more taps turn it privately, and only a lock is a claim.

import { wrapped } from "../../board/scene.js";
import { ANTICLOCKWISE, CLOCKWISE, tileInput } from "../../input/tiles.js";
import { padButton } from "./pad-button.js";

/** @import { Place } from "../../board/scene.js" */
/** @import { Bench, Moves } from "./controls.js" */

/** @implements {Moves} */
export class NetMoves {
  /** @type {string[]} */
  tools = [];
  advice = "Pick a tile, tap it again to turn it, then lock it to claim.";
  /** @type {Moves["help"]} */
  help = {
    "Mouse or touch": [
      ["Tap", "Select a tile; again to turn it"],
      ["Right click", "Turn it the other way"],
      ["Lock, long press or Ctrl + click", "Claim the selected tile as it stands"],
    ],
    Keyboard: [
      ["Arrows", "Move the highlight"],
      ["A, D, F", "Turn anticlockwise, clockwise, half way"],
      ["S or Space", "Lock"],
    ],
  };

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.input = tileInput(bench.view.sites, this);
    this.buttons = [
      padButton(bench.pad, "Turn left", () => this.turn(ANTICLOCKWISE)),
      padButton(bench.pad, "Turn right", () => this.turn(CLOCKWISE)),
      padButton(bench.pad, "Lock", () => this.lock(), "primary claim"),
    ];
  }

  /** @param {Place} tile @param {number} quarters */
  turnAt(tile, quarters) {
    if (this.#reselects(tile)) this.turn(quarters);
  }

  /** @param {Place} tile */
  lockAt(tile) {
    if (this.#reselects(tile)) this.lock();
  }

  /** @param {number[]} arrow */
  move(arrow) {
    const { hand, view } = this.bench;
    const size = [view.scene.width, view.scene.height];
    const at = hand.selected?.at.map((value, axis) => wrapped(value + arrow[axis], size[axis]));
    hand.select(view.sites.at(at ?? [0, 0]));
  }

  refresh() {
    const { hand } = this.bench;
    for (const button of this.buttons) button.disabled = !hand.prizeAt(hand.selected);
  }

  /** Selects the tile, and says whether it was selected before. @param {Place} at */
  #reselects(at) {
    const { hand, view } = this.bench;
    const [before, tile] = [hand.selected, view.sites.at(at)];
    hand.select(tile);
    return tile === before;
  }

  /** @param {number} quarters */
  turn(quarters) {
    const { hand, view } = this.bench;
    const tile = hand.selected;
    if (!tile || !hand.prizeAt(tile)) return;
    hand.note(tile, "turn", (hand.noteAt(tile, "turn") + quarters) % 4);
    view.animate(tile, `turn-${quarters}`);
  }

  lock() {
    const { hand } = this.bench;
    const tile = hand.selected;
    if (tile) hand.claim(Math.log2(tile.look.cycle[hand.noteAt(tile, "turn")]));
  }
}
