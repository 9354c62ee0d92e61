// A small board that takes no input: a genre's sample, an unfinished game, or a solution.

import { request, retryDelay } from "../util/http.js";
import { BoardView } from "./view.js";

/** @param {SVGSVGElement} svg @param {Record<string, any>} picture  As `server/play/jobs.py` makes it. */
export function showPicture(svg, { scene, position, notes, judgement }) {
  if (!scene) return;
  const view = new BoardView(svg, scene);
  view.show({ position, notes });
  view.showJudgement({ ...judgement, faults: [], flags: { ...judgement.flags, done: [] } });
}

/** @param {SVGSVGElement} svg @param {string} path */
export async function drawPicture(svg, path) {
  const picture = await request("GET", path);
  if (picture.isOffline) retryDelay().then(() => drawPicture(svg, path));
  else showPicture(svg, picture);
}
