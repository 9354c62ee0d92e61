// The editor's page: an editing board, the analysis of its draft, and playing, copying or printing it.

import { cellName } from "../board/scene.js";
import { showPicture } from "../board/thumbnail.js";
import { filesIn, upload } from "../imports/upload.js";
import { offerCopy } from "../library/copy-dialog.js";
import { offerPrint } from "../printing/dialog.js";
import { location } from "../util/browser.js";
import { byId, find, helpList, openDialog, setText } from "../util/dom.js";
import { navigateWithFlash } from "../util/flash.js";
import { request, requestOrThrow, retryDelay } from "../util/http.js";
import { counted, listed } from "../util/text.js";
import { Analyser } from "./analyser.js";
import { mountEditor } from "./board.js";
import { changesBetween, draftFrom } from "./draft.js";
import { showDrafts } from "./drafts-dialog.js";
import { marksOf, SavedPlans } from "./plan.js";
import { report } from "./report.js";
import { Autosave, SavedDrafts } from "./saved.js";
import { openLinked, updateScan } from "./scan-link.js";
import { Setting } from "./setting.js";

/** @import { Place } from "../board/scene.js" */
/** @import { Findings } from "./analyser.js" */
/** @import { EditingBoard } from "./board.js" */

const MOST_NAMED = 3;
const MOST_DROPPED_BYTES = 200_000;
const ZOOM_STEP = 1.5;

const stage = byId("stage");
const { genre = "", noun = "", title = "" } = stage.dataset;
const retouches = "retouches" in stage.dataset;
const form = find("#form", HTMLFormElement);
const pasting = find("#pasting", HTMLDialogElement);
const buttons = [...document.querySelectorAll("button")].filter((button) => button.dataset.action);
const showMessage = (/** @type {string} */ words) => setText(byId("notice"), words);
const showError = (/** @type {Error} */ error) => showMessage(error.message);

/** @type {Findings | null} Null while the draft is newer than what is known of it. */
let findings = null;
const analyser = new Analyser(genre, (found) => {
  findings = { ...found, redundant: found.redundant?.filter((at) => !board.markAt("lock", at)) };
  report(findings, board.view, retouches ? "" : noun);
  setting?.showSurvey(found.survey);
  enableButtons();
});

/** An unreadable draft is replaced by an empty board. If the server is down, this waits and retries.
 * @param {string} spelling @returns {Promise<EditingBoard>} */
function mount(spelling) {
  const options = { genre, spelling, pad: byId("pad"), onChange: changed, planOf: plans.find.bind(plans) };
  return mountEditor(stage, { ...options, onWrite: (at, sign) => setting?.follow(at, sign) }).catch(async (error) => {
    showError(error);
    if (!error.cause?.isOffline) return spelling ? mount("") : Promise.reject(error);
    await retryDelay();
    showMessage("");
    return mount(spelling);
  });
}

const [saved, plans] = [new SavedDrafts(genre), new SavedPlans(genre)];
const board = await mount(saved.all[0] ?? "");
const autosave = new Autosave(saved, board);
const setting = document.getElementById("setting") && new Setting(board, refresh);
analyser.wantsSurvey = () => Boolean(setting?.isOpen);

function changed() {
  plans.save(board.spelling, board.draft.plan, board.draft.id === autosave.last.id ? autosave.last.spelling : "");
  byId("unsaved").hidden = autosave.save();
  updateScan(board);
  showMessage("");
  board.view.light("focus", []);
  refresh();
}

function refresh() {
  findings = null;
  byId("findings").ariaBusy = "true";
  byId("findings").classList.add("stale");
  analyser.analyse(board.spelling);
  const { width, height, switches } = board.draft;
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = switches.includes(input.value);
    else if (input !== document.activeElement) input.value = `${input.name === "width" ? width : height}`;
  }
  byId("zoom").hidden = !board.camera.isCramped;
  enableButtons();
}

function enableButtons() {
  const isPuzzle = findings ? findings.verdict !== "unfinished" : board.draft.clues.size > 0;
  /** @type {Record<string, boolean>} */
  const enabled = { undo: board.canUndo, redo: board.canRedo, play: isPuzzle, copy: isPuzzle, print: isPuzzle };
  enabled.solution = findings?.verdict === "unique";
  for (const button of buttons) button.disabled = enabled[button.dataset.action ?? ""] === false;
}

/** @param {Place[]} places */
function named(places) {
  const cell = (/** @type {Place} */ [x, y]) => cellName([x % board.draft.width, y % board.draft.height]);
  if (places.length > MOST_NAMED) return counted(places.length, noun);
  return listed(
    places.map((at) => (at.length > 2 ? `the ${noun} between ${cell(at)} and ${cell(at.slice(2))}` : cell(at))),
  );
}

/** Have the server add or remove clues. @param {string} topic @param {string} verb @param {Place[]} [places] */
async function revise(topic, verb, places) {
  showMessage("Working on it…");
  const answer = await analyser.revise(topic, { spelling: board.spelling, places, plan: setting?.plan });
  if (!answer) return;
  if (answer.error) {
    refresh();
    return showMessage(answer.error);
  }
  const [before, revised] = [board.draft, draftFrom(answer.draft)];
  const changes = changesBetween(before, revised).filter((at) => board.signsAt(at).length);
  for (const at of changes) board.write(at, revised.clues.get(`${at}`) ?? "");
  // Bridges that were drawn are no longer the solution.
  for (const [at] of changes.length ? marksOf(board.draft, "solution") : [])
    if (at.length > 2) board.mark("solution", at, "");
  board.commit();
  refresh();
  const marked = marksOf(before, "place").map(([at]) => `${at}`);
  const strays = changes.filter((at) => !before.clues.has(`${at}`) && !marked.includes(`${at}`));
  board.view.light("focus", answer.ending === "strayed" || topic === "fill" ? (marked.length ? strays : []) : changes);
  const isRenumbered = retouches || changes.some((at) => before.clues.has(`${at}`) && revised.clues.has(`${at}`));
  const done = changes.length ? `${isRenumbered ? "Changed" : verb} ${named(changes)}. ` : "";
  /** @type {Record<string, string>} */
  const endings = {
    stuck: `No ${noun} was found that tells two of the solutions apart, so change one in the shaded part.`,
    unmet: "No puzzle of that level turned up. Try another level, or change the draft.",
    strayed: "The marked places were not enough, so the lit clues lie outside them.",
    late: changes.length ? "Time ran out; press again to go on." : "Time ran out before anything could be changed.",
  };
  showMessage(done + (endings[answer.ending] ?? ""));
}

function removeOne() {
  const redundant = findings?.redundant ?? [];
  const at = redundant.find((place) => `${place}` === `${board.cursor.at}`) ?? redundant[0];
  if (!at) return;
  board.write(at, "");
  board.commit();
  showMessage(`Removed ${named([at])}.`);
}

async function showSolution() {
  const picture = await request("POST", `/page/edit/${genre}/solution`, { spelling: board.spelling });
  if (picture.error) return showMessage(picture.error);
  showPicture(find("#solution [role=img]", SVGSVGElement), picture);
  openDialog(find("#solution", HTMLDialogElement));
}

/** A draft that shows its solution is scrambled before it is shared. @param {(puzzle: string) => unknown} act */
async function share(act) {
  const { puzzle, error } = await request("POST", `/page/edit/${genre}/share`, { spelling: board.spelling });
  if (error) showMessage(error);
  else act(puzzle);
}

/** Typed clues move with their lines, or turn into their picture, which takes the server.
 * @param {import("./draft.js").Form} next */
async function reshape(next) {
  if (!retouches || !(next.switches.length || board.draft.switches.length)) return board.reshape(next);
  const body = { spelling: board.spelling, ...next };
  return board.replace(draftFrom(await requestOrThrow("POST", `/page/edit/${genre}/reshape`, body)));
}

/** @param {string} text */
async function paste(text) {
  await board.paste(text);
  pasting.close();
  stage.focus();
}

/** Unlike `file.text()`, a FileReader respects a byte-order mark. @param {File} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_DROPPED_BYTES)
      throw new Error("That file is too large for the editor. Bring it to the library.");
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Error("That file could not be opened."));
    reader.readAsText(file);
  });
}

/** A picture goes to be scanned, and the draft stays as it is. @param {File} file */
async function openFile(file) {
  if (!/^image\/|^application\/pdf$/.test(file.type)) return paste(await textOf(file));
  showMessage("Reading the picture…");
  const { address, warning, error } = await upload([file], Number(stage.dataset.mostBytes), genre);
  showMessage(error ?? "");
  if (address) navigateWithFlash(address, warning);
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  undo: () => board.undo(),
  redo: () => board.redo(),
  new: () => board.startBlank().catch(showError),
  drafts: () => showDrafts(board, saved),
  paste: () => openDialog(pasting),
  help: () => openDialog(find("#keys", HTMLDialogElement)),
  "zoom-in": () => board.camera.zoomBy(ZOOM_STEP),
  "zoom-out": () => board.camera.zoomBy(1 / ZOOM_STEP),
  fit: () => board.camera.fit(),
  "add-clue": () => revise("add-clue", "Added"),
  "make-unique": () => revise("make-unique", "Added"),
  fill: () => revise("fill", "Changed"),
  "remove-one": removeOne,
  trim: () => findings && revise("trim", "Removed", findings.redundant),
  solution: showSolution,
  play: () => share((puzzle) => location.assign(`/play/${genre}?${new URLSearchParams({ puzzle })}`)),
  copy: () => share((puzzle) => offerCopy({ genre, puzzle })),
  print: () => share((puzzle) => offerPrint([{ genre, puzzle }], title)),
};

for (const button of buttons) {
  button.addEventListener("click", (event) => {
    if (event.detail) stage.focus({ preventScroll: true });
    ACTIONS[button.dataset.action ?? ""]?.();
  });
}
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  stage.focus();
});
form.addEventListener("change", () => {
  if (!form.reportValidity()) return;
  const fields = new FormData(form);
  const width = +(fields.get("width") ?? board.draft.width);
  const height = +(fields.get("height") ?? fields.get("width") ?? board.draft.height);
  reshape({ width, height, switches: fields.getAll("switch").map(String) }).catch(showError);
});
document.addEventListener("paste", ({ clipboardData }) => {
  if (!clipboardData || document.querySelector("dialog[open], input:focus")) return;
  const [[file], text] = [filesIn(clipboardData), clipboardData.getData("text")];
  if (file || text) (file ? openFile(file) : paste(text)).catch(showError);
});
// Left to itself, the browser would leave the editor to show a dropped file.
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file).catch(showError);
});
byId("read-pasted").addEventListener("click", () => {
  const say = (/** @type {string} */ words) => setText(byId("unread"), words);
  say("");
  paste(find("#pasted", HTMLTextAreaElement).value).catch((error) => say(error.message));
});
stage.addEventListener("keydown", (event) => event.key === "?" && ACTIONS.help());
setText(byId("hint"), board.controls.hint);
byId("controls-list").append(helpList(board.controls.help));
refresh();
stage.focus({ preventScroll: true });
await openLinked(board).catch(showError);
