// Shows a draft's analysis, in words and on the board.

import { byId, setText } from "../util/dom.js";
import { counted } from "../util/text.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Findings } from "./analyser.js" */

export const HEADLINES = {
  unfinished: "Not a puzzle yet",
  unique: "One solution",
  multiple: "Several solutions",
  none: "No solution",
  unknown: "Not settled",
};

/** @param {Findings} findings @param {string} noun */
function redundancy({ redundant = [], isFinal, isPartial }, noun) {
  const count = redundant.length;
  if (!noun) return "";
  if (!count && !isFinal) return `Looking for redundant ${noun}s…`;
  if (!count) return isPartial ? `Not every ${noun} could be checked in time.` : `No ${noun} is redundant.`;
  const amount = `${isFinal && !isPartial ? "" : "At least "}${counted(count, noun)}`;
  return `${amount} ${count === 1 ? "is redundant, and marked." : "are redundant: any one of those marked could go."}`;
}

/** @param {string} [hardest] */
function difficulty(hardest) {
  if (hardest === "search") return "No technique finishes it, so a player would have to guess. ";
  return hardest ? `Hardest step: ${hardest}. ` : "";
}

/** @param {Findings} findings @param {string} noun */
function detail(findings, noun) {
  const { verdict, error, missing, clashes = [], hardest } = findings;
  if (error ?? missing) return error ?? missing ?? "";
  if (verdict === "multiple" && !findings.open) return "More than one picture has these clues.";
  if (verdict === "multiple")
    return `They differ at the shaded places${findings.may_be_more_open ? ", and perhaps elsewhere" : ""}.`;
  if (verdict === "unknown") return "The solver ran out of time. More clues usually help.";
  if (verdict === "unique") return `${difficulty(hardest)}${redundancy(findings, noun)}`;
  const more = new Set(clashes.map(({ places }) => `${places}`)).size > 1 ? " The other clashes are marked too." : "";
  return (clashes[0]?.text ?? "The clues cannot all hold.") + more;
}

/** @param {Findings} findings @param {BoardView} view @param {string} noun  Empty if no clue can be taken away. */
export function report(findings, view, noun) {
  const { verdict, level, redundant = [], open = [], clashes = [] } = findings;
  const card = byId("findings");
  card.dataset.verdict = verdict;
  card.ariaBusy = `${!findings.isFinal}`;
  card.classList.remove("stale");
  setText(byId("verdict"), HEADLINES[verdict]);
  setText(byId("level"), level ?? "");
  setText(byId("detail"), detail(findings, noun));
  byId("hint").hidden = verdict !== "unfinished";
  byId("solved").hidden = !findings.is_solved;
  byId("adding").hidden = verdict !== "multiple";
  byId("removing").hidden = !redundant.length;
  view.lightAreas("open", open);
  view.showFlags({ broken: clashes.flatMap((clash) => clash.places) }, ["broken"]);
  view.flag("redundant", redundant);
  view.light("redundant", redundant);
}
