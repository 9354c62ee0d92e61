// The board at one frame of a story, with what that frame is about lit up.

import { facesOf } from "../board/scene.js";
import { drawShape, svgElement } from "../board/svg.js";
import { BoardView } from "../board/view.js";
import { pictureAt } from "./story.js";

/** @import { Frame, Story } from "./story.js" */

const UNJUDGED = { is_won: false, faults: [], flags: {}, curves: [], parade: [] };

export class Stage {
  #struck = svgElement("g", { class: "struck" });

  /** @param {SVGSVGElement} svg @param {Story} story */
  constructor(svg, story) {
    this.story = story;
    this.view = new BoardView(svg, story.scene, { ruler: true });
    svg.append(this.#struck);
  }

  /** Whether this genre draws candidates. */
  get hasCandidates() {
    const faces = this.story.scene.looks.flatMap((look) => look.faces);
    return faces.some((face) => face.shapes.some((shape) => shape.role === "candidate"));
  }

  /** @param {number} number @param {boolean} isOnward  Whether to animate what is new. */
  show(number, isOnward) {
    const { view, story } = this;
    const frame = story.frames[number];
    const marked = [...new Set(frame.marks.map(([index]) => index))];
    const picture = pictureAt(story, number);
    view.show(picture, isOnward ? marked : []);
    const judgement = (frame.kind === "end" && story.judgement) || UNJUDGED;
    view.showJudgement(judgement);
    if (isOnward) view.celebrate(judgement.parade);
    const isClash = frame.kind === "contradiction";
    view.light("broken", isClash ? frame.focus : []);
    view.light("focus", isClash ? [] : frame.focus);
    this.#strike(frame, picture.position);
    // The candidates on show already stand for the many digits behind a step that strikes one.
    const because = this.#struck.hasChildNodes() ? [] : frame.because;
    const fresh = marked.map((index) => view.sites.all[index].at);
    const focus = new Set(frame.focus.map(String));
    view.light("because", because.filter((place) => !focus.has(`${place}`)));
    view.light("fresh", fresh.filter((place) => frame.focus[1] || !focus.has(`${place}`)));
  }

  /** Candidates linger, struck through, for the frame that rules them out.
   * @param {Frame} frame @param {number[]} position */
  #strike(frame, position) {
    this.#struck.replaceChildren();
    for (const [index, value] of frame.marks.filter(([, , holds]) => !holds)) {
      const site = this.view.sites.all[index];
      const shape = facesOf(site, position[index] | (1 << value), {})
        .flatMap((face) => face.shapes)
        .find(({ role, text }) => role === "candidate" && text === `${value}`);
      if (!shape) continue;
      const [x, y] = shape.points;
      const points = [x - 0.1, y + 0.1, x + 0.1, y - 0.1];
      const slash = drawShape({ kind: "line", role: "slash", points, size: 0.022, text: "" });
      const group = svgElement("g", { transform: `translate(${site.at})` });
      this.#struck.appendChild(group).append(drawShape(shape), slash);
    }
  }
}
