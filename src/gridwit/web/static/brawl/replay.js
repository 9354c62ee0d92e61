// After a match: its graph, a replay with a scrubber, and the review, all on the match's board.

import { clockText, counted } from "../util/text.js";
import { nameOf } from "../board/scene.js";
import { SlidePlayer } from "../board/slides.js";
import { button, byId, find, html } from "../util/dom.js";
import { emblem, nameTag } from "./badges.js";
import { Graph, scoresAfter } from "./graph.js";
import { spoken, wait } from "./text.js";

/** @import { Fight } from "./match-screen.js" */

const FRAME_MS = 220;

/** @param {number[]} position @param {{changes: Api.RecapFrame["changes"]}[]} steps @returns {number[]} */
const after = (position, steps) => Object.assign([...position], ...steps.map(({ changes }) => changes));

/** @param {Api.ReviewJson} lesson */
function verdictOf({ made, worth, missed }) {
  if (missed <= 0) return `Best find: ${counted(made.amount, "point")} at ${clockText(made.t)}.`;
  const instead = made.is_right ? `took ${worth - missed}` : "went wrong";
  return `At ${clockText(made.t)}, ${instead} with ${counted(worth, "point")} on offer.`;
}

/** @param {Api.RecapFrame} frame @param {Api.MatchPlayer[]} players */
function deedOf({ amount, is_right, power, attack }, players) {
  if (attack) return `${attack.fog ? "fogs" : "breaks the shield of"} ${spoken(players[attack.target])}`;
  if (is_right) return `scores ${amount}${power ? " with a double" : ""}`;
  return `is wrong and ${power ? "loses a shield" : `waits ${wait(amount)}`}`;
}

export class Replay {
  #scrubber = find("#scrubber", HTMLInputElement);
  #timer = 0;

  /** @param {Fight} fight @param {Api.RecapMessage} recap */
  constructor(fight, recap) {
    this.fight = fight;
    this.recap = recap;
    this.graph = new Graph(find("#graph", SVGSVGElement), recap.frames, fight.deal.players.length);
    this.#scrubber.max = `${recap.frames.length}`;
    this.#scrubber.oninput = () => {
      this.pause();
      this.#showFrame(this.#scrubber.valueAsNumber);
    };
    byId("play").onclick = () => (this.#timer ? this.pause() : this.#play());
    byId("lessons").replaceChildren(...recap.review.map((lesson) => this.#offer(lesson)));
    for (const name of /** @type {const} */ (["replay", "script"])) {
      const link = find(`#${name}-link`, HTMLAnchorElement);
      link.href = recap.links[name] ?? "";
      link.hidden = !recap.links[name] || link.href === location.href;
    }
    this.pause();
    this.#showFrame(recap.frames.length);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("play").textContent = "Replay";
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
    const { field } = this.fight;
    const frames = this.recap.frames.slice(0, count);
    const last = count < this.recap.frames.length ? frames.at(-1) : undefined;
    this.#wind(frames, frames.at(-1)?.t ?? 0);
    field.show({ position: after(this.recap.opening, frames), claims: frames.filter((frame) => frame.is_right) });
    const claimed = last && !last.attack ? [field.view.sites.all[last.place].at] : [];
    this.#light({ [last?.is_right ? "focus" : "broken"]: claimed });
    field.fog.show(last?.attack?.fog, last?.seat);
    field.highlight(undefined);
    field.view.showRuler(false);
    field.camera.update();
    byId("reason").hidden = true;
    const end = count ? "The end" : "The start";
    byId("moment").textContent = this.#scrubber.ariaValueText = last ? this.#told(last) : end;
  }

  /** @param {Api.RecapFrame} frame */
  #told(frame) {
    const { players } = this.fight.deal;
    return `${clockText(frame.t)} · ${spoken(players[frame.seat])} ${deedOf(frame, players)}`;
  }

  /** @param {Api.RecapFrame[]} frames @param {number} t */
  #wind(frames, t) {
    this.#scrubber.valueAsNumber = frames.length;
    this.graph.pointAt(t);
    this.fight.replayed_ms = t;
    this.fight.scores.show(scoresAfter(frames, this.fight.deal.players.length));
  }

  /** @param {Record<string, number[][] | undefined>} lights */
  #light(lights) {
    for (const name of ["focus", "because", "broken", "pending"]) this.fight.field.view.light(name, lights[name] ?? []);
  }

  /** @param {Api.ReviewJson} lesson */
  #offer(lesson) {
    const { seat } = lesson.made;
    const show = button("", {}, () => {
      const player = new SlidePlayer(() => this.#showLesson(lesson, player));
      player.slides = lesson.slides;
      this.#showLesson(lesson, player);
      byId("fight").scrollIntoView();
    });
    show.append(emblem(seat), nameTag(this.fight.deal.players[seat]), html("small", {}, verdictOf(lesson)));
    return html("li", {}, show);
  }

  /** @param {Api.ReviewJson} lesson @param {SlidePlayer} player */
  #showLesson(lesson, player) {
    const { field } = this.fight;
    const [{ slides, made }, site] = [lesson, field.view.sites.all[lesson.place]];
    const frames = this.recap.frames.filter(({ t }) => t < made.t);
    const claims = frames.filter(({ is_right, place }) => is_right && lesson.position[place] !== this.recap.opening[place]);
    this.pause();
    this.#wind(frames, made.t);
    field.show({ position: player.pictureOver(lesson, field.view.scene.opening).position, claims });
    field.view.showRuler(true);
    field.camera.update();
    const slide = slides.at(player.index);
    this.#light({ focus: slide?.focus, because: slide?.because });
    field.highlight(site);
    field.fog.show(null, undefined);
    byId("reason").hidden = false;
    byId("moment").textContent = clockText(made.t);
    byId("reason-goal").textContent = `On offer for ${counted(lesson.worth, "point")}: ${nameOf(site)}`;
    byId("reason-title").textContent = (slide?.title ?? "") + (slides[1] ? ` · ${player.index + 1} of ${slides.length}` : "");
    byId("reason-text").textContent = slide?.text ?? "The board left nothing else there.";
    byId("reason-next").hidden = slides.length < 2;
    byId("reason-next").onclick = () => player.goTo((player.index + 1) % slides.length);
  }
}
