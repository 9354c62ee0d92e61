// The play page: joins a game, its board and the genre's gestures.

import { Camera } from "../board/camera.js";
import { BoardView } from "../board/view.js";
import { byId, find } from "../dom.js";
import { recall, remember } from "../preferences.js";
import { Game } from "./game.js";
import { listControls, listenToKeys } from "./keys.js";
import { Pen } from "./pen.js";
import { Pointer } from "./pointer.js";
import { Report, announce } from "./report.js";
import { Timer } from "./timer.js";
import { Tools } from "./tools.js";

/** @import { Gestures, Table } from "../gestures/kit.js" */

const ZOOM_STEP = 1.4;

const deal = JSON.parse(byId("deal").textContent ?? "");
const { default: GenreGestures } = await import(`../gestures/${deal.genre}.js`);

const view = new BoardView(find("#stage svg", SVGSVGElement), deal.scene);
// The stage takes the shape of the board, so that the panel stays beside it.
document.body.style.setProperty("--aspect", `${view.bounds.width / view.bounds.height}`);
const camera = new Camera(view, ({ isCramped, isZoomed }) => {
  byId("zoom").hidden = !isCramped && !isZoomed;
});
const game = new Game(deal, refresh);
const pen = new Pen(game, view, announce);
const tools = new Tools(byId("tools"));
const timer = new Timer(byId("time"));
const report = new Report(view, timer);
/** @type {Table} */
const table = { view, camera, pen, tools, pad: byId("pad") };
/** @type {Gestures} */
const gestures = new GenreGestures(table);

function refresh() {
  pen.show();
  gestures.refresh?.();
  report.show(game.state);
}

/** @param {"undo" | "redo" | "restart"} way @param {string} words */
function travel(way, words) {
  const before = game.state;
  pen.lift();
  game[way]();
  if (game.state !== before) announce(words);
}

/** @param {string} id */
const sheet = (id) => find(`#${id}`, HTMLDialogElement);

/** @type {Record<string, () => void>} Named by buttons' `data-action`, and by keys. */
const actions = {
  undo: () => travel("undo", "Undone."),
  redo: () => travel("redo", "Redone."),
  restart: () => travel("restart", "The board is clear."),
  tool: () => {
    tools.next();
    announce(tools.current);
  },
  "zoom-in": () => camera.zoomBy(ZOOM_STEP),
  "zoom-out": () => camera.zoomBy(1 / ZOOM_STEP),
  fit: () => camera.fit(),
  help: () => sheet("help").showModal(),
  settings: () => sheet("settings").showModal(),
};

/** @type {Record<string, (isOn: boolean) => void>} Named by the check boxes in the settings. */
const settings = {
  timer: (isOn) => (byId("time").hidden = !isOn),
  faults: (isOn) => {
    report.showsFaults = isOn;
    report.show(game.state);
  },
  ruler: (isOn) => {
    view.showRuler(isOn);
    camera.update();
  },
};

function connectButtons() {
  for (const button of document.querySelectorAll("button")) {
    const { action } = button.dataset;
    if (action) button.addEventListener("click", actions[action]);
  }
  // A click leaves the focus on the board, so that Space and Enter go on playing.
  byId("controls").addEventListener("mousedown", (event) => event.preventDefault());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }
  const link = find("#link", HTMLInputElement);
  link.value = location.href;
  link.addEventListener("focus", () => link.select());
}

function connectSettings() {
  for (const [name, apply] of Object.entries(settings)) {
    const box = find(`#settings [name=${name}]`, HTMLInputElement);
    box.checked = recall(name, box.checked);
    apply(box.checked);
    box.addEventListener("change", () => {
      remember(name, box.checked);
      apply(box.checked);
    });
  }
}

tools.offer(gestures.tools);
new Pointer(table, gestures, (point) => report.explain(view.sites.hit(point)));
listenToKeys(table, gestures, actions);
listControls(byId("controls-list"), gestures);
connectButtons();
timer.run(true);
connectSettings();
refresh();
byId("stage").focus({ preventScroll: true });
