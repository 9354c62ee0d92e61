// Draws the board at one slide of a write-up, with that slide's own drawing.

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
  view.explain(slide);
  view.light("broken", slide.kind === "contradiction" && !slide.overlay.length ? slide.focus : []);
}
