// Claiming tiles: a tap selects one, more taps turn it privately, and only a lock is a claim.

import { wrapped } from "../../board/scene.js";
import { ARROWS, cellAt, hasCtrl, letterOf } from "../../play/controls/controls.js";
import { ANTICLOCKWISE, CLOCKWISE, TURN_KEYS } from "../../play/controls/tiles.js";
import { padButton } from "./pad-button.js";

/** @import { Gestures, Press } from "../../play/controls/controls.js" */
/** @import { Bench, Moves } from "./pad-button.js" */

/** @implements {Moves} */
export class NetMoves {
  /** @type {string[]} */
  tools = [];
  advice = "Pick a tile, tap it again to turn it, then lock it to claim.";
  /** @type {Gestures["help"]} */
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
    this.buttons = [
      padButton(bench, "Turn left", () => this.#turn(ANTICLOCKWISE)),
      padButton(bench, "Turn right", () => this.#turn(CLOCKWISE)),
      padButton(bench, "Lock", () => this.#lock(), "primary claim"),
    ];
  }

  /** @param {Press} press */
  tap(press) {
    if (!this.#reselects(press)) return;
    if (press.ctrl || press.isMiddle) this.#lock();
    else this.#turn(press.isRight ? ANTICLOCKWISE : CLOCKWISE);
  }

  /** @param {Press} press */
  hold(press) {
    if (this.#reselects(press)) this.#lock();
    return true;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { hand, view } = this.bench;
    const [arrow, letter] = [ARROWS[event.key], hasCtrl(event) ? "" : letterOf(event)];
    const [quarters, sides] = [TURN_KEYS[letter], [view.scene.width, view.scene.height]];
    if (arrow) {
      const at = hand.selected?.at.map((value, axis) => wrapped(value + arrow[axis], sides[axis]));
      hand.select(view.sites.at(at ?? [0, 0]));
    } else if (quarters) this.#turn(quarters);
    else if (letter === "s" || letter === " ") this.#lock();
    else return false;
    return true;
  }

  refresh() {
    const { hand } = this.bench;
    for (const button of this.buttons) button.disabled = !hand.prizeAt(hand.selected);
  }

  /** Selects the tile, and says whether it was selected before. @param {Press} press */
  #reselects({ point }) {
    const { hand, view } = this.bench;
    const [before, tile] = [hand.selected, view.sites.at(cellAt(point))];
    hand.select(tile);
    return tile === before;
  }

  /** @param {number} quarters */
  #turn(quarters) {
    const { hand, view } = this.bench;
    const tile = hand.selected;
    if (!tile || !hand.prizeAt(tile)) return;
    hand.note(tile, "turn", (hand.noteAt(tile, "turn") + quarters) % 4);
    view.animate(tile, `turn-${quarters}`);
  }

  #lock() {
    const { hand } = this.bench;
    const tile = hand.selected;
    if (tile) hand.claim(Math.log2(tile.look.cycle[hand.noteAt(tile, "turn")]));
  }
}
