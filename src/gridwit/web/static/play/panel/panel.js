// The panel beside a game's board. It connects the helper, reasons, hints and hypotheses to the game.

import { byId, setText } from "../../util/dom.js";
import { HelperDialog } from "../helper-dialog.js";
import { Hints } from "./hints.js";
import { Notices } from "./notices.js";
import { StoryCard } from "./story-card.js";
import { Tree } from "./tree.js";
import { WhatIf } from "./what-if.js";

/** @import { PlayBoard } from "../board.js" */
/** @import { Game } from "../game.js" */

/** After this many marks, the tip about the helper's grey marks is hidden. */
const MOST_MARKS_WITH_TIP = 6;

export class Panel {
  #notices = new Notices();
  /** The game as it was when the notices were last updated. */
  #seen;

  /** @param {Game} game @param {PlayBoard} board @param {Api.PlayPageData} pageData */
  constructor(game, board, pageData) {
    const { moves, view, controls } = board;
    this.moves = moves;
    this.game = game;
    this.storyCard = new StoryCard(board);
    this.storyCard.onClose = () => game.catchUpTo();
    this.hints = new Hints(game, this.storyCard, this.#notices);
    this.whatIf = new WhatIf(game, moves, this.hints, controls.whatIfPrompt);
    this.tree = new Tree(game, view, this.whatIf);
    this.helperDialog = new HelperDialog(game, pageData);
    this.#seen = { sent: game.sent, hypotheses: game.view.hypotheses };
    moves.onWhy = (site) => this.hints.why(game.state.node, site.index);
    moves.onRefuse = (text) => this.#notices.post({ text });
    game.isReading = () => Boolean(this.storyCard.story);
    game.onMessage = (text) => this.#notices.post(...(text ? [{ text }] : []));
  }

  /** @returns {Record<string, () => void>} */
  get actions() {
    const { storyCard, hints, whatIf } = this;
    return {
      hint: () => {
        whatIf.arm(false);
        hints.hint();
      },
      watch: () => {
        whatIf.arm(false);
        hints.watch();
      },
      rewind: () => hints.rewind(),
      why: () => this.#why(),
      back: () => storyCard.step(-1),
      onward: () => storyCard.step(1),
      "what-if": () => {
        storyCard.close();
        this.#notices.post();
        whatIf.arm(!whatIf.isArmed);
      },
      "next-node": () => whatIf.walk(1),
      "previous-node": () => whatIf.walk(-1),
      others: () => whatIf.tryOthers(),
      drop: () => whatIf.drop(),
      close: () => {
        storyCard.close();
        whatIf.arm(false);
      },
    };
  }

  /** @param {boolean} showsFaults */
  show(showsFaults) {
    const { sent, view } = this.game;
    const verdicts = this.whatIf.verdictsSince(this.#seen.hypotheses);
    if (verdicts.length || sent !== this.#seen.sent) this.#notices.post(...verdicts);
    this.#seen = { sent, hypotheses: view.hypotheses };
    this.#notices.show(this.whatIf.persistent(showsFaults));
    this.tree.show();
    this.helperDialog.show();
    this.#showMode(view.what_ifs_left);
    byId("helper-marks").hidden = !view.automatic.length || Object.keys(view.marks).length > MOST_MARKS_WITH_TIP;
  }

  /** @param {number | null} left */
  #showMode(left) {
    document.body.classList.toggle("is-pure", left !== null);
    setText(byId("what-ifs-left"), left === null ? "" : `${left} left`);
    setText(byId("mode"), left === null ? "" : " · Pure");
  }

  /** About the place under the cursor if it has been marked, or else about what is red. */
  #why() {
    const [{ state, opening }, place] = [this.game, this.moves.activeSite?.index ?? -1];
    const isRed = state.culprits.length > 0 || state.judgement.faults.length > 0;
    const isMarked = state.position[place] !== opening[place];
    if (isMarked && !(isRed && place in state.marks)) this.hints.why(state.node, place);
    else if (isRed) this.hints.why(state.node);
    else this.#notices.post({ text: "Tap a mark of the helper’s, or try to change it, to see why it is there." });
  }
}
