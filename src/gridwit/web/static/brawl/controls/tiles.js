// Claiming tiles: a tap selects one, more taps turn it privately, and only a lock is a claim.

import { wrapped } from "../../board/scene.js";
import { ANTICLOCKWISE, CLOCKWISE, tileInput } from "../../input/tiles.js";
import { padButton } from "./pad-button.js";

/** @import { Place } from "../../board/scene.js" */
/** @import { ControlsContext, Controls } from "./controls.js" */

/** @implements {Controls} */
export class TileControls {
  /** @type {string[]} */
  tools = [];
  advice = "Pick a tile, tap it again to turn it, then lock it to claim.";
  /** @type {Controls["help"]} */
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

  /** @param {ControlsContext} context */
  constructor(context) {
    this.context = context;
    this.input = tileInput(context.view.sites, this);
    this.buttons = [
      padButton(context.pad, "Turn left", () => this.turn(ANTICLOCKWISE)),
      padButton(context.pad, "Turn right", () => this.turn(CLOCKWISE)),
      padButton(context.pad, "Lock", () => this.lock(), "primary claim"),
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
    const { player, view } = this.context;
    const size = [view.scene.width, view.scene.height];
    const at = player.selected?.at.map((value, axis) => wrapped(value + arrow[axis], size[axis]));
    player.select(view.sites.at(at ?? [0, 0]));
  }

  refresh() {
    const { player } = this.context;
    for (const button of this.buttons) button.disabled = !player.prizeAt(player.selected);
  }

  /** Selects the tile, and says whether it was selected before. @param {Place} at */
  #reselects(at) {
    const { player, view } = this.context;
    const [before, tile] = [player.selected, view.sites.at(at)];
    player.select(tile);
    return tile === before;
  }

  /** @param {number} quarters */
  turn(quarters) {
    const { player, view } = this.context;
    const tile = player.selected;
    if (!tile || !player.prizeAt(tile)) return;
    player.note(tile, "turn", (player.noteAt(tile, "turn") + quarters) % 4);
    view.animate(tile, `turn-${quarters}`);
  }

  lock() {
    const { player } = this.context;
    const tile = player.selected;
    if (tile) player.claim(Math.log2(tile.look.cycle[player.noteAt(tile, "turn")]));
  }
}
