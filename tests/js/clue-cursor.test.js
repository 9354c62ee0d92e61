import assert from "node:assert/strict";
import { test } from "node:test";
import { ClueCursor } from "../../src/gridwit/web/static/input/clue-cursor.js";

/** One answer across, a dot for each empty cell. `<` is Backspace, and `>` is Tab. */
function typed(pattern, keys) {
  const texts = [...pattern].map((sign) => sign.replace(".", ""));
  const cells = texts.map((_, x) => [x, 0]);
  const cursor = new ClueCursor([{ way: "Across", cells }], cells, {
    textAt: ([x]) => texts[x],
    isLocked: () => false,
  });
  cursor.open(0);
  for (const key of keys) {
    const writes = key === "<" ? [[cursor.back(), ""]] : key === ">" ? cursor.finish() : cursor.type(key);
    for (const [[x], text] of writes) texts[x] = text;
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

test("the whole answer goes over crossing letters that are wrong", () => {
  for (const pattern of [".X..", "...X", "X...", "X.X.", "B.X."]) assert.equal(typed(pattern, "BOOK"), "BOOK");
});

test("a doubled letter beside a crossing is not lost", () => {
  for (const keys of ["BOOK", "BOK>", "BOOK>"]) assert.equal(typed(".O..", keys), "BOOK");
});

test("keys past the end of an answer change nothing", () => {
  assert.equal(typed("....", "BOOKEELS"), "BOOK");
});
