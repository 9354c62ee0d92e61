// Claiming a span: a line between two dots, or a bridge between two islands.
// To aim at one selects it, and to aim at it again claims it, so one stray touch costs nothing.
// A drag drafts spans, and claims them when it lifts.

import { placesOf, distanceTo } from "../../board/scene.js";
import { BridgeInput } from "../../input/bridges.js";
import { LineInput } from "../../input/lines.js";
import { CROSS } from "../local-player.js";
import { padButton } from "./pad-button.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Target } from "../../input/spans.js" */
/** @import { Bench, Moves } from "./controls.js" */

const [PICK, RULE_OUT] = ["Pick", "Cross out"];
/** A tap this near to two bridges that cross takes them in turn, and claims neither. */
const CROSSING_REACH = 0.2;
/** In spans: well within the burst of messages that a socket allows. */
const LONGEST_DRAG = 40;

/** @implements {Moves} */
export class SpanMoves {
  tools = [PICK, RULE_OUT];
  /** @type {Moves["help"]} */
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

  /** @type {Site[]} */
  #draft = [];
  #isCrossingOut = false;

  /** @param {Bench} bench */
  constructor(bench) {
    const { sites, scene } = bench.view;
    const isLines = scene.input_family === "lines";
    const [noun, drag, worth] = isLines ? ["line", "dot to dot", "count of pips"] : ["bridge", "an island", "number"];
    this.bench = bench;
    /** @type {LineInput | BridgeInput} */
    this.input = new (isLines ? LineInput : BridgeInput)(sites, this, true);
    this.advice = `Drag from ${drag}, or tap twice, to claim a ${noun}. Its ${worth} is what it pays.`;
    this.button = padButton(bench.pad, `Claim ${noun}`, () => this.#claim(), "primary claim");
  }

  /** @param {Target} target @param {boolean} isCross */
  tap(target, isCross) {
    const { hand, tools } = this.bench;
    const [nearest, next] = this.#openAt(target);
    const isCrossing = next && distanceTo(next, target.point) < CROSSING_REACH;
    if (isCross || tools.current === RULE_OUT) this.#cross(nearest);
    else this.#aim(isCrossing && nearest === hand.selected ? next : nearest);
  }

  /** @param {Target} target */
  hold(target) {
    this.#cross(this.#openAt(target)[0]);
    return true;
  }

  /** @param {boolean} isCross @returns {((spans: Site[]) => void) | null} */
  stroke(isCross) {
    const { hand, tools } = this.bench;
    if (!hand.isPlaying) return null;
    this.#isCrossingOut = isCross || tools.current === RULE_OUT;
    // A line that the player has crossed out is never claimed in passing.
    const isFree = (/** @type {Site} */ span) => hand.valuesAt(span).length && !hand.noteAt(span, CROSS);
    return (spans) => this.#show(spans.slice(0, LONGEST_DRAG).filter(isFree));
  }

  onEnd() {
    const { hand } = this.bench;
    const spans = this.#draft.filter((span) => hand.valuesAt(span).length);
    this.#show([]);
    if (this.#isCrossingOut) for (const span of spans) this.#cross(span);
    else hand.claimAlong(spans);
  }

  onCancel() {
    this.#show([]);
  }

  /** @param {Target | null} target */
  hover(target) {
    const span = target && this.bench.hand.isPlaying && this.#openAt(target)[0];
    this.bench.view.light("hover", span ? [span.at] : []);
  }

  /** @param {string} action @param {Site | undefined} span */
  arrow(action, span) {
    if (action === "cross") this.#cross(span);
    if (action === "draw") this.#aim(span);
    this.bench.view.light("cursor", [this.input.cursor.at]);
  }

  /** @param {string} letter */
  letter(letter) {
    if (letter === "enter") this.#claim();
    else if (letter === "x") this.#cross(this.bench.hand.selected);
    else return false;
    this.bench.view.light("cursor", [this.input.cursor.at]);
    return true;
  }

  refresh() {
    const { hand } = this.bench;
    this.button.disabled = !hand.valuesAt(hand.selected).length;
  }

  /** @param {Site[]} draft */
  #show(draft) {
    this.#draft = draft;
    this.bench.view.light("draft", placesOf(draft));
  }

  /** The spans that can still be claimed, nearest first. @param {Target} target */
  #openAt({ near }) {
    return near.filter((span) => this.bench.hand.valuesAt(span).length);
  }

  /** @param {Site | undefined} span */
  #aim(span) {
    const { hand } = this.bench;
    if (span && span === hand.selected) return this.#claim();
    if (span && hand.noteAt(span, CROSS)) hand.note(span, CROSS, 0);
    hand.select(hand.prizeAt(span) && span);
  }

  /** The highlight is let go, so that a second bridge takes two more taps. */
  #claim() {
    const { hand } = this.bench;
    if (hand.claim(hand.valuesAt(hand.selected)[0])) hand.select(undefined);
  }

  /** @param {Site | undefined} span */
  #cross(span) {
    const { hand } = this.bench;
    if (!span || !hand.prizeAt(span)) return;
    if (span === hand.selected) hand.select(undefined);
    hand.note(span, CROSS, 1 - hand.noteAt(span, CROSS));
  }
}
