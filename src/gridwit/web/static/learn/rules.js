// The rules of a genre, a task at a time, on one tiny board.

import { connectActions, loadControls } from "../play/board.js";
import { byId, find, jsonIn, setText } from "../util/dom.js";
import { LessonBoard } from "./board.js";
import { Exercise } from "./exercise.js";

/** @import { Place } from "../board/scene.js" */

const pageData = jsonIn("page-data");
/** @type {{focus: Place[], marks: [place: number, keep: number][]}[]} */
const tasks = pageData.tasks;
const exercise = new Exercise(pageData);
const board = new LessonBoard(exercise, await loadControls(pageData.scene));
const { view, moves } = board;

/** The first task whose marks are not all there. The last has none, and lasts until the board is won. */
function currentTask() {
  const { position } = exercise.state;
  return tasks.findIndex(({ marks }) => !marks.length || marks.some(([place, keep]) => position[place] & ~keep));
}

function refresh() {
  const { judgement } = exercise.state;
  const current = judgement.is_won ? -1 : currentTask();
  board.show();
  view.showJudgement(judgement);
  view.light("task", tasks[current]?.focus ?? []);
  for (const [n, task] of document.querySelectorAll(".task").entries()) task.toggleAttribute("hidden", n !== current);
  setText(byId("progress"), current < 0 ? "" : ` · ${current + 1} of ${tasks.length}`);
  setText(byId("status"), judgement.faults[0]?.text ?? "");
  find("[data-action=undo]", HTMLButtonElement).disabled = !exercise.canUndo;
  if (judgement.is_won && byId("lesson-end").hidden) finish();
}

function finish() {
  moves.isLocked = byId("controls").hidden = true;
  byId("lesson-end").hidden = false;
  byId("lesson-end").focus();
  view.celebrate(exercise.state.judgement.parade);
}

byId("tools").hidden = true;
exercise.onChange = refresh;
connectActions(() => board, { undo: () => moves.isLocked || exercise.undo() }, { u: "undo", "ctrl+z": "undo" });
refresh();
