import assert from "node:assert/strict";
import { test } from "node:test";
import { labelOffset } from "#static/brawl/label-offset.js";

test("the worth of a bridge keeps clear of crossings", () => {
  const spans = { long: [0, 1, 4, 1], short: [2, 0, 2, 2], lone: [0, 5, 4, 5] };
  const offsets = Object.values(spans).map((span) => labelOffset(span, Object.values(spans)));
  assert.deepEqual(offsets, [-1, 0, 0]);
});
