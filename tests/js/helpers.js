// Boards, presses and keys for testing the browser's pure modules, and a recorder of intents.

import { Sites } from "#static/board/scene.js";

const look = (kind, points, reach) => ({ area: { kind, points }, reach, faces: [], cycle: [] });
const range = (length) => Array.from({ length }, (_, n) => n);
const grid = (width, height) => range(height).flatMap((y) => range(width).map((x) => [x, y]));

/** Each of `places` and `landmarks` is a look and a place. */
function sitesOf(size, places, landmarks = []) {
  const all = [...places, ...landmarks];
  const [looks, sites] = [all.map(([each]) => each), all.map(([, at], n) => [n, ...at])];
  return new Sites({ width: size, height: size, wraps: false, opening: places.map(() => 3), looks, sites });
}

export function lineBoard(size) {
  const across = grid(size, size + 1).map(([x, y]) => [look("line", [0, 0, 1, 0], 0.5), [x, y, x + 1, y]]);
  const down = grid(size + 1, size).map(([x, y]) => [look("line", [0, 0, 0, 1], 0.5), [x, y, x, y + 1]]);
  const dots = grid(size + 1, size + 1).map(([x, y]) => [look("disc", [0, 0], 0), [x, y, x, y]]);
  return sitesOf(size, [...across, ...down], dots);
}

export function bridgeBoard(size, pairs) {
  const span = ([x1, y1, x2, y2]) => look("line", [0.5, 0.5, x2 - x1 + 0.5, y2 - y1 + 0.5], 0.5);
  const islands = pairs.flatMap((pair) => [pair.slice(0, 2), pair.slice(2)]);
  return sitesOf(
    size,
    pairs.map((pair) => [span(pair), pair]),
    islands.map((island) => [look("disc", [0.5, 0.5], 0.45), island]),
  );
}

export function tileBoard(size) {
  const tiles = grid(size, size).map((at) => [look("box", [0, 0, 1, 1], 0), at]);
  const sides = grid(size - 1, size).map(([x, y]) => [look("line", [1, 0, 1, 1], 0.3), [x, y, x + 1, y]]);
  return sitesOf(size, [...tiles, ...sides]);
}

export const press = (x, y, how = {}) => ({
  point: { x, y },
  ...{ isTouch: false, isRight: false, isMiddle: false, shift: false, ctrl: false, ...how },
});

export const key = (name, how = {}) => ({
  key: name,
  ...{ code: "", shiftKey: false, ctrlKey: false, altKey: false, metaKey: false, ...how },
  getModifierState: (modifier) => how[modifier] ?? false,
});

/** Drags through these points. Returns false if the recogniser leaves the drag to move the board. */
export function drag(input, [x, y], ...points) {
  const follow = input.drag(press(x, y));
  for (const [x, y] of points) follow?.({ x, y });
  return Boolean(follow);
}

/** Intents of these names, which add each call to `calls`, with sites as their places. */
export function recorder(...names) {
  const calls = [];
  const plain = (value) => (Array.isArray(value?.at) ? value.at : value);
  const record = (name, values) => void calls.push([name, ...values.map(plain)]);
  return { calls, ...Object.fromEntries(names.map((name) => [name, (...values) => record(name, values)])) };
}
