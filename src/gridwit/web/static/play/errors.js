// Shows what is wrong: broken rules, mistakes, and a lost server.

import { byId, setText } from "../util/dom.js";
import { REALITY } from "./state.js";

/** @import { Site } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "./game.js" */

const WAITING = "Play on: your moves are kept here, and saved as soon as it can.";
const MISTAKE = "This mark does not fit the solution.";

export class ErrorDisplay {
  showsFaults = true;
  /** @type {Api.FaultJson[]} */
  #faults = [];
  /** @type {{view: Api.GameView, showsFaults: boolean} | undefined} */
  #judged;

  /** @param {BoardView} view @param {Game} game */
  constructor(view, game) {
    this.view = view;
    this.game = game;
  }

  show() {
    const { view, isSettled, trouble } = this.game;
    this.view.svg.ariaBusy = `${!isSettled}`;
    setText(byId("trouble"), trouble && `${trouble} ${WAITING}`);
    if (view === this.#judged?.view && this.showsFaults === this.#judged.showsFaults) return;
    this.#judged = { view, showsFaults: this.showsFaults };
    this.#showJudgement(view);
  }

  /** @param {Api.GameView} view */
  #showJudgement({ judgement, culprits, mistakes, automatic, node, result }) {
    const { sites } = this.view;
    const faults = [...judgement.faults, { text: "", places: sites.placesAt(culprits) }];
    if (mistakes.length) faults.push({ text: MISTAKE, places: sites.placesAt(mistakes) });
    // Finding a contradiction is what a hypothesis is for, so there it always shows.
    this.#faults = this.showsFaults || node !== REALITY ? faults : [];
    const flags = { ...judgement.flags, automatic: sites.placesAt(automatic) };
    this.view.showJudgement({ ...judgement, is_won: result !== null, faults: this.#faults, flags });
    this.explain([]);
  }

  /** Say what is wrong at these sites, or else the first thing that is wrong. @param {Site[]} sites */
  explain(sites) {
    const keys = sites.map((site) => `${site.at}`);
    const withText = this.#faults.filter((fault) => fault.text);
    const here = withText.find(({ places }) => places.some((at) => keys.includes(`${at}`)));
    setText(byId("status"), (here ?? withText[0])?.text ?? "");
  }
}
