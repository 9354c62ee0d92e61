// Draws a puzzle without exactly one solution: where two differ, or the clues that clash.

import { BoardView } from "../board/view.js";
import { find, jsonIn } from "../util/dom.js";

/** @import { Place } from "../board/scene.js" */

/** @type {{scene: Api.SceneJson, judgement: Api.JudgementJson, clash: Api.FaultJson | null, differing: Place[]}} */
const { scene, judgement, clash, differing } = jsonIn("flaw");
const view = new BoardView(find("#unsound-board", SVGSVGElement), scene, { ruler: true });
view.light("focus", differing);
if (clash) view.showJudgement({ ...judgement, flags: {}, faults: [...judgement.faults, clash] });
