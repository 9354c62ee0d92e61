// Collects a gesture's edits. They show at once, and become one move when the gesture ends.

import { noteKey } from "../board/scene.js";
import { announce } from "../util/dom.js";
import { toneOf } from "./what-if-styles.js";

/** @import { Notes, Site } from "../board/scene.js" */
/** @import { BoardView, Picture } from "../board/view.js" */

/**
 * @typedef {{marks: Record<number, number | null>, notes: Record<string, number | null>, amends: boolean}} Edit
 *   One that `amends` is undone together with the edit before it.
 *
 * @typedef {object} Editable  What is played on: a game, or a lesson's exercise.
 * @property {number[]} opening
 * @property {number[]} [start]  The position before the player's marks, if that is not the opening.
 * @property {Required<Picture> & {marks: Record<number, number>, judgement: Api.JudgementJson,
 *   node?: string, automatic?: number[], result?: object | null}} state  Only a game has the last three.
 * @property {(edit: Edit) => void} edit
 * @property {(position: number[]) => Promise<Api.JudgementJson["flags"] | undefined>} flagsAt
 */

/** Taps on one place that follow each other this quickly are one move. */
const AMEND_MS = 600;

export class MoveBuilder {
  /** @type {(site: Site) => void} Called when a gesture meets a mark that is not the player's to change. */
  onWhy = () => {};
  /** @type {(words: string) => void} */
  onRefuse = announce;
  /** @type {((place: number, mask: number) => void) | null} Takes the next mark as an assumption. */
  onAssume = null;
  /** @type {Picture | null} Shown in place of the game. */
  overlay = null;
  /** @type {(notes: Notes) => Notes} Gives the notes as they are to be drawn. */
  arrange = (notes) => notes;
  /** Whether the board shows some other moment, where a mark would make no sense. */
  isLocked = false;
  /** @type {Site | undefined} Where the cursor or the pointer is, or the last mark was made. */
  activeSite;
  /** @type {Map<number, number | null>} */
  #marks = new Map();
  /** @type {Map<string, number>} */
  #notes = new Map();
  /** @type {Site | undefined} */
  #whySite;
  #cycle = "";
  #lastCycle = { name: "", at_ms: 0 };

  /** @param {Editable} target @param {BoardView} view */
  constructor(target, view) {
    this.target = target;
    this.view = view;
  }

  /** The mask that the player sees at a place. @param {Site} site */
  maskAt({ index }) {
    const drafted = this.#marks.get(index);
    return drafted === undefined ? this.target.state.position[index] : (drafted ?? this.target.opening[index]);
  }

  /** The player's own mask at a place, or else the one that it began with. @param {Site} site */
  ownMaskAt({ index }) {
    const own = this.#marks.has(index) ? this.#marks.get(index) : this.target.state.marks[index];
    return own ?? this.#startAt(index);
  }

  /** The mask of the values that the player has ruled out at a place. @param {Site} site */
  ruledOutAt(site) {
    return this.#startAt(site.index) & ~this.ownMaskAt(site);
  }

  /** @param {Site} site */
  isDecided(site) {
    return !(this.maskAt(site) & (this.maskAt(site) - 1));
  }

  /** Rule a value out, or bring it back, and keep the player's other marks there.
   * @param {Site} site @param {number} value @param {boolean} isOut */
  ruleOut(site, value, isOut) {
    const start = this.#startAt(site.index);
    const mask = isOut ? this.ownMaskAt(site) & ~(1 << value) : this.ownMaskAt(site) | (start & (1 << value));
    // Bit 0 alone says that a cell is unwritten, and names no value.
    if (mask > 1) this.mark(site, mask === start ? null : mask);
  }

  /** @param {number} place */
  #startAt(place) {
    return (this.target.start ?? this.target.opening)[place];
  }

  /** @param {Site} site @param {string} name */
  noteAt(site, name) {
    const key = noteKey(name, site.at);
    return this.#notes.get(key) ?? this.target.state.notes[key] ?? 0;
  }

  /** Whether a place was decided by the helper, an assumption, or a node above. @param {Site} site */
  isSettled({ index }) {
    const { position, marks } = this.target.state;
    const isDecided = !(position[index] & (position[index] - 1));
    return isDecided && position[index] !== this.target.opening[index] && !(index in marks);
  }

  /** Assert a mask at a place, or with null erase the player's. @param {Site} site @param {number | null} mask */
  mark(site, mask) {
    if (this.#isReadOnly) return;
    const { position, marks } = this.target.state;
    const isNews = mask !== null && mask !== position[site.index];
    // Only a gesture that is already under way, such as a drag, goes against a settled place.
    if (this.isSettled(site) && !(isNews && this.#marks.size)) return this.askWhy(site);
    this.activeSite = site;
    if (mask === (marks[site.index] ?? null)) this.#marks.delete(site.index);
    else this.#marks.set(site.index, mask);
  }

  /** Set a mask, or erase it if it is there already. @param {Site} site @param {number} mask */
  toggle(site, mask) {
    this.mark(site, this.maskAt(site) === mask ? null : mask);
  }

  /** Go on to a place's next state. @param {Site} site */
  step(site, mask = this.nextMask(site)) {
    this.mark(site, mask);
    this.setCycle(site);
  }

  /** Write a note, or with 0 erase it. @param {Site} site @param {string} name @param {number} value */
  note(site, name, value) {
    if (this.#isReadOnly) return;
    const key = noteKey(name, site.at);
    this.activeSite = site;
    if (value === (this.target.state.notes[key] ?? 0)) this.#notes.delete(key);
    else this.#notes.set(key, value);
  }

  /** Ignored during a gesture, whose last mark stays active. @param {Site | undefined} site */
  pointAt(site) {
    if (site && !this.#marks.size && !this.#notes.size) this.activeSite = site;
  }

  /** Ask why a place is as it is, if the gesture ends with no move. @param {Site} site */
  askWhy(site) {
    if (!this.#isReadOnly) this.#whySite = this.activeSite = site;
  }

  /** The mask after a place's present one in its look's cycle; null after the last. @param {Site} site */
  nextMask(site) {
    const [{ cycle }, shown] = [site.look, this.maskAt(site)];
    // What is shown may be narrower than what was asserted: exactly one bridge, not at least one.
    return cycle[cycle.findLastIndex((mask) => !(shown & ~mask)) + 1] ?? null;
  }

  /** Say that this gesture steps through the states of these sites. @param {Site[]} sites */
  setCycle(...sites) {
    this.#cycle = `${this.target.state.node} ${sites.map((site) => site.index)}`;
  }

  /** Draw the game with the draft on top. @param {number[]} ripple  Places to bring in one by one. */
  show(ripple = []) {
    const { state, opening } = this.target;
    if (!this.#marks.size && !this.#notes.size) {
      const picture = this.overlay ?? state;
      return this.view.show({ ...picture, notes: this.arrange(picture.notes ?? {}) }, ripple);
    }
    const [position, tones] = [[...state.position], { ...state.tones }];
    for (const [place, mask] of this.#marks) {
      position[place] = mask ?? opening[place];
      if (mask === null) delete tones[place];
      else tones[place] = toneOf(state.node);
    }
    this.view.show({ position, tones, notes: this.arrange({ ...state.notes, ...Object.fromEntries(this.#notes) }) });
  }

  commit() {
    const [marks, notes, asked] = [[...this.#marks], [...this.#notes], this.#whySite];
    const cycle = { name: this.#cycle, at_ms: performance.now() };
    const [place, supposed] = marks.find(([, mask]) => mask !== null) ?? [0, null];
    const count = marks.length + notes.length;
    this.discard();
    if (!count) return asked ? this.onWhy(asked) : this.show();
    if (this.onAssume && supposed) return this.onAssume(place, supposed);
    const isQuick = cycle.at_ms - this.#lastCycle.at_ms < AMEND_MS;
    const amends = isQuick && cycle.name !== "" && cycle.name === this.#lastCycle.name;
    const edits = { marks: Object.fromEntries(marks), notes: Object.fromEntries(notes) };
    this.#lastCycle = cycle;
    this.target.edit({ ...edits, amends });
    const others = count > 1 ? `, and ${count - 1} more` : "";
    if (this.activeSite) announce(this.view.describe(this.activeSite) + others);
  }

  discard() {
    this.#marks.clear();
    this.#notes.clear();
    [this.#cycle, this.#whySite] = ["", undefined];
  }

  /** Drop the draft, and keep the next move from amending the last. */
  cancel() {
    this.discard();
    this.#lastCycle.name = "";
    this.show();
  }

  get #isReadOnly() {
    return this.isLocked || Boolean(this.target.state.result);
  }
}
