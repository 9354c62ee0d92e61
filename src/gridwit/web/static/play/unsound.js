// Draws a puzzle without exactly one solution: where two differ, or the clues that clash.

import { BoardView } from "../board/view.js";
import { byId, find } from "../util/dom.js";

/** @import { Judgement, Place, Scene } from "../board/scene.js" */

/** @type {{scene: Scene, judgement: Judgement, clash: string | null, differing: Place[]}} */
const { scene, judgement, clash, differing } = JSON.parse(byId("flaw").textContent ?? "");
const view = new BoardView(find("#unsound-board", SVGSVGElement), scene, { ruler: true });
view.light("focus", differing);
if (clash) {
  const named = [...clash.matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) => [Number(column) - 1, Number(row) - 1]);
  view.showJudgement({ ...judgement, flags: {}, faults: [...judgement.faults, { text: clash, places: named }] });
}
