// What a screen reader is told of a site: all that a sighted player takes in round it.

import { cellName, nameOf } from "./scene.js";

/** @import { Site } from "./scene.js" */
/** @import { BoardView } from "./view.js" */

const WAYS = Object.entries({ up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] });
const CORNERS = Object.entries({ "up left": [1, 1], "up right": [0, 1], "down right": [0, 0], "down left": [1, 0] });
const FLAGS = Object.entries({ done: "finished", live: "live", broken: "breaks a rule" });

/** @param {BoardView} view @param {Site} site */
function stateOf(view, site) {
  const flags = FLAGS.flatMap(([flag, words]) => (view.hasFlag(site, flag) ? words : []));
  return [view.describe(site), ...flags].join(", ");
}

/** With the spans that leave it, and the islands or clues beyond. @param {BoardView} view @param {Site} site */
export function withSurroundings(view, site) {
  const { sites } = view;
  const [x, y] = site.at;
  const isDot = site.at.length === 4;
  const spans = WAYS.flatMap(([way, direction]) => {
    const span = sites.spanFrom(site, direction);
    const end = span?.at.slice(...(direction[0] + direction[1] > 0 ? [2] : [0, 2])) ?? [];
    const island = !isDot && !sites.isPlace(site) && sites.at(end);
    const marks = span ? view.namesAt(span).join(", ") : "";
    if (island) return `${way} to the ${view.namesAt(island)[0]} at ${cellName(end)}: ${marks || "empty"}`;
    return marks ? `${way}: ${marks}` : [];
  });
  const clues = (isDot ? CORNERS : []).flatMap(([way, [left, up]]) => {
    const cell = sites.at([x - left, y - up]);
    const names = cell ? view.namesAt(cell).join(", ") : "";
    return names ? `${way}: ${names}` : [];
  });
  return [isDot ? nameOf(site) : stateOf(view, site), ...spans, ...clues].join(". ");
}

/** A line for each row, with all that is in it. @param {BoardView} view */
export function rowsInWords(view) {
  /** @type {string[][]} */
  const rows = [];
  const said = view.sites.all.filter((site) => site.at.every((n) => n >= 0) && view.namesAt(site).length);
  for (const site of said.sort((one, other) => one.at[0] - other.at[0])) {
    rows[site.at[1]] = [...(rows[site.at[1]] ?? []), stateOf(view, site)];
  }
  const areas = view.scene.areas?.map(([name]) => name) ?? [];
  return [...areas, ...rows.flatMap((row) => row.join(". "))];
}
