// The play page: connects a game, its board, the panel and the dialogs.

import { Together } from "../coop/coop.js";
import { offerCopy } from "../library/copy-dialog.js";
import { offerPrint } from "../printing/dialog.js";
import { jsonIn, announce, byId, find, openSheet, showHelp } from "../util/dom.js";
import { showArrival } from "../util/flash.js";
import { connectActions, loadControls, PlayBoard } from "./board.js";
import { showEnding } from "./ending.js";
import { Report } from "./errors.js";
import { Game } from "./game.js";
import { Desk } from "./panel/panel.js";
import { pause, wasPaused } from "./pause.js";
import { rippleBetween } from "./ripple.js";
import { Settings } from "./settings.js";
import { SHORTCUT_HELP, SHORTCUTS } from "./shortcuts.js";
import { Timer } from "./timer.js";

const ZOOM_STEP = 1.4;

const deal = jsonIn("deal");
const FamilyControls = await loadControls(deal.scene);
const game = new Game(deal, new Timer(byId("time"), deal.id, deal.view.elapsed_ms));
const board = new PlayBoard(deal.scene, game, FamilyControls);
const { view, camera, pen, tools, controls } = board;
camera.onChange = () => (byId("zoom").hidden = !camera.isCramped && !camera.isZoomed);
const report = new Report(view, game);
const desk = new Desk(game, board, deal);
const settings = new Settings(game, board, report, deal);
const together = new Together(game, view, deal);
let shown = game.state;

function refresh() {
  const { state } = game;
  desk.teller.follow();
  pen.show(rippleBetween(shown, state, view.sites.all, pen.pointed ?? view.sites.all[0]));
  // The address holds the node, so that a reload comes back to it.
  if (state.node !== shown.node) history.replaceState(null, "", location.pathname + (state.node && `#${state.node}`));
  shown = state;
  controls.refresh?.();
  report.show();
  desk.show(report.showsFaults);
  settings.show();
  together.show();
  find("[data-action=undo]", HTMLButtonElement).disabled = !state.can_undo;
  find("[data-action=redo]", HTMLButtonElement).disabled = !state.can_redo;
  showEnding(game, view);
}

/** @param {"undo" | "redo" | "restart"} kind @param {boolean} isPossible @param {string} words */
async function travel(kind, isPossible, words) {
  if (!isPossible) return;
  pen.lift();
  if (await game.send({ kind })) announce(words);
}

/** @param {string} id */
const sheet = (id) => find(`#${id}`, HTMLDialogElement);

/** @type {Record<string, () => void>} Named by buttons' `data-action`, and by keys. */
const actions = {
  ...desk.actions,
  undo: () => travel("undo", game.state.can_undo, "Undone."),
  redo: () => travel("redo", game.state.can_redo, "Redone."),
  restart: () => travel("restart", game.state.can_undo || game.state.has_moved, "The board is clear."),
  candidates: async () => (await game.send({ kind: "candidates", node: game.state.node })) && announce("Notes filled in."),
  pause: () => game.state.result || game.state.has_partners || pause(game.timer),
  tool: () => {
    tools.next();
    announce(tools.current);
  },
  "zoom-in": () => camera.zoomBy(ZOOM_STEP),
  "zoom-out": () => camera.zoomBy(1 / ZOOM_STEP),
  fit: () => camera.fit(),
  copy: () => game.settled.then(() => offerCopy({ ...deal, game: deal.id })),
  print: () => offerPrint([deal], ""),
  together: () => together.invitation.open(),
  help: () => openSheet(sheet("help")),
  helper: () => openSheet(sheet("helper")),
  settings: () => openSheet(sheet("settings")),
};

board.onPoint = (point) => {
  const sites = view.sites.hit(point);
  report.explain(sites);
  together.pointAt(point);
  // W asks about whatever the mouse or the keyboard's cursor came to last.
  pen.pointAt(sites.find((site) => view.sites.isPlace(site)));
};
connectActions(() => board, actions, SHORTCUTS);
byId("stage").addEventListener("keyup", ({ key }) => key.startsWith("Arrow") && together.pointAtSite(pen.pointed));
showHelp({ ...controls.help, ...SHORTCUT_HELP });
showArrival();
if (wasPaused(game.timer)) actions.pause();
game.onChange = refresh;
game.connect(location.hash.slice(1));
settings.showErrors();
desk.helperSheet.applyPreference();
