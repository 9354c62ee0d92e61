// The page that `gridwit explain -o` writes: its controls, and the card with the current sentence.

import { byId, find } from "../util/dom.js";
import { StepList } from "./list.js";
import { Stage } from "./board.js";
import { keyFrames } from "./story.js";

/** Playing lingers on a key step long enough to read it. */
const PACE = { routine_ms: 450, least_ms: 900, per_letter_ms: 28 };
/** @type {Record<string, string | undefined>} By the kind of frame. */
const NOTES = {
  contradiction: "a contradiction",
  conclusion: "taken back",
};

/** @type {import("./story.js").Story} */
const story = JSON.parse(byId("story").textContent ?? "");
const { frames } = story;
const last = frames.length - 1;
const stepCount = frames.findLast((frame) => frame.label)?.label;
const isKey = keyFrames(story);
const stage = new Stage(find("#stage svg", SVGSVGElement), story);
const list = new StepList(byId("steps"), story, go);
const scrubber = find("#scrubber", HTMLInputElement);
let current = 0;
let timer = 0;

/** @param {number} number */
function show(number) {
  const isOnward = number > current;
  current = Math.max(0, Math.min(last, number));
  const { kind, label, title, text, depth } = frames[current];
  const note = NOTES[kind] ?? (depth ? "supposing" : "");
  const count = label ? `Step ${label} of ${stepCount}` : kind;
  byId("count").textContent = note ? `${count} · ${note}` : count;
  byId("title").textContent = title;
  byId("sentence").textContent = text;
  byId("summary").textContent = story.summaries[title] ?? "";
  Object.assign(byId("card").dataset, { kind, depth });
  byId("card").scrollTop = 0;
  scrubber.value = `${current}`;
  scrubber.setAttribute("aria-valuetext", count);
  for (const id of ["back", "previous"]) byId(id).ariaDisabled = `${current === 0}`;
  for (const id of ["next", "skip"]) byId(id).ariaDisabled = `${current === last}`;
  stage.show(current, isOnward);
  list.show(current);
}

/** Any move by the reader stops the playing. @param {number} number */
function go(number) {
  pause();
  show(number);
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  byId("play").ariaPressed = "false";
}

function playOn() {
  show(current === last ? 0 : current + 1);
  if (current === last) return pause();
  const { text, depth, kind } = frames[current];
  const isRead = isKey[current] || depth || kind === "conclusion";
  const reading_ms = PACE.least_ms + PACE.per_letter_ms * text.length;
  timer = setTimeout(playOn, isRead ? reading_ms : PACE.routine_ms);
  byId("play").ariaPressed = "true";
}

/** @type {Record<string, () => void>} By the id of their buttons. */
const ACTIONS = {
  back: () => go(isKey.lastIndexOf(true, Math.max(0, current - 1))),
  previous: () => go(current - 1),
  play: () => (timer ? pause() : playOn()),
  next: () => go(current + 1),
  skip: () => go(isKey.indexOf(true, Math.min(last, current + 1))),
};

/** @type {Record<string, () => void>} */
const KEYS = {
  PageUp: ACTIONS.back,
  ArrowLeft: ACTIONS.previous,
  " ": ACTIONS.play,
  ArrowRight: ACTIONS.next,
  PageDown: ACTIONS.skip,
  Home: () => go(0),
  End: () => go(last),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const control = event.target instanceof Element && event.target.closest("button, summary, label");
  const isTaken = event.ctrlKey || event.altKey || event.metaKey || (event.key === " " && control);
  if (isTaken || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key]();
}

/** They start on if some step rules one out, since that step cannot be followed without them. */
function offerCandidates() {
  const box = find("#pencil input", HTMLInputElement);
  byId("pencil").hidden = false;
  box.checked = frames.some((frame) => frame.marks.some(([, , holds]) => !holds));
  box.addEventListener("change", () => stage.view.showCandidates(box.checked));
  stage.view.showCandidates(box.checked);
}

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
addEventListener("keydown", onKey);
scrubber.max = `${last}`;
scrubber.addEventListener("input", () => go(scrubber.valueAsNumber));
find("#key .supposed", HTMLElement).hidden = !frames.some((frame) => frame.depth);
if (stage.hasCandidates) offerCandidates();
show(0);
