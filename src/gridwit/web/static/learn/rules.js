// The rules of a genre, a task at a time, on one tiny board.

import { jsonIn, byId, find, write } from "../util/dom.js";
import { connectActions, loadControls } from "../play/board.js";
import { Easel } from "./board.js";
import { Slate } from "./exercise.js";

/** @import { Place } from "../board/scene.js" */

const deal = jsonIn("deal");
/** @type {{focus: Place[], marks: [place: number, keep: number][]}[]} */
const tasks = deal.tasks;
const slate = new Slate(deal);
const easel = new Easel(slate, await loadControls(deal.scene));
const { view, pen } = easel;

/** The first whose marks are not all there. The last has none, and lasts until the board is won. */
function currentTask() {
  const { position } = slate.state;
  return tasks.findIndex(({ marks }) => !marks.length || marks.some(([place, keep]) => position[place] & ~keep));
}

function refresh() {
  const { judgement } = slate.state;
  const current = judgement.is_won ? -1 : currentTask();
  easel.show();
  view.showJudgement(judgement);
  view.light("task", tasks[current]?.focus ?? []);
  for (const [n, task] of document.querySelectorAll(".task").entries()) task.toggleAttribute("hidden", n !== current);
  write(byId("progress"), current < 0 ? "" : ` · ${current + 1} of ${tasks.length}`);
  write(byId("status"), judgement.faults[0]?.text ?? "");
  find("[data-action=undo]", HTMLButtonElement).disabled = !slate.canUndo;
  if (judgement.is_won && byId("learnt").hidden) finish();
}

function finish() {
  pen.isCapped = byId("controls").hidden = true;
  byId("learnt").hidden = false;
  byId("learnt").focus();
  view.celebrate(slate.state.judgement.parade);
}

byId("tools").hidden = true;
slate.onChange = refresh;
connectActions(() => easel, { undo: () => pen.isCapped || slate.undo() }, { u: "undo", "ctrl+z": "undo" });
refresh();
