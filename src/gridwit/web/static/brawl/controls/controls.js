// Chooses the controls of a match. They decide what each intent of an input family does.

import { CellControls } from "./cells.js";
import { DigitControls } from "./digits.js";
import { LetterControls } from "./letters.js";
import { SpanControls } from "./spans.js";
import { TileControls } from "./tiles.js";
import { ValueControls } from "./values.js";

/** @import { BoardView } from "../../board/view.js" */
/** @import { Recogniser, StrokeListener } from "../../input/pointer.js" */
/** @import { Tools } from "../../input/tools.js" */
/** @import { Help } from "../../util/dom.js" */
/** @import { LocalPlayer } from "../local-player.js" */

/**
 * @typedef {{view: BoardView, tools: Tools, pad: HTMLElement, player: LocalPlayer}} ControlsContext
 * @typedef {StrokeListener & {input: Recogniser, tools: string[], help: Help,
 *   advice: string, refresh(): void}} Controls  `advice` says how to claim, for as long as nothing is selected.
 */

/** @type {Record<string, new (context: ControlsContext) => Controls>} By input family. */
const CONTROLS = {
  cells: CellControls,
  digits: DigitControls,
  letters: LetterControls,
  lines: SpanControls,
  bridges: SpanControls,
  tiles: TileControls,
  values: ValueControls,
};

/** @param {ControlsContext} context */
export const controlsFor = (context) => new CONTROLS[context.view.scene.input_family](context);
