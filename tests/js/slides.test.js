import assert from "node:assert/strict";
import { test } from "node:test";
import { SlidePlayer } from "#static/board/slides.js";

const OPENING = [0b111, 0b111, 0b111];
const slide = (depth, marks, shown = []) => ({ title: "", text: "", focus: [], because: [], depth, marks, shown });
const TRIAL = [slide(0, [[0, ~0b001]], [[2, 0b100]]), slide(1, [[0, 0b010]]), slide(1, [[0, 0b100]]), slide(0, [])];

function playerAt(index, duration_ms) {
  const player = new SlidePlayer(() => {}, duration_ms);
  player.load(TRIAL, index);
  return player;
}

const pictureAt = (index) => playerAt(index).pictureOver({ position: OPENING }, OPENING);

test("a supposition's marks have their own tone, and go when it ends", () => {
  assert.deepEqual(pictureAt(1), { position: [0b010, 0b111, 0b100], tones: { 0: "what-if-1", 2: "own" } });
  assert.deepEqual(pictureAt(3), { position: [0b110, 0b111, 0b100], tones: { 0: "own", 2: "own" } });
});

test("a mark that contradicts the board replaces what was there", () => {
  assert.equal(pictureAt(2).position[0], 0b100);
});

test("neither a supposed mark nor one that is only drawn is proved", () => {
  assert.deepEqual([...playerAt(2).proved()], [[0, ~0b001]]);
});

test("playing stops at the end, or at a step by hand", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const player = playerAt(0, () => 100);
  player.goTo(2, true);
  t.mock.timers.tick(100);
  assert.deepEqual([player.index, player.isPlaying], [3, false]);
  player.goTo(0, true);
  player.step(-1);
  t.mock.timers.tick(100);
  assert.deepEqual([player.index, player.isPlaying], [0, false]);
});
