// What the page shows: the server's last view, with the moves that it has not yet seen on top.

import { toneOf } from "./what-if-styles.js";

/** @import { Tone } from "../board/view.js" */

/** @typedef {Api.GameView & {tones: Record<number, Tone>}} State */

export const REALITY = "";

/** @param {Api.GameView} view @param {Api.Command[]} unsent @param {number[]} opening @returns {State} */
export function stateOf(view, unsent, opening) {
  const { position, marks, notes, statements } = view;
  const copies = { position: [...position], marks: { ...marks }, notes: { ...notes, ...statements } };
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

/** @param {Api.GameView} view */
function tonesOf({ origins, automatic }) {
  /** @type {Record<number, Tone>} */
  const tones = {};
  for (const [node, places] of Object.entries(origins)) {
    for (const place of places) tones[place] = toneOf(node);
  }
  for (const place of automatic) if (tones[place] === "own") tones[place] = "helper";
  return tones;
}

/** The commands whose effect only the server can show. @param {Api.Command[]} unsent */
export const needingServer = (unsent) => movesAmong(unsent).unshown;

/** Undoing a move that is still waiting needs no server. @param {Api.Command[]} commands */
function movesAmong(commands) {
  /** @type {Record<"past" | "future", (Api.Edit | Api.Assume)[][]>} */
  const { past, future } = { past: [], future: [] };
  /** @type {Api.Command[]} */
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

/** @param {State} state @param {Api.Edit} edit @param {number[]} opening */
function drawEdit(state, { marks = {}, notes = {} }, opening) {
  for (const [key, mask] of Object.entries(marks)) {
    const place = Number(key);
    if (place >= opening.length) continue;
    state.position[place] = mask ?? opening[place];
    if (mask === null) {
      delete state.marks[place];
      delete state.tones[place];
    } else [state.marks[place], state.tones[place]] = [mask, toneOf(state.node)];
  }
  for (const [key, value] of Object.entries(notes)) state.notes[key] = value ?? 0;
}

/** @param {State} state @param {Api.Assume} assumption */
function drawAssumption(state, { name, place, mask }) {
  [state.node, state.marks] = [name, {}];
  [state.position[place], state.tones[place]] = [mask, toneOf(name)];
}
