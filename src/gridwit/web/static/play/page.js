// The play page: joins a game, its board, the genre's gestures and the desk.

import { showArrival } from "../util/flash.js";
import { Camera } from "../board/camera.js";
import { BoardView } from "../board/view.js";
import { offerCopy } from "../library/copy-dialog.js";
import { Desk } from "./panel/panel.js";
import { byId, find, openSheet } from "../util/dom.js";
import { gesturesOf } from "./controls/controls.js";
import { offerPrint } from "../printing/dialog.js";
import { showEnding } from "./ending.js";
import { Game } from "./game.js";
import { listControls, listenToKeys, ringWhenTabbedTo } from "./shortcuts.js";
import { pause, wasPaused } from "./pause.js";
import { Pen } from "./move-builder.js";
import { Pointer } from "../input/pointer.js";
import { Report, announce } from "./errors.js";
import { rippleBetween } from "./ripple.js";
import { Settings } from "./settings.js";
import { Timer } from "./timer.js";
import { Together } from "../coop/coop.js";
import { Tools } from "../input/tools.js";

/** @import { Gestures, Table } from "./controls/controls.js" */

const ZOOM_STEP = 1.4;

const deal = JSON.parse(byId("deal").textContent ?? "");
const GenreGestures = await gesturesOf(deal.genre);

const view = new BoardView(find("#stage svg", SVGSVGElement), deal.scene, { candidates: true });
// The stage takes the shape of the board, so that the panel stays beside it.
document.body.style.setProperty("--aspect", `${view.bounds.width / view.bounds.height}`);
const camera = new Camera(view, ({ isCramped, isZoomed }) => {
  byId("zoom").hidden = !isCramped && !isZoomed;
});
const game = new Game(deal, new Timer(byId("time"), deal.id, deal.view.elapsed_ms));
const pen = new Pen(game, view, announce);
const tools = new Tools(byId("tools"));
const report = new Report(view, game);
/** @type {Table<Game>} */
const table = { view, camera, pen, tools, pad: byId("pad") };
/** @type {Gestures} */
const gestures = new GenreGestures(table);
const desk = new Desk(table, gestures, deal);
const settings = new Settings(table, report, deal);
const together = new Together(game, view, deal);
let shown = game.state;

function refresh() {
  const { state } = game;
  desk.teller.follow();
  pen.show(rippleBetween(shown, state, view.sites.all, pen.pointed ?? view.sites.all[0]));
  // The address holds the node, so that a reload comes back to it.
  if (state.node !== shown.node) history.replaceState(null, "", location.pathname + (state.node && `#${state.node}`));
  shown = state;
  gestures.refresh?.();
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

function connectButtons() {
  for (const button of document.querySelectorAll("button")) {
    const { action } = button.dataset;
    if (action) button.addEventListener("click", actions[action]);
  }
  // A click leaves the focus on the board, so that Space and Enter go on playing.
  find("main", HTMLElement).addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
}

tools.offer(gestures.tools);
new Pointer(table, gestures, (point) => {
  const sites = view.sites.hit(point);
  report.explain(sites);
  together.pointAt(point);
  // W asks about whatever the mouse or the keyboard's cursor came to last.
  pen.pointAt(sites.find((site) => view.sites.isPlace(site)));
});
listenToKeys(table, gestures, actions);
byId("stage").addEventListener("keyup", ({ key }) => key.startsWith("Arrow") && together.pointAtSite(pen.pointed));
ringWhenTabbedTo(byId("stage"));
listControls(byId("controls-list"), gestures);
connectButtons();
showArrival();
byId("stage").focus({ preventScroll: true });
if (wasPaused(game.timer)) actions.pause();
game.onChange = refresh;
game.connect(location.hash.slice(1));
settings.showErrors();
desk.helperSheet.applyPreference();
