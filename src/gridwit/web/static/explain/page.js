// The page that `gridwit explain -o` writes: its controls, and the card with the current sentence.

import { SlidePlayer } from "../board/slides.js";
import { BoardView } from "../board/view.js";
import { byId, find, jsonIn } from "../util/dom.js";
import { showSlide } from "./board.js";
import { StepList } from "./list.js";

/** Playing lingers on a key step long enough to read it. */
const PACE = { routine_ms: 450, least_ms: 900, per_letter_ms: 28 };
/** @type {Record<string, string | undefined>} By the kind of slide. */
const NOTES = {
  contradiction: "a contradiction",
  conclusion: "taken back",
};

/** @type {Api.StoryboardJson} */
const story = jsonIn("story");
const { slides } = story;
const last = slides.length - 1;
const stepCount = slides.findLast((slide) => slide.label)?.label;
/** The slides worth stopping at: the first of each step, but none that is folded away unless it opens a trial. */
const isKey = slides.map((_, index) => slides[index - 1]?.kind !== "stage");
for (const fold of story.folds) {
  isKey.fill(false, slides[fold.first].kind === "supposition" ? fold.first + 1 : fold.first, fold.last + 1);
}
const view = new BoardView(find("#stage svg", SVGSVGElement), story.scene, { ruler: true });
const player = new SlidePlayer(show, duration_ms);
const list = new StepList(byId("steps"), story, (index) => player.goTo(index));
const scrubber = find("#scrubber", HTMLInputElement);

/** @param {Api.Slide} _slide @param {boolean} isForward */
function show(_slide, isForward) {
  const current = player.index;
  const { kind, label, title, text, depth } = slides[current];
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
  byId("play").ariaPressed = `${player.isPlaying}`;
  showSlide(view, story, player, isForward);
  list.show(current);
}

/** @param {Api.Slide} _slide @param {number} index */
function duration_ms(_slide, index) {
  const { text, depth, kind } = slides[index];
  const isRead = isKey[index] || depth || kind === "conclusion" || slides[index - 1]?.kind === "stage";
  return isRead ? PACE.least_ms + PACE.per_letter_ms * text.length : PACE.routine_ms;
}

/** @type {Record<string, () => void>} By the id of their buttons. */
const ACTIONS = {
  back: () => player.goTo(isKey.lastIndexOf(true, Math.max(0, player.index - 1))),
  previous: () => player.step(-1),
  play: () => (player.isPlaying ? player.step(0) : player.goTo(player.isAtEnd ? 0 : player.index + 1, true)),
  next: () => player.step(1),
  skip: () => player.goTo(isKey.indexOf(true, Math.min(last, player.index + 1))),
};

/** @type {Record<string, () => void>} */
const KEYS = {
  PageUp: ACTIONS.back,
  ArrowLeft: ACTIONS.previous,
  " ": ACTIONS.play,
  ArrowRight: ACTIONS.next,
  PageDown: ACTIONS.skip,
  Home: () => player.goTo(0),
  End: () => player.goTo(last),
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
  box.checked = slides.some((slide) => slide.marks.some(([, mask]) => mask < 0));
  box.addEventListener("change", () => view.showCandidates(box.checked));
  view.showCandidates(box.checked);
}

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
addEventListener("keydown", onKey);
scrubber.max = `${last}`;
scrubber.addEventListener("input", () => player.goTo(scrubber.valueAsNumber));
if (story.scene.looks.some((look) => look.faces.some((face) => face.shapes.some(({ role }) => role === "candidate"))))
  offerCandidates();
player.load(slides);
