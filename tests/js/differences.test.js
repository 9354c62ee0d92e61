import assert from "node:assert/strict";
import { test } from "node:test";
import { withDifference } from "#static/util/differences.js";

test("a difference makes the next view, and leaves the last as it was", () => {
  const view = { list: [1, 2], open: { 3: "a", 4: "b" }, time: 1, gone: true };
  const before = structuredClone(view);
  const patched = { list: { 0: null, 2: 5 }, open: { 3: null, 9: "c" } };
  const next = withDifference(view, { replaced: { time: null }, patched, removed: ["gone"] });
  assert.deepEqual(next, { list: [null, 2, 5], open: { 4: "b", 9: "c" }, time: null });
  assert.deepEqual(view, before);
});
