// One match on the screen: it connects the server's views to the board, the cards and the input.

import { nameOf } from "../board/scene.js";
import { hasCtrl, letterOf } from "../input/keys.js";
import { Pointer } from "../input/pointer.js";
import { Tools } from "../input/tools.js";
import { announce, byId, listControls, setText } from "../util/dom.js";
import { playSound } from "../util/sound.js";
import { clockText, counted } from "../util/text.js";
import { MatchBoard } from "./board.js";
import { controlsFor } from "./controls/controls.js";
import { LocalPlayer } from "./local-player.js";
import { POWER_KEYS, PowerTray } from "./powers.js";
import { Scores } from "./scores.js";
import { StatusLine } from "./status-line.js";
import { displayName, waitText } from "./text.js";

/** @import { ReconnectingSocket } from "../util/socket.js" */

const MOST_ANIMATED_SCORES = 4;

/** @param {Api.ClaimJson} claim */
const keyOf = ({ seat, place, value }) => `${seat} ${place} ${value}`;

export class MatchScreen {
  /** @type {number | undefined} The moment that the replay shows. */
  replayed_ms;
  /** @type {Set<string>} Fog takes claims out of the view for a while; they are not animated twice. */
  #known;

  /** @param {Api.DealMessage} deal @param {Api.ViewMessage} state @param {ReconnectingSocket} socket */
  constructor(deal, state, socket) {
    this.deal = deal;
    this.board = new MatchBoard(deal);
    this.scores = new Scores(deal);
    this.player = new LocalPlayer(deal, state, this.board, socket);
    this.#known = new Set(state.claims.map(keyOf));
    this.tools = new Tools();
    const { view, camera } = this.board;
    byId("pad").replaceChildren();
    for (const id of ["clue-lists", "letter-tools"]) document.getElementById(id)?.remove();
    document.body.classList.toggle("has-clues", Boolean(deal.scene.sheet));
    document.body.classList.remove("shows-clues");
    this.controls = controlsFor({ view, tools: this.tools, pad: byId("pad"), player: this.player });
    this.statusLine = new StatusLine(this.player, this.controls.advice);
    this.tray = new PowerTray(this.player, this.statusLine);
    byId("tools").hidden = !this.controls.tools.length;
    if (this.controls.tools.length) this.tools.offer(this.controls.tools);
    byId("controls").hidden = deal.seat === null;
    byId("status-line").hidden = deal.seat === null && !deal.settings.mayhem;
    listControls({ ...this.controls.help, ...(deal.settings.mayhem && { Mayhem: POWER_KEYS }) });
    new Pointer(camera, this.controls.input, this.controls);
    this.player.onRefuse = (words) => this.statusLine.showMessage(words);
    this.player.onTooLate = () => {
      this.statusLine.report("Too late: a rival took that one first.");
      playSound("steal");
    };
    this.player.onChange = () => {
      this.statusLine.clearMessage();
      if (!this.player.state.is_over) this.#draw();
    };
    this.#draw();
  }

  /** @param {Api.ViewMessage} state */
  update(state) {
    const [before, { view }] = [this.player.state, this.board];
    const added = state.claims.filter((claim) => !this.#known.has(keyOf(claim)));
    for (const claim of added) this.#known.add(keyOf(claim));
    this.player.update(state);
    this.tray.report(before);
    this.#draw(added.map(({ place }) => place));
    for (const claim of added.slice(-MOST_ANIMATED_SCORES)) this.#showScore(claim, added);
    for (const miss of state.misses.slice(before.misses.length)) this.#showMiss(miss);
    if (state.factor > 1 && before.factor === 1) {
      this.statusLine.report("Big finish! Claims pay double, and double again from behind.");
      playSound("finish");
    }
    if (!state.is_over || before.is_over) return;
    view.celebrate(view.sites.placesAt(state.claims.map(({ place }) => place)));
    const own = state.scores[this.deal.seat ?? -1];
    playSound(own > 0 && own === Math.max(...state.scores) ? "win" : "end");
  }

  /** A player who deletes their profile loses their name. @param {Api.DealMessage["players"]} players */
  rename(players) {
    this.deal.players = players;
    this.scores.rename(players);
  }

  /** Whether the key meant something. @param {KeyboardEvent} event */
  key(event) {
    const { player, board, controls } = this;
    if (!player.isPlaying) return false;
    const [before, letter] = [player.selected, letterOf(event)];
    // A held key may move the highlight, but must never go on to claim.
    if (event.repeat && (event.shiftKey || !letter.startsWith("arrow"))) return false;
    if (controls.input.key(event)) this.#announceSelection(before);
    else if (!hasCtrl(event) && this.tray.key(letter)) return true;
    else if (letter === "escape") player.select(undefined);
    else if ((letter === "n" || letter === " ") && controls.tools.length) this.tools.next();
    else if (["+", "=", "-"].includes(letter) && !event.ctrlKey) board.camera.zoomBy(letter === "-" ? 1 / 1.4 : 1.4);
    else return false;
    return true;
  }

  tick() {
    const { state, now_ms } = this.player;
    const time_ms = state.is_over ? (this.replayed_ms ?? state.claims.at(-1)?.t ?? 0) : now_ms;
    setText(byId("time"), clockText(Math.max(0, time_ms)));
    this.scores.tick(state, now_ms);
    this.statusLine.tick();
    if (state.mayhem?.own?.fog) this.board.fog.count(state.mayhem.own.fog_ends_ms - now_ms);
  }

  /** @param {number[]} added */
  #draw(added = []) {
    this.player.draw(added);
    this.controls.refresh();
    this.scores.show(this.player.state.scores);
    this.tray.show();
    const { factor } = this.player.state;
    byId("factor").hidden = factor === 1;
    setText(byId("factor"), `Big finish ×${factor}`);
    if (!this.player.state.mayhem?.own?.fog) byId("left").textContent = this.#left();
    this.tick();
  }

  /** How near the end is. Open spans or shaded cells would not say: many of them stay blank. */
  #left() {
    const places = Object.keys(this.player.state.open).map(Number);
    const hasSpans = this.board.view.sites.placesAt(places).some((at) => at.length > 2);
    if (this.deal.scene.input_family === "cells") return "";
    return hasSpans && !this.deal.scene.sheet ? "" : `${places.length} left`;
  }

  /** @param {LocalPlayer["selected"]} before */
  #announceSelection(before) {
    const [{ view, camera }, site] = [this.board, this.player.selected];
    if (!site || site === before || view.scene.sheet) return;
    const prize = this.player.prizeAt(site);
    camera.reveal(site.at);
    if (this.player.isFogged(site)) announce(`${nameOf(site)}: fog`);
    else announce(view.describe(site) + (prize ? `, worth ${prize.worth}` : ""));
  }

  /** @param {Api.ClaimJson} claim @param {Api.ClaimJson[]} added */
  #showScore(claim, added) {
    const { board, deal } = this;
    const name = displayName(deal.players[claim.seat]);
    this.scores.animateScore(claim, board.onScreen(claim.place));
    const site = board.view.sites.all[claim.place];
    announce(`${name} scores ${counted(claim.amount, "point")}. ${board.view.describe(site)}`);
    const twin = added.find((other) => other !== claim && other.place === claim.place && other.value === claim.value);
    if (claim.seat !== deal.seat) return playSound("rival");
    playSound(twin ? "steal" : "claim");
    if (!twin) return;
    const rival = displayName(deal.players[twin.seat]);
    this.statusLine.report(`${rival} was first, but you had it reserved: you both score.`);
  }

  /** @param {Api.ClaimJson} miss */
  #showMiss({ place, amount }) {
    this.board.view.light("wrong", []);
    this.board.view.light("wrong", this.board.view.sites.placesAt([place]));
    playSound("penalty");
    announce(amount ? `Wrong. Wait ${waitText(amount)}.` : "Wrong.");
  }
}
