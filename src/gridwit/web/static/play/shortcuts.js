// The play page's keys that every genre shares, and their rows in the help dialog.

/** The page's actions, by key. */
export const SHORTCUTS = {
  "ctrl+z": "undo",
  "ctrl+shift+z": "redo",
  "ctrl+y": "redo",
  u: "undo",
  r: "redo",
  h: "hint",
  p: "watch",
  w: "why",
  ",": "back",
  ".": "onward",
  i: "what-if",
  t: "next-node",
  "shift+t": "previous-node",
  o: "others",
  x: "drop",
  e: "helper",
  m: "settings",
  b: "pause",
  n: "tool",
  " ": "tool",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "?": "help",
};

/** @type {import("../util/dom.js").Help} */
export const SHORTCUT_HELP = {
  Always: [
    ["U or Ctrl + Z", "Undo"],
    ["R or Ctrl + Y", "Redo"],
    ["N", "Next tool"],
    ["+, −, pinch, Ctrl + wheel", "Zoom"],
    ["Wheel, middle drag, two fingers", "Pan"],
    ["B", "Take a break: stop the clock and hide the board"],
    ["M", "Game and settings"],
    ["?", "This list"],
  ],
  "Hints and what-ifs": [
    ["Tap a helper’s mark, or W", "Why is it there? W also explains what is red"],
    ["H", "A hint; again for its next stage"],
    ["P", "Watch it solve; pause"],
    ["Comma, full stop", "A step back, a step on"],
    ["I, then a mark", "What if?"],
    ["T, Shift + T", "Next and previous what-if"],
    ["O, X", "Try the other alternatives; drop this what-if"],
    ["E", "Choose the helper"],
    ["Tab, Escape", "Reach any button; close what is open"],
  ],
};
