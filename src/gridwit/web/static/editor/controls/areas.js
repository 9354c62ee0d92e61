// Drawing a Sudoku's regions and cages. `genres/sudoku/drafting.py` says how a draft holds them.

import { digitInput } from "../../input/digits.js";

/** @import { Place } from "../../board/scene.js" */
/** @import { EditingBoard } from "../board.js" */

const WALLS = ["", "r", "c", "b"];
export const [REGIONS, CAGES] = [1, 2];
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A drag, or Shift and the arrows, walls in the cells that it passes. In a cage, digits then write its sum.
 * @param {EditingBoard} board @param {number} kind  `REGIONS` or `CAGES`. */
export function areaTool(board, kind) {
  const { cursor } = board;
  /** @type {Place[]} */
  let area = [];
  let isNewSum = true;
  const figuresAt = (/** @type {Place} */ [x, y]) =>
    [0, 1, 2].map((n) => [x, y, x, y, n, n]).filter((at) => board.signsAt(at).length);

  /** @param {Place} cell */
  function add(cell) {
    if (!board.signsAt(cell).length || area.some((other) => `${other}` === `${cell}`)) return;
    area.push(cell);
    for (const [dx, dy] of STEPS) {
      const other = [cell[0] + dx, cell[1] + dy];
      const wall = dx + dy > 0 ? [...cell, ...other] : [...other, ...cell];
      const [now, isInside] = [WALLS.indexOf(board.signAt(wall)), area.some((each) => `${each}` === `${other}`)];
      if (board.signsAt(wall).length) board.write(wall, WALLS[isInside ? now & ~kind : now | kind]);
    }
    for (const at of kind === CAGES ? figuresAt(cell) : []) board.write(at, "");
  }

  const first = () => [...area].sort((one, other) => one[1] - other[1] || one[0] - other[0])[0] ?? cursor.at;

  /** @param {Place} cell */
  function start(cell) {
    [area, isNewSum] = [[], true];
    cursor.moveTo(cell);
  }

  /** @param {number | null} figure  Null erases the sum. */
  function type(figure) {
    const slots = kind === CAGES ? figuresAt(first()) : [];
    const sofar = slots.map((at) => board.signAt(at)).join("");
    const sum = figure === null ? "" : `${isNewSum || sofar.length === slots.length ? "" : sofar}${figure}`;
    for (const [n, at] of slots.entries()) board.write(at, sum[n] ?? "");
    isNewSum = false;
  }

  const input = digitInput({
    pick: (cell, { isAdding }) => {
      start(cell);
      if (isAdding) add(cell);
    },
    hold: (cell) => {
      start(cell);
      add(cell);
      return true;
    },
    sweep: () => {
      [area, isNewSum] = [[], true];
      return (cell) => {
        add(cell);
        cursor.moveTo(first());
      };
    },
    move: ([dx, dy], { shift }) => {
      const from = cursor.at;
      if (!shift) return start([from[0] + dx, from[1] + dy]);
      cursor.moveTo([from[0] + dx, from[1] + dy]);
      for (const cell of [from, cursor.at]) add(cell);
    },
    type,
    erase: () => type(null),
  });
  return { input, type };
}
