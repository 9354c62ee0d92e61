// After a match: its graph, a replay with a scrubber, and the review, all on the match's board.

import { nameOf } from "../board/scene.js";
import { SlidePlayer } from "../board/slides.js";
import { location } from "../util/browser.js";
import { button, byId, find, html } from "../util/dom.js";
import { clockText, counted } from "../util/text.js";
import { emblem, nameTag } from "./emblems.js";
import { Graph, scoresAfter } from "./graph.js";
import { displayName, waitText } from "./text.js";

/** @import { MatchScreen } from "./match-screen.js" */

const FRAME_MS = 220;

/** @param {Api.ReviewJson} review */
function verdictOf({ made, worth, missed }) {
  if (missed <= 0) return `Best find: ${counted(made.amount, "point")} at ${clockText(made.t)}.`;
  const instead = made.is_right ? `took ${counted(worth - missed, "point")}` : "went wrong";
  return `At ${clockText(made.t)}, ${instead} while a ${worth}-point move was open.`;
}

/** @param {Api.RecapFrame} frame @param {Api.MatchPlayer[]} players */
function describeFrame({ amount, is_right, power, attack }, players) {
  if (attack) return `${attack.fog ? "fogs" : "breaks the shield of"} ${displayName(players[attack.target])}`;
  if (is_right) return `scores ${amount}${power ? " with a double" : ""}`;
  return `is wrong and ${power ? "loses a shield" : `waits ${waitText(amount)}`}`;
}

export class Replay {
  #scrubber = find("#scrubber", HTMLInputElement);
  #timer = 0;

  /** @param {MatchScreen} match @param {Api.RecapMessage} recap */
  constructor(match, recap) {
    this.match = match;
    this.recap = recap;
    this.graph = new Graph(find("#graph", SVGSVGElement), recap.frames, match.deal.players.length);
    this.#scrubber.max = `${recap.frames.length}`;
    this.#scrubber.oninput = () => {
      this.pause();
      this.#showFrame(this.#scrubber.valueAsNumber);
    };
    byId("play").onclick = () => (this.#timer ? this.pause() : this.#play());
    byId("lessons").replaceChildren(...recap.review.map((review) => this.#offer(review)));
    for (const name of /** @type {const} */ (["replay", "script"])) {
      const link = find(`#${name}-link`, HTMLAnchorElement);
      link.href = recap.links[name] ?? "";
      link.hidden = !recap.links[name] || link.href === location.href;
    }
    this.showEnd();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("play").textContent = "Replay";
  }

  /** Leaves a review, or a moment of the replay. */
  showEnd() {
    this.pause();
    this.#showFrame(this.recap.frames.length);
  }

  #play() {
    const last = this.recap.frames.length;
    byId("play").textContent = "Pause";
    this.#showFrame(this.#scrubber.valueAsNumber % last || 0);
    this.#timer = setInterval(() => {
      if (this.#scrubber.valueAsNumber >= last) this.pause();
      else this.#showFrame(this.#scrubber.valueAsNumber + 1);
    }, FRAME_MS);
  }

  /** @param {number} count  How many claims have been made. */
  #showFrame(count) {
    const { board } = this.match;
    const frames = this.recap.frames.slice(0, count);
    const last = count < this.recap.frames.length ? frames.at(-1) : undefined;
    this.#seek(frames, frames.at(-1)?.t ?? 0);
    const position = Object.assign([...this.recap.opening], ...frames.map(({ changes }) => changes));
    const notes = Object.assign({}, ...frames.map((frame) => frame.notes));
    board.show({ position, notes, claims: frames.filter((frame) => frame.is_right) });
    const claimed = last && !last.attack ? [board.view.sites.all[last.place].at] : [];
    this.#light({ [last?.is_right ? "focus" : "broken"]: claimed });
    board.fog.show(last?.attack?.fog, last?.seat);
    board.highlight(undefined);
    board.view.showMarginRuler(false);
    byId("reason").hidden = true;
    const end = count ? "The end" : "The start";
    byId("moment").textContent = this.#scrubber.ariaValueText = last ? this.#describe(last) : end;
  }

  /** @param {Api.RecapFrame} frame */
  #describe(frame) {
    const { players } = this.match.deal;
    return `${clockText(frame.t)} · ${displayName(players[frame.seat])} ${describeFrame(frame, players)}`;
  }

  /** @param {Api.RecapFrame[]} frames @param {number} t */
  #seek(frames, t) {
    this.#scrubber.valueAsNumber = frames.length;
    this.graph.pointAt(t);
    this.match.replayed_ms = t;
    this.match.scores.show(scoresAfter(frames, this.match.deal.players.length));
  }

  /** @param {Partial<Api.Slide> & {broken?: number[][]}} lights */
  #light(lights) {
    const { view } = this.match.board;
    view.explain(lights);
    view.light("broken", lights.broken ?? []);
    view.light("pending", []);
  }

  /** @param {Api.ReviewJson} review */
  #offer(review) {
    const { seat } = review.made;
    const show = button("", {}, () => {
      const slidePlayer = new SlidePlayer(() => this.#showReview(review, slidePlayer));
      slidePlayer.slides = review.slides;
      this.#showReview(review, slidePlayer);
      byId("side").scrollTop = 0;
    });
    show.append(emblem(seat), nameTag(this.match.deal.players[seat]), html("small", {}, verdictOf(review)));
    return html("li", {}, show);
  }

  /** @param {Api.ReviewJson} review @param {SlidePlayer} slidePlayer */
  #showReview(review, slidePlayer) {
    const { board } = this.match;
    const [{ slides, made }, site] = [review, board.view.sites.all[review.place]];
    const frames = this.recap.frames.filter(({ t }) => t < made.t);
    const claims = frames.filter(
      ({ is_right, place }) => is_right && review.position[place] !== this.recap.opening[place],
    );
    this.pause();
    this.#seek(frames, made.t);
    board.show({ position: slidePlayer.pictureOver(review, board.view.scene.opening).position, claims });
    board.view.showMarginRuler(true);
    const slide = slides.at(slidePlayer.index);
    this.#light(slide ?? {});
    board.highlight(site);
    board.fog.show(null, undefined);
    byId("reason").hidden = false;
    byId("moment").textContent = clockText(made.t);
    byId("reason-goal").textContent = `On offer for ${counted(review.worth, "point")}: ${nameOf(site)}`;
    byId("reason-title").textContent =
      (slide?.title ?? "") + (slides[1] ? ` · ${slidePlayer.index + 1} of ${slides.length}` : "");
    byId("reason-text").textContent = slide?.text ?? "The board left nothing else there.";
    byId("reason-next").hidden = slides.length < 2;
    byId("reason-next").onclick = () => slidePlayer.goTo((slidePlayer.index + 1) % slides.length);
  }
}
