// Which moves a genre's matches are played with.

import { NetMoves } from "./tiles.js";
import { SpanMoves } from "./spans.js";
import { SudokuMoves } from "./digits.js";
import { ValueMoves } from "./values.js";

/** @import { Bench, Moves } from "./pad-button.js" */

/** @type {Record<string, ((bench: Bench) => Moves) | undefined>} */
const MOVES = {
  sudoku: (bench) => new SudokuMoves(bench),
  slitherlink: (bench) => new SpanMoves(bench, "line"),
  bridges: (bench) => new SpanMoves(bench, "bridge"),
  net: (bench) => new NetMoves(bench),
};

/** @param {string} genre @param {Bench} bench @returns {Moves} */
export const movesOf = (genre, bench) => MOVES[genre]?.(bench) ?? new ValueMoves(bench);
