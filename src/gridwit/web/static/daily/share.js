// A day's result to pass on: times and help, and nothing of any board. Its markup is `daily/share-dialog.html`.

import { linkTo } from "../util/browser.js";
import { copyFrom } from "../util/clipboard.js";
import { byId, find, openDialog } from "../util/dom.js";
import { clockText } from "../util/text.js";
import { dayText, levelName, streakText } from "./day.js";

/** @param {Api.DailyProgress} progress */
function resultLines(progress) {
  const solved = progress.puzzles.filter(({ state }) => state === "solved");
  return [
    `Gridwit daily, ${dayText(progress.day, { dateStyle: "medium" })} (${levelName(solved[0])})`,
    ...solved.map(({ title, elapsed_ms = 0, category }) => `✓ ${title} ${clockText(elapsed_ms)}, ${category}`),
    progress.day === progress.today ? streakText(progress) : "",
    linkTo(`/daily?date=${progress.day}`),
  ].filter(Boolean);
}

/** @param {Api.DailyProgress} progress */
function share(progress) {
  const [dialog, box] = [find("#daily-share", HTMLDialogElement), find("#daily-text", HTMLTextAreaElement)];
  const [lines, outcome] = [resultLines(progress), byId("daily-outcome")];
  [box.value, box.rows, outcome.textContent] = [lines.join("\n"), lines.length + 1, ""];
  byId("daily-copy").onclick = async () => (outcome.textContent = await copyFrom(box));
  byId("daily-send").hidden = !navigator.share;
  byId("daily-send").onclick = () =>
    navigator.share({ text: box.value }).catch(() => (outcome.textContent = "Not sent."));
  openDialog(dialog);
}

/** Shows the Share button once there is something to share. @param {Api.DailyProgress} progress */
export function offerShare(progress) {
  byId("daily-offer").hidden = !progress.puzzles.some(({ state }) => state === "solved");
  byId("daily-offer").onclick = () => share(progress);
}
