// An explanation as `gridwit.web.storyboard` writes it, and the board at any of its frames.

/** @import { Judgement, Place, Scene } from "../board/scene.js" */
/** @import { Tone } from "../board/view.js" */

/**
 * @typedef {object} Frame
 * @property {"start" | "step" | "supposition" | "contradiction" | "conclusion" | "end"} kind
 * @property {string} label  `12`, or `12.3` for the third step under trial 12.
 * @property {string} title
 * @property {string} text
 * @property {number} depth  How many suppositions are in force.
 * @property {Place[]} focus
 * @property {Place[]} because
 * @property {[index: number, value: number, holds: boolean][]} marks
 * @property {[index: number, mask: number, depth: number][]} changes  Since the frame before.
 */

/**
 * @typedef {{first: number, last: number, label: string, title: string, text: string}} Fold
 *   The frames of a routine run, or of a trial.
 * @typedef {{scene: Scene, frames: Frame[], folds: Fold[], summaries: Record<string, string>,
 *   judgement: Judgement | null}} Story
 */

/** @param {Story} story @param {number} number */
export function pictureAt({ scene, frames }, number) {
  const position = [...scene.opening];
  /** @type {Record<number, Tone>} */
  const tones = {};
  for (const frame of frames.slice(0, number + 1)) {
    for (const [index, mask, depth] of frame.changes) {
      position[index] = mask;
      if (depth) tones[index] = `what-if-${depth}`;
      else delete tones[index];
    }
  }
  return { position, tones };
}

/** The frames worth stopping at: no routine ones, and a trial's first. @param {Story} story */
export function keyFrames({ frames, folds }) {
  const isKey = frames.map(() => true);
  for (const { first, last } of folds) {
    isKey.fill(false, frames[first].kind === "supposition" ? first + 1 : first, last + 1);
  }
  return isKey;
}
