// Building bridges: on the water between two islands, or outward from one.

import { ARROWS, cellAt, hasCtrl, pointOut, step, toggle } from "./controls.js";

/** @import { Point, Site } from "../../board/scene.js" */
/** @import { Pen } from "../move-builder.js" */
/** @import { Drag, Gestures, Press, Table } from "./controls.js" */

const NONE = 0b001;
const [BUILD, BAR] = ["Bridge", "No bridge"];
/** A drag picks its direction once it is this far from where it began. */
const DRAG_REACH = 0.4;

/** Barring a bridge that the player did not build asks why it is there. @param {Pen} pen @param {Site} pair */
function bar(pen, pair) {
  if (pen.maskAt(pair) & NONE || pair.index in pen.game.state.marks) toggle(pen, pair, NONE);
  else pen.ask(pair);
}

/** @implements {Gestures} */
export default class BridgesGestures {
  tools = [BUILD, BAR];
  supposing = "Build the bridge, or mark the “no bridge”, that you want to try.";
  /** @type {Gestures["help"]} */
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
  /** @type {Map<string, Site>} Pairs by an island's place and a direction from it. */
  #pairs = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const { sites, scene } = table.view;
    this.islands = sites.all.slice(scene.opening.length);
    this.cursor = this.islands[0];
    for (const pair of sites.all.slice(0, scene.opening.length)) {
      const [x1, y1, x2, y2] = pair.at;
      const [dx, dy] = [Math.sign(x2 - x1), Math.sign(y2 - y1)];
      this.#pairs.set(`${[x1, y1, dx, dy]}`, pair).set(`${[x2, y2, -dx, -dy]}`, pair);
    }
  }

  /** @param {Press} press */
  tap(press) {
    const { island, pairs } = this.#under(press.point);
    if (island) this.cursor = island;
    else if (this.#isBarring(press)) this.#barInTurn(pairs);
    else this.#buildInTurn(pairs);
  }

  /** @param {Press} press */
  hold({ point }) {
    const { island, pairs } = this.#under(point);
    if (!island) this.#barInTurn(pairs);
    return !island;
  }

  /** @param {Press} press @returns {Drag | null} */
  drag(press) {
    const { pen, view } = this.table;
    const island = view.sites.at(cellAt(press.point));
    if (!island) return null;
    this.cursor = island;
    return ({ x, y }) => {
      pen.discard();
      const [dx, dy] = [x - press.point.x, y - press.point.y];
      if (Math.hypot(dx, dy) < DRAG_REACH) return;
      const direction = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
      const pair = this.#pairFrom(island, direction);
      if (pair && this.#isBarring(press)) bar(pen, pair);
      else if (pair) pen.mark(pair, pen.nextMask(pair));
    };
  }

  /** @param {Point | null} point */
  hover(point) {
    const pairs = point ? this.#under(point).pairs : [];
    this.table.view.light("hover", pairs.map((pair) => pair.at));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return false;
    const pair = this.#pairFrom(this.cursor, arrow);
    if (!event.shiftKey && !hasCtrl(event)) this.cursor = this.#islandTowards(arrow);
    else if (pair && hasCtrl(event)) bar(this.table.pen, pair);
    else if (pair) step(this.table.pen, pair);
    pointOut(this.table, this.cursor);
    if (!pair && (event.shiftKey || hasCtrl(event))) this.table.pen.announce("No island lies that way.");
    return true;
  }

  /** @param {Press} press */
  #isBarring(press) {
    return (press.isRight || press.ctrl) !== (this.table.tools.current === BAR);
  }

  /** @param {Site} island @param {number[]} direction */
  #pairFrom(island, direction = []) {
    return this.#pairs.get(`${island.at},${direction}`);
  }

  /** An island with its pairs, or else the one or two pairs over this water. @param {Point} point */
  #under(point) {
    const { sites } = this.table.view;
    const hits = sites.hit(point);
    const island = hits.find((site) => !sites.isPlace(site));
    if (island) {
      const pairs = Object.values(ARROWS).flatMap((arrow) => this.#pairFrom(island, arrow) ?? []);
      return { island, pairs };
    }
    if (sites.at(cellAt(point))) return { pairs: hits.slice(0, 1) };
    // The order must not depend on where in the cell a finger lands, or the turns would not come round.
    const [x, y] = cellAt(point);
    const over = hits.filter(({ at }) => at[0] <= x && x <= at[2] && at[1] <= y && y <= at[3]);
    return { pairs: over.sort((one, other) => one.at[0] - other.at[0]) };
  }

  /** One, two, then none here and one in the crossing direction. @param {Site[]} pairs */
  #buildInTurn(pairs) {
    const { pen } = this.table;
    // The helper bars whatever crosses the player's bridge, which must not cost that pair its turn.
    const isCrossed = pairs.some((pair) => pen.game.state.marks[pair.index] > NONE);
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
    const { pen } = this.table;
    const unbuilt = pairs.filter((pair) => pen.maskAt(pair) & NONE);
    for (const pair of unbuilt.length ? unbuilt : pairs) {
      bar(pen, pair);
      if (pen.maskAt(pair) === NONE) break;
    }
    pen.cycles(...pairs);
  }

  /** The island that the cursor faces, or else the nearest one that way. @param {number[]} arrow */
  #islandTowards([dx, dy]) {
    const [x, y] = this.cursor.at;
    let [best, least] = [this.cursor, Infinity];
    for (const island of this.islands) {
      const [right, down] = [island.at[0] - x, island.at[1] - y];
      const [ahead, aside] = [right * dx + down * dy, Math.abs(right * dy + down * dx)];
      const cost = aside ? ahead + 2 * aside : -1 / ahead;
      if (ahead > 0 && cost < least) [best, least] = [island, cost];
    }
    return best;
  }
}
