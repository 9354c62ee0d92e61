import assert from "node:assert/strict";
import { test } from "node:test";
import { ClueCursor } from "../../src/gridwit/web/static/input/clue-cursor.js";

/** One answer across, a dot for each empty cell. */
function typed(pattern, keys) {
  const texts = [...pattern].map((sign) => sign.replace(".", ""));
  const cells = texts.map((_, x) => [x, 0]);
  const cursor = new ClueCursor([{ way: "Across", cells }], cells, {
    textAt: ([x]) => texts[x],
    isLocked: () => false,
  });
  cursor.open(0);
  for (const key of keys) {
    const cell = key === "<" ? cursor.back() : cursor.type(key);
    if (cell) texts[cell[0]] = key.replace("<", "");
  }
  return texts.map((text) => text || ".").join("");
}

test("the whole answer and its gaps alone come to the same", () => {
  for (const keys of ["CAKE", "CK"]) assert.equal(typed(".A.E", keys), "CAKE");
  for (const keys of ["CAKE", "AE"]) assert.equal(typed("C.K.", keys), "CAKE");
});

test("a full answer is typed over letter by letter", () => {
  assert.equal(typed("CAKE", "BIKE"), "BIKE");
});

test("backspace erases this letter, and then the ones before", () => {
  assert.equal(typed("....", "CAKE<<"), "CA..");
  assert.equal(typed("....", "CA<<<"), "....");
});
