// Claiming a span: a line between two dots, or a bridge between two islands.
// To aim at one selects it, and to aim at it again claims it, so one stray touch costs nothing.
// A drag drafts spans, and claims them when it lifts.

import { distanceTo } from "../../board/scene.js";
import { BridgeInput } from "../../input/bridges.js";
import { LineInput } from "../../input/lines.js";
import { CROSS } from "../local-player.js";
import { Draft } from "./draft.js";
import { padButton } from "./pad-button.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Target } from "../../input/spans.js" */
/** @import { ControlsContext, Controls } from "./controls.js" */

const [PICK, RULE_OUT] = ["Pick", "Cross out"];
/** A tap this near to two bridges that cross takes them in turn, and claims neither. */
const CROSSING_REACH = 0.2;

/** @implements {Controls} */
export class SpanControls {
  tools = [PICK, RULE_OUT];
  /** @type {Controls["help"]} */
  help = {
    "Mouse or touch": [
      ["Tap", "Select; again to claim"],
      ["Drag from a dot or an island", "Claim as you let go; drag back to take it off"],
      ["Long press or right click", "Cross out, for your eyes only"],
    ],
    Keyboard: [
      ["Arrows", "Move the cursor"],
      ["Shift + arrow", "Select that way; again to claim"],
      ["Enter", "Claim what is selected"],
      ["Ctrl or Alt + arrow, or X", "Cross out"],
    ],
  };

  /** @param {ControlsContext} context */
  constructor(context) {
    const { sites, scene } = context.view;
    const isLines = scene.input_family === "lines";
    const [noun, drag] = isLines ? ["line", "dot to dot"] : ["bridge", "an island"];
    this.context = context;
    this.draft = new Draft(context, (site) => this.#cross(site));
    /** @type {LineInput | BridgeInput} */
    this.input = new (isLines ? LineInput : BridgeInput)(sites, this, true);
    this.advice = `Drag from ${drag}, or tap twice, to claim a ${noun}. Gold ones pay most.`;
    this.button = padButton(context.pad, `Claim ${noun}`, () => this.#claim(), "primary claim");
  }

  /** @param {Target} target @param {boolean} isCross */
  tap(target, isCross) {
    const { player, tools } = this.context;
    const [nearest, next] = this.#openAt(target);
    const isCrossing = next && distanceTo(next, target.point) < CROSSING_REACH;
    if (isCross || tools.current === RULE_OUT) this.#cross(nearest);
    else this.#aim(isCrossing && nearest === player.selected ? next : nearest);
  }

  /** @param {Target} target */
  hold(target) {
    this.#cross(this.#openAt(target)[0]);
    return true;
  }

  /** @param {boolean} isCross @returns {((spans: Site[]) => void) | null} */
  stroke(isCross) {
    const { player, tools } = this.context;
    return player.isPlaying ? this.draft.begin(isCross || tools.current === RULE_OUT) : null;
  }

  onEnd() {
    this.draft.end();
  }

  onCancel() {
    this.draft.cancel();
  }

  /** @param {Target | null} target */
  hover(target) {
    const span = target && this.context.player.isPlaying && this.#openAt(target)[0];
    this.context.view.light("hover", span ? [span.at] : []);
  }

  /** @param {string} action @param {Site | undefined} span */
  arrow(action, span) {
    if (action === "cross") this.#cross(span);
    if (action === "draw") this.#aim(span);
    this.context.view.light("cursor", [this.input.cursor.at]);
  }

  /** @param {string} letter */
  letter(letter) {
    if (letter === "enter") this.#claim();
    else if (letter === "x") this.#cross(this.context.player.selected);
    else return false;
    this.context.view.light("cursor", [this.input.cursor.at]);
    return true;
  }

  refresh() {
    const { player } = this.context;
    this.button.disabled = !player.valuesAt(player.selected).length;
  }

  /** The spans that can still be claimed, nearest first. @param {Target} target */
  #openAt({ near }) {
    return near.filter((span) => this.context.player.valuesAt(span).length);
  }

  /** @param {Site | undefined} span */
  #aim(span) {
    const { player } = this.context;
    if (span && span === player.selected) return this.#claim();
    if (span && player.noteAt(span, CROSS)) player.note(span, CROSS, 0);
    player.select(player.prizeAt(span) && span);
  }

  /** The highlight is let go, so that a second bridge takes two more taps. */
  #claim() {
    const { player } = this.context;
    if (player.claim(player.valuesAt(player.selected)[0])) player.select(undefined);
  }

  /** @param {Site | undefined} span */
  #cross(span) {
    const { player } = this.context;
    if (!span || !player.prizeAt(span)) return;
    if (span === player.selected) player.select(undefined);
    player.note(span, CROSS, 1 - player.noteAt(span, CROSS));
  }
}
