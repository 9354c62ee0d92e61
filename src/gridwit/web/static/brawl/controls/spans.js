// Claiming a span: a line between two dots, or a bridge between two islands.
// To aim at one selects it, and to aim at it again claims it, so one stray touch costs nothing.
// A drag drafts spans, and claims them when it lifts.

import { distanceTo } from "../../board/scene.js";
import { ARROWS, hasCtrl, letterOf } from "../../play/controls/controls.js";
import { CROSS } from "../local-player.js";
import { padButton } from "./pad-button.js";
import { bridgeTrail, lineTrail } from "./trails.js";

/** @import { Point, Site } from "../../board/scene.js" */
/** @import { Drag, Gestures, Press } from "../../play/controls/controls.js" */
/** @import { Bench, Moves } from "./pad-button.js" */

const [PICK, RULE_OUT] = ["Pick", "Cross out"];
/** A tap this near to two bridges that cross takes them in turn, and claims neither. */
const CROSSING_REACH = 0.2;

/** @implements {Moves} */
export class SpanMoves {
  tools = [PICK, RULE_OUT];
  /** @type {Gestures["help"]} */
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

  /** @param {Bench} bench @param {"line" | "bridge"} noun */
  constructor(bench, noun) {
    const { sites } = bench.view;
    this.bench = bench;
    this.mayCross = noun === "bridge";
    const [drag, worth] = this.mayCross ? ["from an island", "Its number"] : ["from dot to dot", "Its count of pips"];
    this.advice = `Drag ${drag}, or tap twice, to claim a ${noun}. ${worth} is what it pays.`;
    this.spans = sites.all.filter((site) => sites.isPlace(site));
    /** The dots or islands. */
    this.knots = sites.all.filter(({ look }) => look.area.kind === "disc");
    this.cursor = this.knots[0];
    this.button = padButton(bench, `Claim ${noun}`, () => this.#claim(), "primary claim");
  }

  /** @param {Press} press */
  tap(press) {
    const { hand, tools } = this.bench;
    const [nearest, next] = this.#spansAt(press.point);
    const isCrossing = this.mayCross && next && distanceTo(next, press.point) < CROSSING_REACH;
    if (press.isRight || press.ctrl || tools.current === RULE_OUT) this.#cross(nearest);
    else this.#aim(isCrossing && nearest === hand.selected ? next : nearest);
  }

  /** @param {Press} press */
  hold({ point }) {
    this.#cross(this.#spansAt(point)[0]);
    return true;
  }

  /** @param {Press} press @returns {Drag | null} */
  drag(press) {
    const { hand, tools, view } = this.bench;
    const trail = hand.isPlaying && (this.mayCross ? bridgeTrail : lineTrail)(view, press.point);
    if (!trail) return null;
    this.#isCrossingOut = press.isRight || press.ctrl || tools.current === RULE_OUT;
    // A line that the player has crossed out is never claimed in passing.
    const isFree = (/** @type {Site} */ span) => hand.valuesAt(span).length && !hand.noteAt(span, CROSS);
    return (point) => this.#show(trail(point).filter(isFree));
  }

  /** @param {boolean} isMeant */
  lift(isMeant) {
    const { hand } = this.bench;
    const spans = isMeant ? this.#draft.filter((span) => hand.valuesAt(span).length) : [];
    this.#show([]);
    if (this.#isCrossingOut) spans.forEach((span) => this.#cross(span));
    else hand.claimAlong(spans);
  }

  /** @param {Point | null} point */
  hover(point) {
    const spans = point && this.bench.hand.isPlaying ? this.#spansAt(point) : [];
    this.bench.view.light("hover", spans.slice(0, 1).map(({ at }) => at));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [arrow, letter] = [ARROWS[event.key], hasCtrl(event) ? "" : letterOf(event)];
    if (arrow && hasCtrl(event)) this.#cross(this.#spanTowards(arrow));
    else if (arrow && event.shiftKey) this.#aim(this.#spanTowards(arrow));
    else if (arrow) this.cursor = this.#knotTowards(arrow);
    else if (letter === "enter") this.#claim();
    else if (letter === "x") this.#cross(this.bench.hand.selected);
    else return false;
    this.bench.view.light("cursor", [this.cursor.at]);
    return true;
  }

  refresh() {
    const { hand } = this.bench;
    this.button.disabled = !hand.valuesAt(hand.selected).length;
  }

  /** @param {Site[]} draft */
  #show(draft) {
    this.#draft = draft;
    this.bench.view.light("draft", draft.map(({ at }) => at));
  }

  /** The open ones, nearest first. None on an island, and none in place of a nearer line.
   * @param {Point} point */
  #spansAt(point) {
    const { hand, view } = this.bench;
    const hits = view.sites.hit(point);
    if (this.mayCross && hits.some((site) => !view.sites.isPlace(site))) return [];
    const spans = hits.filter((site) => view.sites.isPlace(site));
    return spans.slice(0, this.mayCross ? undefined : 1).filter((span) => hand.valuesAt(span).length);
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

  /** @param {number[]} arrow */
  #spanTowards([dx, dy]) {
    const [x, y] = this.cursor.at;
    const end = dx + dy > 0 ? 0 : 2;
    return this.spans.find(({ at }) => at[end] === x && at[end + 1] === y && (at[1] === at[3]) === (dy === 0));
  }

  /** The next one in line, or else the nearest that way. @param {number[]} arrow */
  #knotTowards([dx, dy]) {
    const [x, y] = this.cursor.at;
    const costs = this.knots.map(({ at }) => {
      const [ahead, aside] = [(at[0] - x) * dx + (at[1] - y) * dy, Math.abs((at[0] - x) * dy + (at[1] - y) * dx)];
      return ahead <= 0 ? Infinity : aside ? ahead + 2 * aside : -1 / ahead;
    });
    const least = Math.min(...costs);
    return least < Infinity ? this.knots[costs.indexOf(least)] : this.cursor;
  }
}
