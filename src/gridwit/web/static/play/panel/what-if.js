// Opens hypotheses, and says what became of them and what the player has to decide.

import { announce, find } from "../../util/dom.js";
import { listed } from "../../util/text.js";
import { REALITY } from "../state.js";
import { freeName } from "../what-if-styles.js";
import { openUnder } from "./tree.js";

/** @import { MoveBuilder } from "../move-builder.js" */
/** @import { Game } from "../game.js" */
/** @import { Choice } from "./parts.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Hints } from "./hints.js" */

/** @type {Record<string, string>} */
const ENDINGS = {
  proved: "is confirmed, and its work has moved up",
  solved: "solves the puzzle",
  contradicted: "leads to a contradiction, so its opposite is marked",
  denied: "is rejected: the opposite is now known",
};
const MOST_VERDICTS_SHOWN = 3;

/** @param {string} node */
const called = (node) => (node === REALITY ? "reality" : `what-if ${node}`);

export class WhatIf {
  /** @param {Game} game @param {MoveBuilder} moves @param {Hints} hints @param {string} prompt  Shown while armed. */
  constructor(game, moves, hints, prompt) {
    this.moves = moves;
    this.game = game;
    this.hints = hints;
    this.prompt = prompt;
  }

  get isArmed() {
    return this.moves.onAssume !== null;
  }

  /** While armed, the next mark opens a hypothesis. @param {boolean} isArmed */
  arm(isArmed) {
    if (isArmed === this.isArmed) return;
    this.moves.onAssume = isArmed ? (place, mask) => this.#assume(this.game.state.node, place, mask) : null;
    find("[data-action=what-if]", HTMLElement).ariaPressed = `${isArmed}`;
    this.moves.cancel();
    this.game.onChange();
  }

  /** Go down the tree, or with -1 up it, and round. @param {number} step */
  walk(step) {
    const names = [REALITY, ...openUnder(this.game.view.hypotheses).map(({ name }) => name)];
    const name = names.at((names.indexOf(this.game.state.node) + step) % names.length) ?? REALITY;
    this.game.fetchNode(name);
    announce(`In ${called(name)}.`);
  }

  tryOthers() {
    const { hypotheses, node, alternatives } = this.game.view;
    const here = hypotheses.find(({ name }) => name === node);
    if (!here || !this.game.isSettled) return;
    for (const mask of alternatives) this.#assume(here.parent, here.place, mask);
  }

  drop() {
    const name = this.game.state.node;
    if (name !== REALITY) this.game.send({ kind: "drop", name });
  }

  /** For the hypothesis on the board. @returns {Choice[]} */
  choices() {
    const count = this.game.view.alternatives.length;
    /** @type {Choice[]} */
    const others = [[count > 1 ? "Try the others" : "Try the other", () => this.tryOthers()]];
    return [...(count ? others : []), ["Drop", () => this.drop()]];
  }

  /** The verdicts that have come in since an earlier view. @param {Api.HypothesisView[]} before @returns {Notice[]} */
  verdictsSince(before) {
    const endings = new Map(before.map(({ name, ending }) => [name, ending]));
    const ended = this.game.view.hypotheses.filter(({ name, ending }) => ENDINGS[ending ?? ""] && !endings.get(name));
    return ended.slice(-MOST_VERDICTS_SHOWN).map(({ name, ending }) => ({
      about: name,
      text: `What-if ${name} ${ENDINGS[ending ?? ""]}.`,
      choices: [["Why?", () => this.hints.why(name)]],
    }));
  }

  /** @param {boolean} showsFaults @returns {Notice[]} */
  persistent(showsFaults) {
    if (this.isArmed) return [{ text: this.prompt, choices: [["Cancel", () => this.arm(false)]] }];
    const { node, culprits, hypotheses, offers } = this.game.view;
    if (culprits.length) return showsFaults || node !== REALITY ? [this.#red(node)] : [];
    if (hypotheses.some(({ name, is_waiting }) => name === node && is_waiting)) {
      return [{ about: node, text: `What-if ${node} waits until the contradiction above it is cleared.` }];
    }
    return offers.map((offer) => this.#offer(offer));
  }

  /** @param {string} node @param {number} place @param {number} mask */
  #assume(node, place, mask) {
    const name = freeName(this.game.names, this.game.view);
    this.arm(false);
    this.game.send({ kind: "assume", node, name, place, mask });
    announce(`In ${called(name)}.`);
  }

  /** @param {string} node @returns {Notice} */
  #red(node) {
    const { game } = this;
    const takeBack = () => game.mark(node, Object.fromEntries(game.view.take_back.map((place) => [place, null])));
    /** @type {Choice[]} */
    const choices = [["Why?", () => this.hints.why(node)]];
    const count = game.view.take_back.length;
    if (count) choices.push([count > 1 ? "Take the marks back" : "Take the mark back", takeBack]);
    const [marks, mark] =
      game.view.seat_count > 1 ? ["The marks on the board", "a player’s mark"] : ["Your marks", "a mark of yours"];
    if (node === REALITY) return { isRed: true, text: `${marks} lead to a contradiction.`, choices };
    choices.push([`Reject ${node} anyway`, () => game.send({ kind: "overrule", name: node })]);
    const text = `This contradiction rests on ${mark}, so it does not disprove what-if ${node}.`;
    return { isRed: true, text, choices };
  }

  /** @param {Api.OfferView} offer @returns {Notice} */
  #offer({ node, alternatives }) {
    const current = () => this.game.view.offers.find((offer) => `${offer.alternatives}` === `${alternatives}`);
    const count = Object.keys(current()?.marks ?? {}).length;
    const accept = () => {
      this.game.mark(node, current()?.marks ?? {});
      this.game.fetchNode(node);
    };
    return {
      text: `One of ${listed(alternatives)} must hold, and they agree on ${count} ${count > 1 ? "places" : "place"}.`,
      choices: [[`Mark ${count > 1 ? "them" : "it"} in ${called(node)}`, accept]],
    };
  }
}
