// A scan's page: has its pages read, takes the player through its doubts, and plays or shelves it.

import { counted } from "../util/text.js";
import { arriveAt, showArrival } from "../util/flash.js";
import { byId, find, write } from "../util/dom.js";
import { hasCtrl, letterOf } from "../input/keys.js";
import { demand } from "../util/http.js";
import { keptWords, startChecking } from "./checking.js";
import { editOf, hasNewEdit } from "./edited.js";
import { Review } from "./review.js";

/**
 * @typedef {{number: number, genre: string, origin: string, state: string}} Found
 * @typedef {{number: number, pages_read: number, page_count: number}} Unread
 * @typedef {{id: string, file_count: number, unread: Unread | null, puzzles: Found[], problem: string}} Progress
 */

const ZOOM_STEP = 1.5;

/** @type {{progress: Progress, titles: Record<string, string>}} */
let { progress, titles } = JSON.parse(byId("scan").textContent ?? "");
const path = `/page/scans/${progress.id}`;
const bar = find("#pages", HTMLProgressElement);
/** @type {{found: Found, review: Review} | null} */
let shown = null;
let isBusy = false;

const pathOf = (/** @type {Found} */ { number }) => `${path}/puzzles/${number}`;
const isAlone = () => progress.puzzles.length === 1;
const inState = (/** @type {string[]} */ ...states) => progress.puzzles.filter(({ state }) => states.includes(state));

/** @param {Found} found */
const isTouched = (found) => keptWords(pathOf(found)).length || editOf(pathOf(found));

/** @param {Found} found */
const needsPlayer = (found) => found.state === "doubted" || (found.state === "vouched" && isTouched(found));

/** @param {string} words @param {number} [share] */
function showWaiting(words, share) {
  shown?.review.close();
  shown = null;
  [byId("reading").hidden, byId("review").hidden, byId("zoom").hidden] = [false, true, true];
  find('[data-action="undo"]', HTMLButtonElement).disabled = true;
  write(byId("reading-status"), words);
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

async function readPages() {
  while (progress.unread) {
    const { file_count, puzzles, unread: { number, pages_read, page_count } } = progress;
    const file = file_count > 1 ? [`file ${number} of ${file_count}`] : [];
    const page = page_count > 1 ? [`page ${pages_read + 1} of ${page_count}`] : [];
    const share = (number - 1 + pages_read / (page_count || 1)) / file_count;
    showWaiting(`Reading ${[...file, ...page].join(", ")}. ${counted(puzzles.length, "puzzle")} so far.`, share);
    progress = await demand("POST", `${path}/pages`);
  }
}

/** Shows the next puzzle that needs the player. Earlier answers may have settled some. */
async function goOn() {
  await readPages();
  if (!progress.puzzles.length) {
    showWaiting(progress.problem);
    return void (bar.hidden = true);
  }
  for (const found of isAlone() ? progress.puzzles : progress.puzzles.filter(needsPlayer)) {
    showWaiting(isAlone() ? "Opening…" : `Looking again at puzzle ${found.number} of ${progress.puzzles.length}.`);
    const checking = await startChecking(pathOf(found), found.genre);
    if (isAlone() || checking.reading.is_doubted || checking.words.length) return show(found, new Review(checking));
    found.state = "vouched";
  }
  await shelve();
}

/** @param {Found} found @param {Review} review */
async function show(found, review) {
  const { width, height } = review.checking.draft;
  const [sure, others] = [inState("vouched", "accepted").length, inState("doubted").filter((other) => other !== found).length];
  const standing = [`Puzzle ${found.number} of ${progress.puzzles.length}`, found.origin, others ? `${others} more in doubt` : ""];
  review.checking.onError = tell;
  const board = await review.mount(titles[found.genre]);
  shown = { found, review };
  write(byId("review-title"), `${titles[found.genre]} ${width}×${height}`);
  write(byId("standing"), isAlone() ? (byId("scan-title").textContent ?? "") : standing.filter(Boolean).join(" · "));
  write(byId("accept"), isAlone() ? "Play" : "Keep it");
  write(byId("reject"), isAlone() ? "Discard it" : "Leave it out");
  write(byId("problem"), progress.problem);
  byId("shelve").hidden = !others || !sure;
  [byId("reading").hidden, byId("review").hidden] = [true, false];
  byId("zoom").hidden = !board.camera.isCramped;
  const isClear = !review.checking.doubts.length;
  (isClear ? find('[data-action="accept"]', HTMLElement) : board.element).focus({ preventScroll: true });
}

async function accept() {
  if (!shown) return;
  const { found, review } = shown;
  await review.checking.settled;
  const address = await review.checking.accept(review.board?.spelling ?? "");
  if (isAlone()) return arriveAt(address, "");
  found.state = "accepted";
  await goOn();
}

async function reject() {
  if (!shown || isAlone()) return discard();
  await shown.review.checking.settled;
  await demand("DELETE", shown.review.checking.path);
  shown.found.state = "rejected";
  await goOn();
}

async function shelve() {
  await shown?.review.checking.settled;
  location.replace((await demand("POST", `${path}/shelve`)).address);
}

async function discard() {
  await demand("DELETE", path);
  location.replace("/bring");
}

/** @param {Error | null} error */
function tell(error) {
  write(byId("notice"), (shown && error?.message) || "");
  write(byId("reading-refusal"), (!shown && error?.message) || "");
  byId("retry").hidden = !error;
  bar.hidden = Boolean(error);
}

/** One step at a time, so that a double click cannot pass a puzzle unseen. @param {() => Promise<unknown>} step */
async function attempt(step) {
  if (isBusy) return;
  isBusy = true;
  tell(null);
  await step().catch(tell);
  isBusy = false;
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  accept: () => attempt(accept),
  reject: () => attempt(reject),
  shelve: () => attempt(shelve),
  retry: () => attempt(goOn),
  discard: () => discard().catch(tell),
  undo: () => {
    shown?.review.undo();
    shown?.review.board?.element.focus({ preventScroll: true });
  },
  "zoom-in": () => shown?.review.board?.camera.zoomBy(ZOOM_STEP),
  "zoom-out": () => shown?.review.board?.camera.zoomBy(1 / ZOOM_STEP),
};

for (const button of document.querySelectorAll("button")) button.onclick = () => ACTIONS[button.dataset.action ?? ""]?.();
document.addEventListener("keydown", (event) => hasCtrl(event) && !event.shiftKey && letterOf(event) === "z" && ACTIONS.undo());
// The editor may have been in another tab, and the Back button may bring this page back as it was.
for (const name of ["focus", "pageshow"]) addEventListener(name, () => shown && hasNewEdit(pathOf(shown.found)) && attempt(goOn));
showArrival();
attempt(goOn);
