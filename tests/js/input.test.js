import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BridgeInput } from "#static/input/bridges.js";
import { digitInput } from "#static/input/digits.js";
import { letterOf } from "#static/input/keys.js";
import { LineInput } from "#static/input/lines.js";
import { ANTICLOCKWISE, CLOCKWISE, HALF_TURN, tileInput } from "#static/input/tiles.js";
import { placeTowards, valueInput } from "#static/input/values.js";
import { bridgeBoard, drag, key, lineBoard, press, recorder, tileBoard } from "./helpers.js";

const named = (sites) => sites.map(({ at }) => at.join(""));

/** The spans that a drag reports last, such as "0010" for the one from (0, 0) to (1, 0). */
function dragged(Input, sites, isStrict, ...points) {
  let last = null;
  drag(new Input(sites, { stroke: () => (spans) => (last = named(spans)) }, isStrict), ...points);
  return last;
}

test("a letter of another script counts as the Latin one at its position", () => {
  assert.equal(letterOf(key("ы", { code: "KeyS" })), "s");
  assert.equal(letterOf(key("É", { code: "Digit2" })), "é");
});

describe("digits", () => {
  const typed = (event) => {
    const intents = recorder("type", "move", "erase");
    return digitInput(intents).key(event) && intents.calls[0];
  };
  const [PLAIN, SHIFT] = [false, true].map((shift) => ({ shift, ctrl: false }));

  test("a digit goes by its key's position", () => {
    assert.deepEqual(typed(key("é", { code: "Digit2" })), ["type", 2, PLAIN]);
    assert.deepEqual(typed(key("$", { code: "Digit4", shiftKey: true })), ["type", 4, SHIFT]);
  });

  test("the number pad's arrows are shifted digits only under Num Lock", () => {
    assert.deepEqual(typed(key("ArrowLeft", { code: "Numpad4", NumLock: true })), ["type", 4, SHIFT]);
    assert.deepEqual(typed(key("ArrowLeft", { code: "Numpad4" })), ["move", [-1, 0], PLAIN]);
  });

  test("Ctrl+0, and a key that the host declines or has no intent for, are left to others", () => {
    assert.equal(typed(key("0", { code: "Digit0", ctrlKey: true })), false);
    assert.equal(typed(key("Escape")), false);
    assert.equal(digitInput({ type: () => false }).key(key("7")), false);
    assert.deepEqual(typed(key("Delete")), ["erase"]);
  });

  test("a tap says whether it adds to the selection, or asks for a note", () => {
    const intents = recorder("pick");
    digitInput(intents).tap(press(2.9, 0.1, { ctrl: true, isRight: true }));
    assert.deepEqual(intents.calls, [["pick", [2, 0], { isAdding: true, isNote: true }]]);
  });

  test("a diagonal sweep meets the cells beside it only at their rims", () => {
    const [inside, all] = [new Set(), new Set()];
    const sweep = () => (cell, isRim) => all.add(`${cell}`) && !isRim && inside.add(`${cell}`);
    drag(digitInput({ sweep }), [0.6, 0.4], [1.6, 1.4]);
    assert.deepEqual([[...inside], all.has("1,0")], [["0,0", "1,1"], true]);
  });

  test("without a sweep, a drag moves the board", () => {
    assert.equal(drag(digitInput({}), [0.5, 0.5]), false);
  });
});

describe("lines", () => {
  const edges = (...drawn) => dragged(LineInput, lineBoard(3), ...drawn);

  test("a fast drag draws every edge on its way", () => {
    assert.deepEqual(edges(false, [0, 0], [2, 0], [2, 1]), ["0010", "1020", "2021"]);
  });

  test("a drag from the middle of an edge includes it, unless it is strict", () => {
    assert.deepEqual(edges(false, [0.6, 0], [2, 0]), ["0010", "1020"]);
    assert.deepEqual(edges(true, [0.6, 0], [2, 0]), ["1020"]);
  });

  test("going back takes an edge off only a strict drag", () => {
    assert.deepEqual(edges(true, [0, 0], [2, 0], [1, 0]), ["0010"]);
    assert.deepEqual(edges(false, [0, 0], [2, 0], [1, 0]), ["0010", "1020"]);
  });

  test("cutting across a cell draws nothing, and a strict drag does not go on from there", () => {
    assert.deepEqual(edges(false, [0, 0], [1, 1], [2, 1]), ["1121"]);
    assert.deepEqual(edges(true, [0, 0], [1, 1], [2, 1]), []);
  });

  test("a long press shades in the middle of a cell, and is a tap near an edge", () => {
    const intents = recorder("shade");
    const input = new LineInput(lineBoard(3), intents);
    assert.deepEqual([input.hold(press(1.5, 2.5)), input.hold(press(1.5, 2.1))], [true, false]);
    assert.deepEqual(intents.calls, [["shade", [1, 2], false]]);
  });

  test("the cursor follows what the keyboard draws, and stops at the border", () => {
    const intents = recorder("arrow");
    const input = new LineInput(lineBoard(3), intents);
    for (const event of [key("ArrowRight", { shiftKey: true }), key("ArrowDown", { altKey: true })]) input.key(event);
    for (const name of ["ArrowLeft", "ArrowLeft"]) input.key(key(name));
    assert.deepEqual(intents.calls.slice(0, 2), [
      ["arrow", "draw", [0, 0, 1, 0]],
      ["arrow", "cross", [1, 0, 1, 1]],
    ]);
    assert.deepEqual(input.cursor.at, [0, 1, 0, 1]);
  });
});

describe("bridges", () => {
  const sites = bridgeBoard(3, [
    [1, 0, 1, 2],
    [0, 1, 2, 1],
  ]);
  const tapped = (x, y) => {
    let found;
    new BridgeInput(sites, { tap: (target) => (found = target) }).tap(press(x, y));
    return { near: named(found.near), under: named(found.under), island: found.island?.at };
  };

  test("crossing pairs keep their order wherever their cell is tapped", () => {
    assert.deepEqual(tapped(1.5, 1.2), { near: ["1012", "0121"], under: ["0121", "1012"], island: undefined });
    assert.deepEqual(tapped(1.2, 1.5), { near: ["0121", "1012"], under: ["0121", "1012"], island: undefined });
  });

  test("a tap on an island is near no bridge", () => {
    assert.deepEqual(tapped(0.5, 1.5), { near: [], under: ["0121"], island: [0, 1] });
  });

  test("a drag from either island finds their pair, and one from the water moves the board", () => {
    assert.deepEqual(dragged(BridgeInput, sites, false, [0.5, 1.5], [1, 1.5]), ["0121"]);
    assert.deepEqual(dragged(BridgeInput, sites, false, [2.5, 1.5], [2, 1.5]), ["0121"]);
    assert.equal(dragged(BridgeInput, sites, false, [1.5, 1.5], [2.5, 1.5]), null);
  });

  test("a strict drag must be long and straight", () => {
    assert.deepEqual(dragged(BridgeInput, sites, true, [0.5, 1.5], [1, 1.5]), []);
    assert.deepEqual(dragged(BridgeInput, sites, true, [0.5, 1.5], [1.5, 2.2]), []);
    assert.deepEqual(dragged(BridgeInput, sites, true, [0.5, 1.5], [1.5, 1.7]), ["0121"]);
  });

  test("an arrow goes to the island in line rather than a nearer one aside", () => {
    const input = new BridgeInput(sites, recorder("arrow"));
    input.key(key("ArrowDown"));
    assert.deepEqual(input.cursor.at, [1, 2]);
  });
});

describe("tiles", () => {
  test("a tap turns either way, locks, or marks a side", () => {
    const intents = { ...recorder("turnAt", "lockAt", "markSide"), isSideTap: ({ shift }) => shift };
    const input = tileInput(tileBoard(2), intents);
    for (const how of [{}, { isRight: true }, { isMiddle: true }, { shift: true }]) input.tap(press(0.9, 1.5, how));
    assert.deepEqual(intents.calls, [
      ["turnAt", [0, 1], CLOCKWISE],
      ["turnAt", [0, 1], ANTICLOCKWISE],
      ["lockAt", [0, 1]],
      ["markSide", [0, 1, 1, 1]],
    ]);
  });

  test("where nothing locks, a long press is a tap and Space is left to others", () => {
    const input = tileInput(tileBoard(2), recorder("turnAt"));
    assert.deepEqual([input.hold(press(0.5, 0.5)), input.key(key(" "))], [false, false]);
  });

  test("a letter turns the tile, but not with Ctrl", () => {
    const intents = recorder("turn");
    for (const event of [key("f"), key("f", { ctrlKey: true })]) tileInput(tileBoard(2), intents).key(event);
    assert.deepEqual(intents.calls, [["turn", HALF_TURN]]);
  });

  test("a fast drag steps through every tile on its way", () => {
    const steps = [];
    const trace = () => (from, step) => steps.push(`${from} by ${step}`);
    drag(tileInput(tileBoard(3), { trace }), [0.5, 0.5], [2.5, 1.5]);
    assert.deepEqual(steps, ["0,0 by 1,0", "1,0 by 1,0", "2,0 by 0,1"]);
  });
});

describe("values", () => {
  test("a digit from 1 chooses a value by its index", () => {
    const input = valueInput(tileBoard(2), { choose: (index) => index === 2 });
    const isUsed = (name) => input.key(key(name));
    assert.deepEqual(["3", "2", "0", " ", "Enter"].map(isUsed), [true, false, false, false, false]);
  });

  test("an arrow goes to the nearest place that way, if there is one", () => {
    const sites = tileBoard(2);
    assert.deepEqual(placeTowards(sites, sites.at([0, 0]), [0, 1]).at, [0, 1]);
    assert.deepEqual(placeTowards(sites, sites.at([0, 0]), [-1, 0]).at, [0, 0]);
  });
});
