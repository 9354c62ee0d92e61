// Claiming filled cells: drag along them, or tap one twice. Crosses are private.

import { CellInput } from "../../input/cells.js";
import { CROSS } from "../local-player.js";
import { Draft } from "./draft.js";
import { padButton } from "./pad-button.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { ControlsContext, Controls } from "./controls.js" */

const [FILL, RULE_OUT] = ["Fill", "Cross"];

/** @implements {Controls} */
export class CellControls {
  tools = [FILL, RULE_OUT];
  advice = "Drag along cells, or tap one twice, to claim them. The small number is what each pays.";
  /** @type {Controls["help"]} */
  help = {
    "Mouse or touch": [
      ["Drag, or tap twice", "Claim filled cells"],
      ["Right click or long press", "Cross out, for your eyes only"],
    ],
    Keyboard: [
      ["Arrows", "Move the highlight"],
      ["Space or Enter", "Claim"],
      ["C", "Cross out"],
    ],
  };

  /** @param {ControlsContext} context */
  constructor(context) {
    this.context = context;
    this.draft = new Draft(context, (site) => this.#cross(site));
    this.input = new CellInput(context.view, this);
    this.button = padButton(context.pad, "Claim cell", () => context.player.claim(1), "primary claim");
  }

  /** @param {Site} cell @param {boolean} isOther */
  tap(cell, isOther) {
    const { player } = this.context;
    if (this.#crosses(isOther) || player.noteAt(cell, CROSS)) this.#cross(cell);
    else if (cell === player.selected) player.claim(1);
    else player.select(cell);
  }

  /** @param {Site} _first @param {boolean} isOther @returns {(cells: Site[]) => void} */
  stroke(_first, isOther) {
    return this.draft.begin(this.#crosses(isOther));
  }

  onEnd() {
    this.draft.end();
  }

  onCancel() {
    this.draft.cancel();
  }

  /** @param {Site} cell */
  move(cell) {
    this.context.player.select(cell);
  }

  /** @param {Site} cell @param {boolean} isCross */
  type(cell, isCross) {
    const { player } = this.context;
    if (isCross) this.#cross(cell);
    else if (cell === player.selected) player.claim(1);
    else player.select(cell);
  }

  refresh() {
    const { player } = this.context;
    this.button.disabled = !player.valuesAt(player.selected).length;
  }

  /** @param {boolean} isOther */
  #crosses(isOther) {
    return isOther !== (this.context.tools.current === RULE_OUT);
  }

  /** @param {Site} cell */
  #cross(cell) {
    const { player } = this.context;
    if (player.prizeAt(cell)) player.note(cell, CROSS, 1 - player.noteAt(cell, CROSS));
  }
}
