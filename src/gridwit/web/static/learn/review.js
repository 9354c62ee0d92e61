// After a solo game: where the player was held up and what the puzzle needed, linked to practice.

import { svgElement } from "../board/svg.js";
import { BoardView } from "../board/view.js";
import { location } from "../util/browser.js";
import { byId, find, html, openDialog } from "../util/dom.js";
import { request } from "../util/http.js";
import { clockText, counted } from "../util/text.js";

/** @param {Api.Topic} topic */
const link = ({ path, title }) => html("a", { href: path }, title);

/** @param {Api.ReviewMoment} moment @param {Record<string, Api.Topic>} topics @param {Api.SceneJson} scene */
function momentItem(moment, topics, scene) {
  const { moves, technique, pause_ms, took_hint } = moment;
  const svg = /** @type {SVGSVGElement} */ (svgElement("svg", { "aria-hidden": "true" }));
  const view = new BoardView(svg, scene, { candidates: true });
  view.show(moment);
  view.showFlags(moment.flags);
  if (technique) view.explain(moment);
  else view.light("broken", moment.focus);
  const events = [pause_ms && `paused for ${clockText(pause_ms)}`, took_hint && "took a hint"].filter(Boolean);
  const when = moves ? `After ${counted(moves, "move")}` : "At the start";
  const cause = technique
    ? [html("p", {}, "The easiest way on: ", link(topics[technique])), html("small", {}, topics[technique].summary)]
    : [html("p", {}, "There was a mistake on the board.")];
  return html("li", {}, svg, html("div", {}, html("b", {}, `${when} you ${events.join(" and ")}.`), ...cause));
}

/** @param {Api.PlayPageData} pageData */
export async function offerReview({ id, scene }) {
  const { error, needed, moments, is_timed, topics } = await request("GET", `/page/games/${id}/review`);
  if (error || !needed.length) return;
  const line = byId("review-line");
  find("span", HTMLElement, line).append("Hardest step: ", link(topics[needed[0][0]]), ".");
  for (const [name, count] of needed) {
    const uses = html("small", {}, `${topics[name].level} · ${counted(count, "step")}`);
    byId("needed").append(html("li", {}, link(topics[name]), uses));
  }
  const open = () => {
    const items = moments.map((/** @type {Api.ReviewMoment} */ moment) => momentItem(moment, topics, scene));
    const nothing = is_timed
      ? "Nowhere: no long pauses, and no hints."
      : "You took no hints. This game’s pauses were not timed.";
    byId("moments").replaceChildren(...(items.length ? items : [html("li", {}, nothing)]));
    openDialog(find("#review", HTMLDialogElement));
  };
  find("button", HTMLButtonElement, line).onclick = open;
  line.hidden = false;
  if (new URLSearchParams(location.search).has("review")) open();
}
