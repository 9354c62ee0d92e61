// Draws the board at one slide of a write-up, and highlights what that slide is about.

/** @import { SlidePlayer } from "../board/slides.js" */
/** @import { BoardView } from "../board/view.js" */

const UNJUDGED = { is_won: false, faults: [], flags: {}, curves: [], parade: [] };

/**
 * @param {BoardView} view @param {Api.StoryboardJson} story @param {SlidePlayer} player
 * @param {boolean} isForward  Whether to animate what is new.
 */
export function showSlide(view, story, player, isForward) {
  const slide = story.slides[player.index];
  const marked = [...new Set(slide.marks.map(([index]) => index))];
  const picture = player.pictureOver({ position: story.position }, story.scene.opening);
  view.show(picture, isForward ? marked : []);
  const judgement = (slide.kind === "end" && story.judgement) || UNJUDGED;
  view.showJudgement(judgement);
  if (isForward) view.celebrate(judgement.parade);
  const isClash = slide.kind === "contradiction";
  view.light("broken", isClash ? slide.focus : []);
  view.light("focus", isClash ? [] : slide.focus);
  const hasStruck = view.strike(slide.marks.map(([index, mask]) => [index, mask < 0 ? ~mask : 0]));
  const isOutOfFocus = (/** @type {number[]} */ place) => !slide.focus.some((at) => `${at}` === `${place}`);
  // The candidates on show already stand for the many digits behind a step that strikes one.
  view.light("because", hasStruck ? [] : slide.because.filter(isOutOfFocus));
  const changed = view.sites.placesAt(marked);
  view.light("added", slide.focus.length > 1 ? changed : changed.filter(isOutOfFocus));
}
