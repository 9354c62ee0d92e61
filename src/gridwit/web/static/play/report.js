// What the page says about the game: broken rules, a lost server, and the win.

import { byId, find } from "../dom.js";

/** @import { Judgement, Site } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { State } from "./game.js" */
/** @import { Timer } from "./timer.js" */

const OFFLINE = "The server is not answering. Play on: the board is checked when it is back.";

/** Speaks through a screen reader. @param {string} words */
export function announce(words) {
  byId("announcer").textContent = words;
}

export class Report {
  showsFaults = true;
  #isWon = false;
  /** @type {Judgement["faults"]} */
  #faults = [];
  #isOffline = false;

  /** @param {BoardView} view @param {Timer} timer */
  constructor(view, timer) {
    this.view = view;
    this.timer = timer;
  }

  /** @param {State} state */
  show({ judgement, isJudged, isOffline, canUndo, canRedo }) {
    find("[data-action=undo]", HTMLButtonElement).disabled = !canUndo;
    find("[data-action=redo]", HTMLButtonElement).disabled = !canRedo;
    this.view.svg.ariaBusy = `${!isJudged}`;
    const isWon = judgement.is_won && (isJudged || this.#isWon);
    this.#faults = this.showsFaults ? judgement.faults : [];
    this.#isOffline = isOffline;
    this.view.showJudgement({ ...judgement, is_won: isWon, faults: this.#faults });
    this.explain([]);
    if (isWon !== this.#isWon) this.#showEnding(isWon, judgement);
  }

  /** Say what is wrong at these sites, or else the first thing that is wrong. @param {Site[]} sites */
  explain(sites) {
    const keys = sites.map((site) => `${site.at}`);
    const here = this.#faults.find(({ places }) => places.some((at) => keys.includes(`${at}`)));
    const words = this.#isOffline ? OFFLINE : ((here ?? this.#faults[0])?.text ?? "");
    if (byId("status").textContent !== words) byId("status").textContent = words;
  }

  /** @param {boolean} isWon @param {Judgement} judgement */
  #showEnding(isWon, { parade }) {
    this.#isWon = isWon;
    this.timer.run(!isWon);
    const hadFocus = byId("ending").contains(document.activeElement);
    byId("ending").hidden = !isWon;
    document.body.classList.toggle("is-won", isWon);
    if (hadFocus) byId("stage").focus();
    if (!isWon) return;
    byId("final-time").textContent = this.timer.text;
    this.view.celebrate(parade);
    announce(`Solved in ${this.timer.text}.`);
    byId("ending").focus({ preventScroll: true });
  }
}
