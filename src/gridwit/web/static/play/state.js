// What the page shows: the server's last view, with the moves that it has not yet seen on top.

import { toneOf } from "./what-if-styles.js";

/** @import { Judgement, Notes } from "../board/scene.js" */
/** @import { Tone } from "../board/view.js" */
/** @import { HelperSettings } from "./helper-dialog.js" */
/** @import { AssumeCommand, Command, EditCommand } from "./outbox.js" */

/**
 * @typedef {{name: string, parent: string, place: number, statement: string,
 *   status: "open" | "confirmed" | "rejected", ending: string | null, is_red: boolean,
 *   is_waiting: boolean}} Hypothesis
 * @typedef {{node: string, alternatives: string[], marks: Record<number, number>}} Offer
 * @typedef {{elapsed_ms: number, help: string[], category: string, is_aided: boolean, is_pure: boolean, is_record: boolean, best_ms: number | null}} Result
 *
 * @typedef {object} View  As `gridwit.play.viewing` writes it. Places are indexes.
 * @property {string} node
 * @property {number[]} position
 * @property {Record<number, number>} marks  The player's, in this node.
 * @property {Notes} notes
 * @property {Record<string, number[]>} origins
 * @property {number[]} automatic
 * @property {Judgement} judgement
 * @property {number[]} culprits  Only a red node has any.
 * @property {number[]} take_back
 * @property {number[]} mistakes
 * @property {Hypothesis[]} hypotheses
 * @property {number[]} alternatives
 * @property {Offer[]} offers
 * @property {HelperSettings} helper
 * @property {number | null} what_ifs_left  Null outside Pure mode.
 * @property {string[]} help
 * @property {boolean} has_moved
 * @property {boolean} may_turn_pure
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {number} seat  This player's. The host's is 0.
 * @property {number} seat_count  How many have ever been taken.
 * @property {boolean} has_partners  Whether a guest has taken part.
 * @property {Record<number, number>} authors  On a shared board, the seat that made each of `marks`.
 * @property {number} log_length
 * @property {number} elapsed_ms
 * @property {Result | null} result
 *
 * @typedef {View & {tones: Record<number, Tone>}} State
 */

export const REALITY = "";

/** @param {View} view @param {Command[]} unsent @param {number[]} opening @returns {State} */
export function stateOf(view, unsent, opening) {
  const { position, marks, notes } = view;
  const copies = { position: [...position], marks: { ...marks }, notes: { ...notes } };
  const state = { ...view, ...copies, tones: tonesOf(view) };
  const { past, future } = movesAmong(unsent);
  for (const move of past.flat()) {
    if (move.node !== state.node) continue;
    if (move.kind === "edit") drawEdit(state, move, opening);
    else drawAssumption(state, move);
  }
  state.can_undo ||= past.length > 0;
  state.can_redo = future.length > 0 || (view.can_redo && !past.length);
  return state;
}

/** @param {View} view */
function tonesOf({ origins, automatic }) {
  /** @type {Record<number, Tone>} */
  const tones = {};
  for (const [node, places] of Object.entries(origins)) {
    for (const place of places) tones[place] = toneOf(node);
  }
  for (const place of automatic) if (tones[place] === "own") tones[place] = "helper";
  return tones;
}

/** The commands whose effect only the server can show. @param {Command[]} unsent */
export const needingServer = (unsent) => movesAmong(unsent).unshown;

/** Undoing a move that is still waiting needs no server. @param {Command[]} commands */
function movesAmong(commands) {
  /** @type {Record<"past" | "future", (EditCommand | AssumeCommand)[][]>} */
  const { past, future } = { past: [], future: [] };
  /** @type {Command[]} */
  const unshown = [];
  for (const command of commands) {
    const first = past.at(-1)?.[0];
    // A move that amends one which has gone is undone together with it.
    if (command.kind === "undo" && first && !(first.kind === "edit" && first.amends)) future.push(...past.splice(-1));
    else if (command.kind === "redo" && future.length) past.push(...future.splice(-1));
    else if (command.kind === "edit" || command.kind === "assume") {
      const amended = command.kind === "edit" && command.amends ? past.pop() : undefined;
      past.push([...(amended ?? []), command]);
      future.length = 0;
    } else unshown.push(command);
  }
  return { past, future, unshown };
}

/** @param {State} state @param {EditCommand} edit @param {number[]} opening */
function drawEdit(state, { marks, notes }, opening) {
  for (const [key, mask] of Object.entries(marks)) {
    const place = Number(key);
    state.position[place] = mask ?? opening[place];
    if (mask === null) {
      delete state.marks[place];
      delete state.tones[place];
    } else [state.marks[place], state.tones[place]] = [mask, toneOf(state.node)];
  }
  for (const [key, value] of Object.entries(notes)) state.notes[key] = value ?? 0;
}

/** @param {State} state @param {AssumeCommand} assumption */
function drawAssumption(state, { name, place, mask }) {
  [state.node, state.marks] = [name, {}];
  [state.position[place], state.tones[place]] = [mask, toneOf(name)];
}
