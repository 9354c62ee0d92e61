// For a genre with no gestures of its own: a tap steps a place through its look's cycle.

import { valuesIn } from "../../board/scene.js";
import { placeAt, placeTowards } from "../../input/values.js";
import { ARROWS, pointOut, step } from "./controls.js";

/** @import { Site } from "../../board/scene.js" */
/** @import { Gestures, Press, Table } from "./controls.js" */

const [MARK, ERASE] = ["Mark", "Erase"];

/** @implements {Gestures} */
export default class CyclingGestures {
  tools = [MARK, ERASE];
  supposing = "Tap the place that you want to try, or type its value.";
  /** @type {Gestures["help"]} */
  help = {
    "Mouse or touch": [
      ["Tap", "The next value"],
      ["Right click", "Erase"],
    ],
    Keyboard: [
      ["Arrows", "Move"],
      ["Enter", "The next value"],
      ["1 to 9", "The first value, the second, and so on"],
      ["Backspace, Delete", "Erase"],
    ],
  };

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.cursor = table.view.sites.all[0];
  }

  /** @param {Press} press */
  tap({ point, isRight }) {
    const { view, pen, tools } = this.table;
    const site = placeAt(view, point);
    this.cursor = site ?? this.cursor;
    if (!site || this.#isGiven(site)) return;
    if (isRight || tools.current === ERASE) pen.mark(site, null);
    else step(pen, site);
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const [{ view, pen }, site] = [this.table, this.cursor];
    const [arrow, typed] = [ARROWS[key], site.look.cycle[Number(key) - 1]];
    if (arrow) this.cursor = placeTowards(view, site, arrow);
    else if (this.#isGiven(site)) return false;
    else if (typed) pen.mark(site, typed);
    else if (key === "Enter") step(pen, site);
    else if (key === "Backspace" || key === "Delete") pen.mark(site, null);
    else return false;
    pointOut(this.table, this.cursor);
    return true;
  }

  /** @param {Site} site */
  #isGiven({ index }) {
    return valuesIn(this.table.view.scene.opening[index]).length === 1;
  }
}
