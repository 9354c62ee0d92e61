// One match on the screen: it joins the views that arrive to the board, the cards and the input.

import { clockText, counted } from "../util/text.js";
import { nameOf } from "../board/scene.js";
import { announce, byId, showHelp, write } from "../util/dom.js";
import { hasCtrl, letterOf } from "../input/keys.js";
import { Pointer } from "../input/pointer.js";
import { Tools } from "../input/tools.js";
import { Field } from "./board.js";
import { Hand } from "./local-player.js";
import { movesOf } from "./controls/controls.js";
import { POWER_KEYS, Tray } from "./powers.js";
import { Scores } from "./scores.js";
import { Stake } from "./status-line.js";
import { spoken, wait } from "./text.js";

/** @import { Link } from "../util/socket.js" */

const MOST_FLIGHTS = 4;

/** @param {Api.ClaimJson} deed */
const keyOf = ({ seat, place, value }) => `${seat} ${place} ${value}`;

export class Fight {
  /** @type {number | undefined} The moment that the replay shows. */
  replayed_ms;
  /** @type {Set<string>} Fog takes claims out of the view for a while, and they are no news afterwards. */
  #known;

  /** @param {Api.DealMessage} deal @param {Api.ViewMessage} state @param {Link} link */
  constructor(deal, state, link) {
    this.deal = deal;
    this.field = new Field(deal);
    this.scores = new Scores(deal);
    this.hand = new Hand(deal, state, this.field, link);
    this.#known = new Set(state.claims.map(keyOf));
    this.tray = new Tray(this.hand);
    this.tools = new Tools(byId("tools"));
    const { view, camera } = this.field;
    byId("pad").replaceChildren();
    this.moves = movesOf({ view, tools: this.tools, pad: byId("pad"), hand: this.hand });
    this.stake = new Stake(this.hand, this.moves.advice);
    byId("tools").hidden = !this.moves.tools.length;
    if (this.moves.tools.length) this.tools.offer(this.moves.tools);
    byId("controls").hidden = byId("stake").hidden = deal.seat === null;
    showHelp({ ...this.moves.help, ...(deal.settings.mayhem && { Mayhem: POWER_KEYS }) });
    new Pointer(camera, this.moves.input, this.moves);
    this.hand.onRefuse = (words) => this.stake.remark(words);
    this.hand.onChange = () => {
      this.stake.forget();
      if (!this.hand.state.is_over) this.#draw();
    };
    this.#draw();
  }

  /** @param {Api.ViewMessage} state */
  see(state) {
    const before = this.hand.state;
    const fresh = state.claims.filter((claim) => !this.#known.has(keyOf(claim)));
    for (const claim of fresh) this.#known.add(keyOf(claim));
    this.hand.see(state);
    this.tray.report(before);
    this.#draw(fresh.map(({ place }) => place));
    for (const claim of fresh.slice(-MOST_FLIGHTS)) this.#cheer(claim, fresh);
    for (const miss of state.misses.slice(before.misses.length)) this.#wince(miss);
    if (state.is_over && !before.is_over) this.field.view.celebrate(state.claims.map(({ place }) => this.#at(place)));
  }

  /** A player who deletes their profile loses their name. @param {Api.DealMessage["players"]} players */
  rename(players) {
    this.deal.players = players;
    this.scores.rename(players);
  }

  /** Whether the key meant something. @param {KeyboardEvent} event */
  key(event) {
    const { hand, field, moves } = this;
    if (!hand.isPlaying) return false;
    const [before, letter] = [hand.selected, letterOf(event)];
    // A held key may move the highlight, but must never go on to claim.
    if (event.repeat && (event.shiftKey || !letter.startsWith("arrow"))) return false;
    if (moves.input.key(event)) this.#pointOut(before);
    else if (!hasCtrl(event) && this.tray.key(letter)) return true;
    else if (letter === "escape") hand.select(undefined);
    else if ((letter === "n" || letter === " ") && moves.tools.length) this.tools.next();
    else if (["+", "=", "-"].includes(letter) && !event.ctrlKey) field.camera.zoomBy(letter === "-" ? 1 / 1.4 : 1.4);
    else return false;
    return true;
  }

  tick() {
    const { state, now_ms, deal } = this.hand;
    const time_ms = state.is_over ? (this.replayed_ms ?? state.claims.at(-1)?.t ?? 0) : now_ms;
    write(byId("time"), clockText(Math.max(0, time_ms)));
    this.scores.tick(state, now_ms);
    if (deal.seat !== null) this.stake.tick();
    if (state.mayhem) this.tray.tick();
    if (state.mayhem?.own?.fog) this.field.fog.count(state.mayhem.own.fog_ends_ms - now_ms);
  }

  /** @param {number} place */
  #at(place) {
    return this.field.view.sites.all[place].at;
  }

  /** @param {number[]} fresh */
  #draw(fresh = []) {
    this.hand.draw(fresh);
    this.moves.refresh();
    this.scores.show(this.hand.state.scores);
    this.tray.show();
    if (!this.hand.state.mayhem?.own?.fog) byId("left").textContent = this.#left();
    this.tick();
  }

  /** How near the end is. Open spans would not say: most of them stay blank. */
  #left() {
    const places = Object.keys(this.hand.state.open).map(Number);
    return places.some((place) => this.#at(place).length > 2) ? "" : `${places.length} left`;
  }

  /** @param {Hand["selected"]} before */
  #pointOut(before) {
    const [{ view, camera }, site] = [this.field, this.hand.selected];
    if (!site || site === before) return;
    const prize = this.hand.prizeAt(site);
    camera.reveal(site.at);
    if (this.hand.isFogged(site)) announce(`${nameOf(site)}: fog`);
    else announce(view.describe(site) + (prize ? `, worth ${prize.worth}` : ""));
  }

  /** @param {Api.ClaimJson} claim @param {Api.ClaimJson[]} fresh */
  #cheer(claim, fresh) {
    const { field, deal } = this;
    const name = spoken(deal.players[claim.seat]);
    this.scores.fly(claim, field.onScreen(claim.place));
    announce(`${name} scores ${counted(claim.amount, "point")}. ${field.view.describe(field.view.sites.all[claim.place])}`);
    const isShared = fresh.some((own) => own.seat === deal.seat && own.place === claim.place && own.value === claim.value);
    if (isShared && claim.seat !== deal.seat) this.stake.remark(`${name} was first, but you had it reserved: you both score.`);
  }

  /** @param {Api.ClaimJson} miss */
  #wince({ place, amount }) {
    this.field.view.light("wrong", []);
    this.field.view.light("wrong", [this.#at(place)]);
    announce(amount ? `Wrong. Wait ${wait(amount)}.` : "Wrong.");
  }
}
