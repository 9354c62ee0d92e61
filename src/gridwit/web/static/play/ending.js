// The end of a game: the win animation, the time, the help used, and the best time.

import { announce, byId } from "../util/dom.js";
import { offerSound, playSound } from "../util/sound.js";
import { clockText, listed } from "../util/text.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "./game.js" */

/** @type {Record<string, string>} */
const HELP_WORDS = {
  helper: "the helper",
  "strong helper": "a strong helper",
  "what-if": "what-ifs",
  undo: "undo",
  check: "solution checks",
  hint: "hints",
  reveal: "reveals",
  "head start": "marks that came with the puzzle",
};

/** @param {Api.ResultView} result */
function record({ elapsed_ms, is_record, best_ms, category, is_aided }) {
  if (!is_record && elapsed_ms) return "You only watched, so the time is the host’s.";
  if (!is_record) return "This puzzle arrived solved, so it sets no record.";
  // Each kind of help has its own best, so an aided first is seldom a first.
  if (best_ms === null) return is_aided ? "" : `Your first at this level and size, ${category}.`;
  const best = clockText(best_ms);
  if (elapsed_ms < best_ms)
    return `A new best (${category}), ${best === clockText(elapsed_ms) ? "by a moment" : `down from ${best}`}.`;
  return `Your best (${category}) is ${best}.`;
}

/** Does nothing before the finish, or after the first time. @param {Game} game @param {BoardView} view */
export function showEnding({ state: { result, judgement }, timer }, view) {
  if (!result || !byId("ending").hidden) return;
  const time = clockText(result.elapsed_ms);
  const used = result.help.map((kind) => HELP_WORDS[kind]);
  timer.stopAt(result.elapsed_ms);
  const outcome = result.help.includes("reveal") ? "Finished" : "Solved";
  byId("outcome").textContent = outcome;
  byId("final-time").textContent = time;
  byId("help-used").textContent = used.length ? `You used ${listed(used)}.` : "You did it all yourself.";
  byId("help-used").hidden = !result.is_record;
  byId("record").textContent = record(result);
  byId("ending").hidden = false;
  document.body.classList.add("is-won");
  view.celebrate(judgement.parade);
  playSound("solved");
  offerSound(byId("ending"));
  announce(`${outcome} in ${time}.`);
  byId("ending").focus({ preventScroll: true });
  document.dispatchEvent(new Event("solved"));
}

/** For the other parts of the ending, whichever script loads first. @param {() => void} act */
export function whenSolved(act) {
  if (byId("ending").hidden) document.addEventListener("solved", act, { once: true });
  else act();
}
