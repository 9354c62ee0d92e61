// This player's state in a match: a highlight, private notes, and claims that await the server.

import { noteKey, placesOf } from "../board/scene.js";
import { getStored, setStored } from "../util/storage.js";

/** @import { Notes, Site } from "../board/scene.js" */
/** @import { MatchBoard } from "./board.js" */
/** @import { ReconnectingSocket } from "../util/socket.js" */

/** A note that draws an open line, pair or cell as crossed out. */
export const CROSS = "cross";
const CROSSED_OUT = 0b1;
const MATCHES_WITH_NOTES = 4;

const storedNotes = () => getStored("match-notes", /** @type {[string, Notes][]} */ ([]));

export class LocalPlayer {
  /** @type {Site | undefined} */
  selected;
  /** @type {() => void} */
  onChange = () => {};
  /** @type {(words: string) => void} */
  onRefuse = () => {};
  /** A rival was first. */
  onTooLate = () => {};
  /** @type {Map<string, Site>} Claims that await their answer, by their ids. */
  #pending = new Map();
  #lastAttempt = "";
  #updatedAt_ms = performance.now();

  /** @param {Api.DealMessage} deal @param {Api.ViewMessage} state
   * @param {MatchBoard} board @param {ReconnectingSocket} socket */
  constructor(deal, state, board, socket) {
    this.deal = deal;
    this.state = state;
    this.board = board;
    this.socket = socket;
    /** @type {Notes} */
    this.notes = new Map(storedNotes()).get(deal.match) ?? {};
    this.selected = board.view.sites.all[state.highlight ?? -1];
  }

  get now_ms() {
    return this.state.now_ms + (this.state.is_over ? 0 : performance.now() - this.#updatedAt_ms);
  }

  get isPlaying() {
    return this.deal.seat !== null && !this.state.is_over;
  }

  get penaltyLeft_ms() {
    return this.isPlaying ? Math.max(0, this.state.penalty_ends_ms[this.deal.seat ?? 0] - this.now_ms) : 0;
  }

  /** @param {Site | undefined} site */
  isFogged(site) {
    const fog = this.state.mayhem?.own?.fog;
    return Boolean(fog && site?.at.every((value, axis) => fog[axis % 2] <= value && value <= fog[2 + (axis % 2)]));
  }

  /** @param {Api.ViewMessage} state */
  update(state) {
    [this.state, this.#updatedAt_ms] = [state, performance.now()];
  }

  /** @param {Site | undefined} site */
  prizeAt(site) {
    return site && this.state.open[site.index];
  }

  /** What the board allows at a place, less what this player has found wrong. @param {Site | undefined} site */
  valuesAt(site) {
    const missed = this.state.misses.filter(({ place }) => place === site?.index).map(({ value }) => value);
    return this.prizeAt(site)?.values.filter((value) => !missed.includes(value)) ?? [];
  }

  /** @param {Site | undefined} site */
  select(site) {
    if (!this.isPlaying || site === this.selected) return;
    this.selected = site;
    this.sendHighlight();
    this.onChange();
  }

  /** A dropped connection clears the highlight, so it needs no answer, and is sent again after one. */
  sendHighlight() {
    if (!this.isPlaying) return;
    this.socket.send({ type: "select", match: this.deal.match, place: this.selected?.index ?? null });
  }

  /** Whether the claim was sent. @param {number | undefined} value @param {Site | undefined} site */
  claim(value, site = this.selected) {
    return this.#send(site, { value }, value !== undefined && this.valuesAt(site).includes(value));
  }

  /** For the selected answer. @param {string[]} letters */
  claimLetters(letters) {
    const attempt = `${this.selected?.index} ${letters}`;
    if (this.#send(this.selected, { letters }, attempt !== this.#lastAttempt)) this.#lastAttempt = attempt;
  }

  /** @param {Site | undefined} site @param {{value?: number, letters?: string[]}} what @param {boolean} mayBeRight */
  #send(site, what, mayBeRight) {
    if (!this.isPlaying || !site || !this.prizeAt(site) || [...this.#pending.values()].includes(site)) return false;
    if (this.penaltyLeft_ms) this.onRefuse("");
    else if (!mayBeRight) this.onRefuse("You know that one is wrong.");
    else {
      const id = this.socket.move({ type: "claim", match: this.deal.match, place: site.index, ...what });
      this.#pending.set(id, site);
      this.onChange();
      return true;
    }
    return false;
  }

  /** Lines or bridges, in order. After a wrong one, its penalty has the rest refused. @param {Site[]} spans */
  claimAlong(spans) {
    // The selected one goes first, because any other claim would give up its reservation.
    const ordered = spans.toSorted((one, other) => Number(other === this.selected) - Number(one === this.selected));
    if (!ordered.filter((span) => this.claim(this.valuesAt(span)[0], span)).length) return;
    this.selected = undefined;
    this.sendHighlight();
    this.onChange();
  }

  /** @param {string} id @param {string} result */
  settle(id, result) {
    if (!this.#pending.delete(id)) return;
    if (result !== "wrong") this.#lastAttempt = "";
    if (result === "refused" && !this.penaltyLeft_ms) this.onTooLate();
    this.onChange();
  }

  /** @param {Site} site @param {string} name */
  noteAt(site, name) {
    return this.notes[noteKey(name, site.at)] ?? 0;
  }

  /** @param {Site} site @param {string} name @param {number} value */
  note(site, name, value) {
    if (!this.isPlaying) return;
    this.notes[noteKey(name, site.at)] = value;
    const others = storedNotes().filter(([match]) => match !== this.deal.match);
    setStored("match-notes", [[this.deal.match, this.notes], ...others].slice(0, MATCHES_WITH_NOTES));
    this.onChange();
  }

  /** @param {number[]} added */
  draw(added = []) {
    const { board, state, selected } = this;
    const revealed = new Set(Object.keys(state.notes ?? {}).map((key) => key.split("@")[1]));
    const own = Object.entries(this.notes).filter(([key]) => !revealed.has(key.split("@")[1]));
    const notes = { ...Object.fromEntries(own), ...state.notes };
    const [position, open] = [[...state.position], state.is_over ? {} : { ...state.open }];
    const isCrossable = (/** @type {Site} */ { at, look }) => at.length === 4 || look.cycle.includes(CROSSED_OUT);
    for (const site of board.view.sites.all.filter((each) => isCrossable(each) && open[each.index])) {
      if (this.valuesAt(site).length && !this.noteAt(site, CROSS)) continue;
      delete open[site.index];
      if (position[site.index] & CROSSED_OUT) position[site.index] = CROSSED_OUT;
    }
    board.show({ ...state, position, open, notes }, added);
    const fogger = state.mayhem?.attacks.findLast(({ target, is_blocked }) => target === this.deal.seat && !is_blocked);
    board.fog.show(state.mayhem?.own?.fog, fogger?.seat);
    board.highlight(this.isPlaying ? selected : undefined);
    board.view.light("pending", placesOf([...this.#pending.values()]));
  }
}
