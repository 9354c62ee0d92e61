import assert from "node:assert/strict";
import { test } from "node:test";
import { News } from "#static/brawl/news.js";
import { shortNames } from "#static/brawl/text.js";

test("news stays long enough to be read, and gives way sooner to more", () => {
  const news = new News();
  news.add("first", 1000);
  news.add("second", 1100);
  assert.deepEqual(
    [3400, 3500, 9400, 9500].map((now_ms) => news.at(now_ms)),
    ["first", "second", "second", ""],
  );
});

test("names that begin alike keep the part that differs", () => {
  assert.deepEqual(shortNames(["Alexander Smith", "Alexander Jones", "Al"]), ["Ale…Smith", "Ale…Jones", "Al"]);
  assert.deepEqual(shortNames(["Christopher1", "Christopher2"]), ["Chr…er1", "Chr…er2"]);
  assert.deepEqual(shortNames(["Novice", "Novice 2"]), ["Novice", "Novice 2"]);
});
