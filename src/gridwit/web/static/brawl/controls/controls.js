// Chooses the controls of a match. They decide what each intent of an input family does.

import { SudokuMoves } from "./digits.js";
import { SpanMoves } from "./spans.js";
import { NetMoves } from "./tiles.js";
import { ValueMoves } from "./values.js";

/** @import { BoardView } from "../../board/view.js" */
/** @import { Recogniser, StrokeListener } from "../../input/pointer.js" */
/** @import { Tools } from "../../input/tools.js" */
/** @import { Help } from "../../util/dom.js" */
/** @import { Hand } from "../local-player.js" */

/**
 * @typedef {{view: BoardView, tools: Tools, pad: HTMLElement, hand: Hand}} Bench
 * @typedef {StrokeListener & {input: Recogniser, tools: string[], help: Help, advice: string, refresh(): void}} Moves
 *   `advice` says how to claim, for as long as nothing is selected.
 */

/** @type {Record<string, new (bench: Bench) => Moves>} By input family. */
const CONTROLS = { digits: SudokuMoves, lines: SpanMoves, bridges: SpanMoves, tiles: NetMoves, values: ValueMoves };

/** @param {Bench} bench */
export const movesOf = (bench) => new CONTROLS[bench.view.scene.input_family](bench);
