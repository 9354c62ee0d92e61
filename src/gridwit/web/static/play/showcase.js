// The home page's deduction, which draws itself a slide at a time.

import { SlidePlayer } from "../board/slides.js";
import { BoardView } from "../board/view.js";
import { byId, find } from "../util/dom.js";
import { request } from "../util/http.js";

const PACE = { least_ms: 1800, per_letter_ms: 45 };

/** @param {Api.Showcase} showcase */
function play({ scene, slides }) {
  const [figure, view] = [byId("showcase"), new BoardView(find("#showcase svg", SVGSVGElement), scene)];
  const button = find("button", HTMLButtonElement, figure);
  const player = new SlidePlayer(
    (slide) => {
      view.show(
        player.pictureOver({ position: scene.opening }, scene.opening),
        slide.marks.map(([place]) => place),
      );
      view.explain(slide);
      find("b", HTMLElement, figure).textContent = `${slide.title}.`;
      find("figcaption span", HTMLElement, figure).textContent = slide.text;
      button.ariaLabel = button.title = player.isPlaying ? "Pause" : player.isAtEnd ? "Again" : "Next step";
    },
    ({ text }) => PACE.least_ms + PACE.per_letter_ms * text.length,
  );
  view.showMarginRuler(true);
  player.slides = slides;
  player.goTo(0, !matchMedia("(prefers-reduced-motion: reduce)").matches);
  button.onclick = () => player.goTo(player.isAtEnd ? 0 : player.index + Number(!player.isPlaying));
}

const showcase = await request("GET", "/page/showcase");
if (showcase.scene) play(/** @type {Api.Showcase & typeof showcase} */ (showcase));
