// Joins the helper, reasons, hints and hypotheses to a game and its board.

import { byId, write } from "../../util/dom.js";
import { HelperSheet } from "../helper-dialog.js";
import { Notices } from "./notices.js";
import { Teller } from "./story-card.js";
import { Tree } from "./tree.js";
import { Tutor } from "./hints.js";
import { WhatIf } from "./what-if.js";

/** @import { PlayBoard } from "../board.js" */
/** @import { Game } from "../game.js" */

/** After this many marks, a player has no need to be told whose the others are. */
const NEWCOMER_MARKS = 6;

export class Desk {
  #notices = new Notices();
  /** What the news was last brought up to date with. */
  #seen;

  /** @param {Game} game @param {PlayBoard} board @param {ConstructorParameters<typeof HelperSheet>[1]} deal */
  constructor(game, board, deal) {
    const { pen, view, controls } = board;
    this.pen = pen;
    this.game = game;
    this.teller = new Teller(board);
    this.teller.onClose = () => game.hear();
    this.tutor = new Tutor(game, this.teller, this.#notices);
    this.whatIf = new WhatIf(game, pen, this.tutor, controls.supposing);
    this.tree = new Tree(game, view, this.whatIf);
    this.helperSheet = new HelperSheet(game, deal);
    this.#seen = { sent: game.sent, hypotheses: game.view.hypotheses };
    pen.onAsk = (site) => this.tutor.why(game.state.node, site.index);
    game.isReading = () => Boolean(this.teller.story);
    game.onRemark = (text) => this.#notices.tell(...(text ? [{ text }] : []));
  }

  /** @returns {Record<string, () => void>} */
  get actions() {
    const { teller, tutor, whatIf } = this;
    return {
      hint: () => {
        whatIf.arm(false);
        tutor.hint();
      },
      watch: () => {
        whatIf.arm(false);
        tutor.watch();
      },
      rewind: () => tutor.rewind(),
      why: () => this.#why(),
      back: () => teller.step(-1),
      onward: () => teller.step(1),
      "what-if": () => {
        teller.close();
        this.#notices.tell();
        whatIf.arm(!whatIf.isArmed);
      },
      "next-node": () => whatIf.walk(1),
      "previous-node": () => whatIf.walk(-1),
      others: () => whatIf.tryOthers(),
      drop: () => whatIf.drop(),
      close: () => {
        teller.close();
        whatIf.arm(false);
      },
    };
  }

  /** @param {boolean} showsFaults */
  show(showsFaults) {
    const { sent, view } = this.game;
    const verdicts = this.whatIf.verdictsSince(this.#seen.hypotheses);
    if (verdicts.length || sent !== this.#seen.sent) this.#notices.tell(...verdicts);
    this.#seen = { sent, hypotheses: view.hypotheses };
    this.#notices.show(this.whatIf.standing(showsFaults));
    this.tree.show();
    this.helperSheet.show();
    this.#showMode(view.what_ifs_left);
    byId("helper-marks").hidden = !view.automatic.length || Object.keys(view.marks).length > NEWCOMER_MARKS;
  }

  /** @param {number | null} left */
  #showMode(left) {
    document.body.classList.toggle("is-pure", left !== null);
    write(byId("what-ifs-left"), left === null ? "" : `${left} left`);
    write(byId("mode"), left === null ? "" : " · Pure");
  }

  /** About the place under the cursor if it has been marked, or else about what is red. */
  #why() {
    const [{ state, opening }, place] = [this.game, this.pen.pointed?.index ?? -1];
    const isRed = state.culprits.length > 0 || state.judgement.faults.length > 0;
    const isMarked = state.position[place] !== opening[place];
    if (isMarked && !(isRed && place in state.marks)) this.tutor.why(state.node, place);
    else if (isRed) this.tutor.why(state.node);
    else this.#notices.tell({ text: "Tap a mark of the helper’s, or try to change it, to see why it is there." });
  }
}
