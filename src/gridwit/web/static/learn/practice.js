// A technique's page: a worked example, and then one position after another.

import { nameOf } from "../board/scene.js";
import { connectActions, loadControls } from "../play/board.js";
import { announce, byId, find, jsonIn, setText } from "../util/dom.js";
import { request } from "../util/http.js";
import { listed } from "../util/text.js";
import { Drill } from "./drill.js";

/** @import { Choice } from "../play/panel/parts.js" */
/** @import { Reply } from "../util/http.js" */
/** @import { Question, Verdict } from "./drill.js" */

/** A tap may be on its way through a line to a cross, so a mark is judged only after a delay. */
const JUDGE_DELAY_MS = 650;
const MOST_NAMED = 3;
const VERDICTS = {
  right: "Right.",
  wrong: "No, that does not fit. Take it back and look again.",
  beside: "That is true, but this technique does not prove it yet. Look again.",
  "": "",
};

const pageData = jsonIn("page-data");
/** @type {Drill | undefined} */
let drill;
/** @type {Promise<Reply> | undefined} The next position is found while this one is thought about. */
let upcoming;
/** @type {Verdict} */
let verdict = "";
let [isExample, isLoading, wasExplained, found, judgeTimer] = [false, false, false, 0, 0];

const button = (/** @type {string} */ action) => find(`[data-action=${action}]`, HTMLButtonElement);

/** @param {boolean} asExample */
async function load(asExample) {
  if (isLoading) return;
  [isLoading, byId("stage").ariaBusy] = [true, "true"];
  const answer = await (asExample
    ? request("GET", `${pageData.path}/example`)
    : (upcoming ?? request("GET", pageData.path)));
  const FamilyControls = answer.scene && (await loadControls(answer.scene));
  [isLoading, byId("stage").ariaBusy, upcoming] = [false, "false", undefined];
  if (answer.error) return setText(byId("trouble"), answer.error);
  clearTimeout(judgeTimer);
  drill?.storyCard.close();
  if (drill) drill.exercise.onChange = () => {};
  drill = new Drill(/** @type {Question & Reply} */ ({ ...answer, genre: pageData.genre }), FamilyControls);
  drill.exercise.onChange = changed;
  [isExample, wasExplained, verdict] = [asExample, false, ""];
  upcoming = request("GET", pageData.path);
  byId("stage").focus({ preventScroll: true });
  if (asExample) explain();
  else refresh();
}

function changed() {
  if (!drill) return;
  // The server's judgement follows each move, and is no new move.
  if (!drill.exercise.isJudged && verdict !== "right") {
    clearTimeout(judgeTimer);
    [verdict, judgeTimer] = ["", setTimeout(judge, JUDGE_DELAY_MS)];
  }
  refresh();
}

function judge() {
  if (!drill) return;
  verdict = drill.verdict;
  if (verdict === "right" && !wasExplained) found++;
  refresh();
}

function refresh() {
  if (!drill) return;
  const { question, storyCard, board } = drill;
  const isRight = verdict === "right";
  board.moves.isLocked = isRight || storyCard.story !== null;
  drill.show(verdict === "wrong");
  setText(byId("verdict"), VERDICTS[verdict]);
  byId("verdict").dataset.verdict = verdict;
  setText(byId("progress"), isExample ? " · Example" : found ? ` · ${found} found` : " · Practice");
  setText(byId("easier"), isRight ? "" : easierSteps(question.easier));
  setText(find("span", HTMLElement, button("next")), isExample ? "Your turn" : isRight ? "Next" : "Skip");
  button("next").classList.toggle("primary", isExample || isRight);
  button("nudge").disabled = board.moves.isLocked;
  byId("question").hidden = board.moves.isLocked;
  byId("to-strike").hidden = !question.strikes;
  byId("to-mark").hidden = question.strikes;
  byId("tools").hidden = isExample;
  for (const part of [byId("pad"), button("nudge"), button("explain"), button("close")]) part.hidden = isExample;
}

/** @param {string[]} names */
function easierSteps(names) {
  if (!names.length) return "";
  const named = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), "others"] : names;
  return `There is an easier step here too (${listed(named)}): this technique is seldom the only way on.`;
}

function nudge() {
  if (!drill || button("nudge").disabled) return;
  const { view, question } = drill;
  view.light("task", question.nudge);
  announce(`Look at ${listed(view.sites.among(question.nudge).map(nameOf))}.`);
}

function explain() {
  if (!drill) return;
  if (drill.storyCard.story) return turn(1);
  const { story } = drill;
  const last = story.slides.length - 1;
  /** @type {Choice[]} */
  const onward = [["Go on", () => turn(1)]];
  wasExplained = true;
  drill.view.light("task", []);
  drill.storyCard.open(story, (index) => (index < last ? onward : []));
  refresh();
}

/** @param {number} slides */
function turn(slides) {
  drill?.storyCard.step(slides);
}

connectActions(
  () => drill?.board,
  {
    nudge,
    explain,
    worksheet: async () => {
      const { openPrintDialog } = await import("../printing/dialog.js");
      openPrintDialog("Print a worksheet", "/page/print/worksheet", () => pageData);
    },
    next: () => load(false),
    back: () => turn(-1),
    onward: () => turn(1),
    close: () => {
      if (!isExample) drill?.storyCard.close();
      refresh();
    },
    undo: () => drill?.board.moves.isLocked || drill?.exercise.undo(),
    tool: () => drill?.board.tools.next(),
  },
  { h: "nudge", w: "explain", p: "next", ",": "back", ".": "onward", u: "undo", "ctrl+z": "undo", n: "tool" },
);
load(true);
