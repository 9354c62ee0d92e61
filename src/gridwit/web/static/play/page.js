// The play page: connects a game, its board, the panel and the dialogs.

import { openMenu } from "../app/menu.js";
import { middleOf } from "../board/scene.js";
import { rowsInWords } from "../board/speech.js";
import { Coop } from "../coop/coop.js";
import { history, isStandalone, location } from "../util/browser.js";
import { announce, byId, find, html, jsonIn, listControls, openDialog } from "../util/dom.js";
import { showFlash } from "../util/flash.js";
import { playSound } from "../util/sound.js";
import { connectActions, loadControls, PlayBoard } from "./board.js";
import { showEnding, whenSolved } from "./ending.js";
import { ErrorDisplay } from "./errors.js";
import { Game } from "./game.js";
import { Panel } from "./panel/panel.js";
import { pause, wasPaused } from "./pause.js";
import { rippleBetween } from "./ripple.js";
import { Settings } from "./settings.js";
import { SHORTCUT_HELP, SHORTCUTS } from "./shortcuts.js";
import { Timer } from "./timer.js";

const ZOOM_STEP = 1.4;

/** @type {Api.PlayPageData} */
const pageData = jsonIn("page-data");
const FamilyControls = await loadControls(pageData.scene);
const game = new Game(pageData, new Timer(byId("time"), pageData.id, pageData.view.elapsed_ms));
const board = new PlayBoard(pageData.scene, game, FamilyControls);
const { view, camera, moves, tools, controls } = board;
camera.showButtons(byId("zoom"));
const errorDisplay = new ErrorDisplay(view, game);
const panel = new Panel(game, board, pageData);
const settings = new Settings(game, board, errorDisplay, pageData);
const coop = new Coop(game, view, pageData);
let [shown, sentCount] = [game.state, game.sent];

function refresh() {
  const { state } = game;
  if (state.result) panel.storyCard.close();
  else panel.storyCard.closeIfStale();
  moves.show(rippleBetween(shown, state, view.sites.all, moves.activeSite ?? view.sites.all[0]));
  // The address holds the node, so that a reload comes back to it.
  if (state.node !== shown.node) history.replaceState(null, "", location.pathname + (state.node && `#${state.node}`));
  if (errorDisplay.showsFaults && state.judgement.faults.length > shown.judgement.faults.length) playSound("fault");
  else if (game.sent !== sentCount) playSound("mark");
  [shown, sentCount] = [state, game.sent];
  controls.refresh?.();
  errorDisplay.show();
  panel.show(errorDisplay.showsFaults);
  settings.show();
  coop.show();
  find("[data-action=undo]", HTMLButtonElement).disabled = !state.can_undo;
  find("[data-action=redo]", HTMLButtonElement).disabled = !state.can_redo;
  showEnding(game, view);
  showInWords();
}

function showInWords() {
  document.querySelector("#in-words[open] ul")?.replaceChildren(...rowsInWords(view).map((row) => html("li", {}, row)));
}

/** @param {"undo" | "redo" | "restart"} kind @param {boolean} isPossible @param {string} words */
async function sendHistoryCommand(kind, isPossible, words) {
  if (!isPossible) return;
  moves.cancel();
  if (await game.send({ kind })) announce(words);
}

/** @param {string} id */
const opener = (id) => () => openDialog(find(`#${id}`, HTMLDialogElement));

/** @type {Record<string, () => void>} Named by buttons' `data-action`, and by keys. */
const actions = {
  ...panel.actions,
  undo: () => sendHistoryCommand("undo", game.state.can_undo, "Undone."),
  redo: () => sendHistoryCommand("redo", game.state.can_redo, "Redone."),
  restart: () => sendHistoryCommand("restart", game.state.can_undo || game.state.has_moved, "The board is clear."),
  candidates: async () =>
    (await game.send({ kind: "candidates", node: game.state.node })) && announce("Notes filled in."),
  pause: () => game.state.result || game.state.has_partners || pause(game.timer),
  tool: () => {
    tools.next();
    announce(tools.current);
  },
  "zoom-in": () => camera.zoomBy(ZOOM_STEP),
  "zoom-out": () => camera.zoomBy(1 / ZOOM_STEP),
  fit: () => camera.fit(),
  copy: async () => {
    const [{ offerCopy }] = await Promise.all([import("../library/copy-dialog.js"), game.settled]);
    offerCopy({ ...pageData, game: pageData.id });
  },
  print: async () => {
    if (isStandalone) return print();
    const { offerPrint, openPrintDialog } = await import("../printing/dialog.js");
    if (pageData.puzzle) offerPrint([pageData], "");
    else openPrintDialog("Print this puzzle", `${game.path}/print`, () => ({}), true);
  },
  race: async () => {
    const { address, error = "" } = await game.request("POST", "room");
    if (address) location.assign(address);
    else game.onMessage(error);
  },
  coop: () => coop.invitation.open(),
  menu: openMenu,
  help: opener("help"),
  helper: opener("helper"),
  settings: opener("settings"),
};

board.onPoint = (point) => {
  const sites = view.sites.hit(point);
  errorDisplay.explain(sites);
  if (!pageData.scene.sheet) coop.pointAt(point);
  // W asks about whatever the mouse or the keyboard's cursor came to last.
  moves.pointAt(sites.find((site) => view.sites.isPlace(site)));
};
board.onCursor = (point) => coop.pointAt(point);
connectActions(() => board, actions, controls.shortcuts ?? SHORTCUTS);
byId("stage").addEventListener("keyup", ({ key }) => {
  if (key.startsWith("Arrow") && moves.activeSite && !pageData.scene.sheet) coop.pointAt(middleOf(moves.activeSite));
});
listControls({ ...controls.help, ...(!controls.shortcuts && SHORTCUT_HELP) });
document.getElementById("in-words")?.addEventListener("toggle", showInWords);
addEventListener("beforeprint", actions.fit);
showFlash();
if (document.getElementById("review") && !pageData.scene.sheet)
  whenSolved(async () => (await import("../learn/review.js")).offerReview(pageData));
if (wasPaused(game.timer)) actions.pause();
game.onChange = refresh;
game.connect(location.hash.slice(1));
settings.showErrors();
panel.helperDialog.applyPreference();
