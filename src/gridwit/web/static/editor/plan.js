// A setter's plan: marks on a draft that are no part of its puzzle. A mark's key is `LAYER@PLACE`.

import { drawShape } from "../board/svg.js";
import { getStored, setStored } from "../util/storage.js";

/** @import { Place } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Draft } from "./draft.js" */

const MOST_KEPT = 50;
const BRIDGE_GAP = 0.09;

/** @param {Draft} draft @param {string} layer @returns {[Place, string][]} */
export function marksOf({ plan, width, height }, layer) {
  const marks = [...(plan ?? [])].filter(([key]) => key.startsWith(`${layer}@`));
  /** @type {[Place, string][]} */
  const placed = marks.map(([key, sign]) => [key.split("@")[1].split(",").map(Number), sign]);
  return placed.filter(([at]) => at.every((length, axis) => length < (axis % 2 ? height : width)));
}

/** As `model/symmetry.py` has them. @param {Place} cell @param {string} symmetry @param {Draft} draft */
export function twinsOf([x, y], symmetry, { width, height }) {
  const [right, bottom] = [width - 1 - x, height - 1 - y];
  const [turned, mirrored] = [
    [right, bottom],
    [right, y],
  ];
  /** @type {Record<string, Place[] | undefined>} */
  const twins = {
    "half turn": [turned],
    "quarter turn": width === height ? [turned, [bottom, x], [y, right]] : [turned],
    "left and right": [mirrored],
    "both mirrors": [turned, mirrored, [x, bottom]],
  };
  return twins[symmetry] ?? [];
}

/** @param {Api.ShapeJson["kind"]} kind @param {string} role @param {number[]} points @param {number} size */
const shape = (kind, role, points, size, text = "") => ({ kind, role, points, size, text });

const PADLOCK = [
  shape("line", "padlock-shackle", [0.79, 0.17, 0.79, 0.1, 0.87, 0.1, 0.87, 0.17], 0.025),
  shape("box", "padlock", [0.755, 0.16, 0.905, 0.27], 0.02),
];

/** The sides of the shaded cells that have none beside them. @param {Place[]} cells */
function outlineOf(cells) {
  const isIn = new Set(cells.map(String));
  const sides = cells.flatMap(([x, y]) => [
    [`${x},${y - 1}`, [x, y, x + 1, y]],
    [`${x},${y + 1}`, [x, y + 1, x + 1, y + 1]],
    [`${x - 1},${y}`, [x, y, x, y + 1]],
    [`${x + 1},${y}`, [x + 1, y, x + 1, y + 1]],
  ]);
  return sides.flatMap(([beside, ends]) => (isIn.has(`${beside}`) ? [] : [/** @type {number[]} */ (ends)]));
}

/** @param {[Place, string]} span */
function strandsOf([at, count]) {
  const across = Number(at[1] === at[3]);
  const asides = count === "1" ? [0] : [-BRIDGE_GAP, BRIDGE_GAP];
  return asides.map((aside) => at.map((length, n) => length + 0.5 + (n % 2 === across ? aside : 0)));
}

/** @param {BoardView} view @param {Draft} draft */
export function showPlan(view, draft) {
  const [solution, isEmpty] = [marksOf(draft, "solution"), (/** @type {Place} */ at) => !draft.clues.has(`${at}`)];
  const shaded = solution.flatMap(([at, sign]) => (sign === "x" ? [at] : []));
  const spans = solution.filter(([at]) => at.length > 2);
  const digits = solution.filter(([at, sign]) => at.length === 2 && sign !== "x" && isEmpty(at));
  const places = marksOf(draft, "place").map(([at]) => at);
  view.light("shading", shaded);
  view.light("place", places.filter(isEmpty));
  view.lightAreas("drawn", [
    ...[...outlineOf(shaded), ...spans.flatMap(strandsOf)].map((ends) => shape("line", "drawn-line", ends, 0.06)),
    ...digits.map(([[x, y], sign]) => shape("text", "drawn-digit", [x + 0.5, y + 0.5], 0.45, sign)),
  ]);
  const locked = view.sites.among(marksOf(draft, "lock").flatMap(([at]) => (isEmpty(at) ? [] : [at])));
  view.pin(locked.map((site) => [site, (corner) => PADLOCK.map((part) => drawShape(part, corner))]));
}

/** Plans are kept in this browser, beside their drafts' spellings. */
export class SavedPlans {
  /** @param {string} genre */
  constructor(genre) {
    this.key = `plans.${genre}`;
  }

  get #all() {
    return getStored(this.key, /** @type {[string, [string, string][]][]} */ ([]));
  }

  /** @param {string} spelling */
  find(spelling) {
    return new Map(this.#all.find(([each]) => each === spelling)?.[1]);
  }

  /** @param {string} spelling @param {Draft["plan"]} plan @param {string} superseded */
  save(spelling, plan, superseded) {
    const others = this.#all.filter(([each]) => each !== spelling && each !== superseded);
    setStored(this.key, [...(plan?.size ? [[spelling, [...plan]]] : []), ...others].slice(0, MOST_KEPT));
  }
}
