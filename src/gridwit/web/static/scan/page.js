// A scan's page: has its pages read, has the player check its doubts, and plays it or adds it to the library.

import { hasCtrl, letterOf } from "../input/keys.js";
import { byId, find, jsonIn, setText } from "../util/dom.js";
import { navigateWithFlash, showFlash } from "../util/flash.js";
import { requestOrThrow } from "../util/http.js";
import { counted } from "../util/text.js";
import { editOf, hasNewEdit } from "./edited.js";
import { startCheck, storedCorrections } from "./puzzle-check.js";
import { ReviewScreen } from "./review.js";

const ZOOM_STEP = 1.5;

/** @type {{progress: Api.ScanProgress, titles: Record<string, string>}} */
let { progress, titles } = jsonIn("scan");
const path = `/page/scans/${progress.id}`;
const bar = find("#pages", HTMLProgressElement);
/** @type {{found: Api.ScanEntry, review: ReviewScreen} | null} */
let shown = null;
let isBusy = false;

const pathOf = (/** @type {Api.ScanEntry} */ { number }) => `${path}/puzzles/${number}`;
const isSingle = () => progress.puzzles.length === 1;
const inState = (/** @type {string[]} */ ...states) => progress.puzzles.filter(({ state }) => states.includes(state));

/** @param {Api.ScanEntry} found */
const isTouched = (found) => storedCorrections(pathOf(found)).length || editOf(pathOf(found));

/** @param {Api.ScanEntry} found */
const needsReview = (found) => found.state === "doubted" || (found.state === "vouched" && isTouched(found));

/** @param {string} text @param {number} [share] */
function showWaiting(text, share) {
  shown?.review.close();
  shown = null;
  [byId("reading").hidden, byId("review").hidden, byId("zoom").hidden] = [false, true, true];
  find('[data-action="undo"]', HTMLButtonElement).disabled = true;
  setText(byId("reading-status"), text);
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

async function readPages() {
  while (progress.unread) {
    const [{ file_count, puzzles }, { number, pages_read, page_count }] = [progress, progress.unread];
    const file = file_count > 1 ? [`file ${number} of ${file_count}`] : [];
    const page = page_count > 1 ? [`page ${pages_read + 1} of ${page_count}`] : [];
    const share = (number - 1 + pages_read / (page_count || 1)) / file_count;
    showWaiting(`Reading ${[...file, ...page].join(", ")}. ${counted(puzzles.length, "puzzle")} so far.`, share);
    progress = await requestOrThrow("POST", `${path}/pages`);
  }
}

/** Shows the next puzzle that needs the player. Earlier answers may have settled some. */
async function showNext() {
  await readPages();
  if (!progress.puzzles.length) {
    bar.hidden = true;
    return showWaiting(progress.problem);
  }
  for (const found of isSingle() ? progress.puzzles : progress.puzzles.filter(needsReview)) {
    showWaiting(isSingle() ? "Opening…" : `Looking again at puzzle ${found.number} of ${progress.puzzles.length}.`);
    const check = await startCheck(pathOf(found), found.genre);
    if (isSingle() || check.reading.is_doubted || check.corrections.length) return show(found, new ReviewScreen(check));
    found.state = "vouched";
  }
  await addToLibrary();
}

/** @param {Api.ScanEntry} found @param {ReviewScreen} review */
async function show(found, review) {
  const { width, height } = review.check.draft;
  const sure = inState("vouched", "accepted").length;
  const others = inState("doubted").filter((other) => other !== found).length;
  const number = `Puzzle ${found.number} of ${progress.puzzles.length}`;
  const subtitle = [number, found.origin, others && `${others} more in doubt`].filter(Boolean).join(" · ");
  review.check.onError = showError;
  const board = await review.mount(titles[found.genre]);
  shown = { found, review };
  setText(byId("review-title"), `${titles[found.genre]} ${width}×${height}`);
  setText(byId("standing"), isSingle() ? (byId("scan-title").textContent ?? "") : subtitle);
  setText(byId("accept"), isSingle() ? "Play" : "Keep it");
  setText(byId("reject"), isSingle() ? "Discard it" : "Leave it out");
  setText(byId("problem"), progress.problem);
  byId("shelve").hidden = !others || !sure;
  [byId("reading").hidden, byId("review").hidden] = [true, false];
  byId("zoom").hidden = !board.camera.isCramped;
  const isClear = !review.check.doubts.length;
  (isClear ? find('[data-action="accept"]', HTMLElement) : board.element).focus({ preventScroll: true });
}

async function accept() {
  if (!shown) return;
  const { found, review } = shown;
  await review.check.settled;
  const address = await review.check.accept(review.board?.spelling ?? "");
  if (isSingle()) return navigateWithFlash(address, "");
  found.state = "accepted";
  await showNext();
}

async function reject() {
  if (!shown || isSingle()) return discard();
  await shown.review.check.settled;
  await requestOrThrow("DELETE", shown.review.check.path);
  shown.found.state = "rejected";
  await showNext();
}

async function addToLibrary() {
  await shown?.review.check.settled;
  location.replace((await requestOrThrow("POST", `${path}/shelve`)).address);
}

async function discard() {
  await requestOrThrow("DELETE", path);
  location.replace("/bring");
}

/** @param {Error | null} error */
function showError(error) {
  setText(byId("notice"), (shown && error?.message) || "");
  setText(byId("reading-refusal"), (!shown && error?.message) || "");
  byId("retry").hidden = !error;
  bar.hidden = Boolean(error);
}

/** One step at a time, so that a double click cannot pass a puzzle unseen. @param {() => Promise<unknown>} step */
async function attempt(step) {
  if (isBusy) return;
  isBusy = true;
  showError(null);
  await step().catch(showError);
  isBusy = false;
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  accept: () => attempt(accept),
  reject: () => attempt(reject),
  shelve: () => attempt(addToLibrary),
  retry: () => attempt(showNext),
  discard: () => discard().catch(showError),
  undo: () => {
    shown?.review.undo();
    shown?.review.board?.element.focus({ preventScroll: true });
  },
  "zoom-in": () => shown?.review.board?.camera.zoomBy(ZOOM_STEP),
  "zoom-out": () => shown?.review.board?.camera.zoomBy(1 / ZOOM_STEP),
};

for (const button of document.querySelectorAll("button"))
  button.onclick = () => ACTIONS[button.dataset.action ?? ""]?.();
document.addEventListener("keydown", (event) => {
  if (hasCtrl(event) && !event.shiftKey && letterOf(event) === "z") ACTIONS.undo();
});
// The editor may have been in another tab, and the Back button may bring this page back as it was.
for (const name of ["focus", "pageshow"])
  addEventListener(name, () => shown && hasNewEdit(pathOf(shown.found)) && attempt(showNext));
showFlash();
attempt(showNext);
