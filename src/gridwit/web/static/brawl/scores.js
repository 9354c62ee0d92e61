// The players' cards: score, penalty, presence and reactions, and the points that fly to them.

import { byId, html, setText } from "../util/dom.js";
import { emblem, nameTag } from "./emblems.js";
import { shortNames, waitText } from "./text.js";

/** @import { Point } from "../board/scene.js" */

const ANIMATION_MS = 750;
const REACTION_MS = 3000;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Scores {
  /** @param {Api.DealMessage} deal */
  constructor({ players, seat: own }) {
    this.own = own;
    this.cards = players.map((_, seat) => {
      const [score, state] = [html("b", { class: "score" }, "0"), html("small", { class: "state" })];
      const card = html("li", { class: `seat-${seat}` }, html("span"), emblem(seat), score, state);
      card.classList.toggle("own", seat === own);
      return { card, score, state };
    });
    byId("scores").replaceChildren(...this.cards.map(({ card }) => card));
    this.rename(players);
  }

  /** @param {Api.DealMessage["players"]} players */
  rename(players) {
    for (const [seat, name] of shortNames(players.map((player) => player.name)).entries()) {
      const { card } = this.cards[seat];
      card.firstChild?.replaceWith(nameTag({ ...players[seat], name }));
      card.title = players[seat].name;
    }
  }

  /** @param {number[]} scores */
  show(scores) {
    const best = Math.max(1, ...scores);
    this.cards.forEach(({ card, score }, seat) => {
      score.textContent = `${scores[seat]}`;
      card.style.setProperty("--share", `${scores[seat] / best}`);
    });
  }

  /** @param {Api.ViewMessage} view @param {number} now_ms */
  tick({ penalty_ends_ms, present, is_over, mayhem }, now_ms) {
    this.cards.forEach(({ card, state }, seat) => {
      const left_ms = is_over ? 0 : penalty_ends_ms[seat] - now_ms;
      const isAway = !is_over && !present[seat];
      const isFogged = Boolean(mayhem?.fog_ends_ms[seat]);
      const words = (isAway && "away") || (left_ms > 0 && waitText(left_ms)) || (isFogged && "fog");
      setText(state, words || (seat === this.own ? "you" : ""));
      card.classList.toggle("waiting", left_ms > 0);
      card.classList.toggle("fogged", isFogged);
      card.classList.toggle("away", isAway);
    });
  }

  /** @param {Api.ClaimJson} claim @param {Point} from  In the window. */
  animateScore({ seat, amount }, from) {
    if (reducedMotion.matches || document.hidden) return;
    const { score } = this.cards[seat];
    const to = score.getBoundingClientRect();
    const points = html("span", { class: `flying seat-${seat}`, "aria-hidden": "true" }, `+${amount}`);
    // A rival's points cross the board while the player is reading it, so they are small and translucent.
    const [scale, opacity] = seat === this.own ? [1, 1] : [0.7, 0.55];
    const path = [
      { translate: `${from.x}px ${from.y}px`, scale: 0.6, opacity },
      { translate: `${from.x}px ${from.y - 14}px`, scale, opacity, offset: 0.35, easing: "ease-in" },
      { translate: `${to.x + to.width / 2}px ${to.y + to.height / 2}px`, scale: 0.8 },
    ];
    document.body.appendChild(points).animate(path, ANIMATION_MS).onfinish = () => {
      points.remove();
      score.animate({ scale: [1.35, 1] }, 250);
    };
  }

  /** @param {number} seat @param {string} words */
  say(seat, words) {
    const bubble = html("span", { class: "bubble", role: "status" }, words);
    this.cards[seat]?.card.append(bubble);
    setTimeout(() => bubble.remove(), REACTION_MS);
  }
}
