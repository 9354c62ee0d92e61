import assert from "node:assert/strict";
import { test } from "node:test";
import { needingServer, stateOf } from "#static/play/state.js";

const OPENING = [0b11, 0b11];
const VIEW = { node: "", position: OPENING, marks: {}, notes: {}, origins: {}, automatic: [], can_redo: true };
const edit = (marks, amends = false) => ({ kind: "edit", node: "", marks, notes: {}, amends });
const UNDO = { kind: "undo" };

test("moves that the server has not seen are drawn on top of its view", () => {
  const { position, can_undo, can_redo } = stateOf(VIEW, [edit({ 1: 0b10 })], OPENING);
  assert.deepEqual([position, can_undo, can_redo, VIEW.position], [[0b11, 0b10], true, false, [0b11, 0b11]]);
});

test("an edit is undone together with the one that it amends", () => {
  const unsent = [edit({ 0: 0b10 }), edit({ 1: 0b10 }), edit({ 1: 0b01 }, true), UNDO];
  assert.deepEqual([stateOf(VIEW, unsent, OPENING).position, needingServer(unsent)], [[0b10, 0b11], []]);
});

test("to undo a move that has been sent needs the server", () => {
  assert.deepEqual(needingServer([edit({ 0: 0b01 }, true), UNDO]), [UNDO]);
});
