// What a gesture writes with. Its edits show at once, and become one move when the gesture ends.

import { noteKey } from "../board/scene.js";
import { edited } from "./game.js";

/** @import { Site } from "../board/scene.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Edit, Game } from "./game.js" */

/** Taps on one place that follow each other this quickly are one move. */
const AMEND_MS = 600;

export class Pen {
  /** @type {Map<string | number, {site: Site, edit: Edit}>} */
  #draft = new Map();
  #cycle = "";
  #lastCycle = { name: "", at_ms: 0 };

  /** @param {Game} game @param {BoardView} view @param {(words: string) => void} announce */
  constructor(game, view, announce) {
    this.game = game;
    this.view = view;
    this.announce = announce;
  }

  /** The mask that the player sees at a place. @param {Site} site */
  maskAt({ index }) {
    const edit = this.#draft.get(index)?.edit;
    if (edit && "place" in edit) return edit.mask ?? this.view.scene.opening[index];
    return this.game.state.position[index];
  }

  /** @param {Site} site @param {string} name */
  noteAt(site, name) {
    const key = noteKey(name, site.at);
    const edit = this.#draft.get(key)?.edit;
    return (edit && "note" in edit ? edit.value : this.game.state.notes[key]) ?? 0;
  }

  /** Assert a mask at a place, or with null erase the player's. @param {Site} site @param {number | null} mask */
  mark(site, mask) {
    const place = site.index;
    if (mask === (this.game.state.marks[place] ?? null)) this.#draft.delete(place);
    else this.#draft.set(place, { site, edit: { place, mask } });
  }

  /** Write a note, or with 0 erase it. @param {Site} site @param {string} name @param {number} value */
  note(site, name, value) {
    const note = noteKey(name, site.at);
    if (value === (this.game.state.notes[note] ?? 0)) this.#draft.delete(note);
    else this.#draft.set(note, { site, edit: { note, value: value || null } });
  }

  /** The mask after a place's present one in its look's cycle; null after the last. @param {Site} site */
  nextMask(site) {
    const [{ cycle }, shown] = [site.look, this.maskAt(site)];
    // What is shown may be narrower than what was asserted: exactly one bridge, not at least one.
    return cycle[cycle.findLastIndex((mask) => !(shown & ~mask)) + 1] ?? null;
  }

  /** Say that this gesture steps through the states of these sites. @param {Site[]} sites */
  cycles(...sites) {
    this.#cycle = `${sites.map((site) => site.index)}`;
  }

  /** Draw the game with the draft on top. */
  show() {
    const { state } = this.game;
    if (!this.#draft.size) return this.view.show(state);
    const [position, tones] = [[...state.position], { ...state.tones }];
    for (const { site, edit } of this.#draft.values()) {
      if (!("place" in edit)) continue;
      position[site.index] = this.maskAt(site);
      delete tones[site.index];
    }
    this.view.show({ position, tones, notes: edited(state, this.#edits).notes });
  }

  commit() {
    const [edits, last] = [this.#edits, [...this.#draft.values()].at(-1)];
    const cycle = { name: this.#cycle, at_ms: performance.now() };
    this.discard();
    if (!last) return this.show();
    const isQuick = cycle.at_ms - this.#lastCycle.at_ms < AMEND_MS;
    const isSame = cycle.name !== "" && cycle.name === this.#lastCycle.name;
    this.game.play({ edits, amends: isQuick && isSame });
    this.#lastCycle = cycle;
    const others = edits.length > 1 ? `, and ${edits.length - 1} more` : "";
    this.announce(this.view.describe(last.site) + others);
  }

  discard() {
    this.#draft.clear();
    this.#cycle = "";
  }

  /** Drop the draft, and keep the next move from amending the last. */
  lift() {
    this.discard();
    this.#lastCycle.name = "";
    this.show();
  }

  get #edits() {
    return [...this.#draft.values()].map(({ edit }) => edit);
  }
}
