// The daily's page: one day's puzzles, beside the calendar that chooses the day.

import { drawPicture } from "../board/thumbnail.js";
import { history, location } from "../util/browser.js";
import { byId, find, setText } from "../util/dom.js";
import { retryDelay } from "../util/http.js";
import { counted } from "../util/text.js";
import { showCalendar } from "./calendar.js";
import { dayName, levelName, refreshWhenVisible, requestDay, showLink } from "./day.js";
import { offerShare } from "./share.js";

/** Null stands for today, whichever day that is. */
let chosen = new URLSearchParams(location.search).get("date");

/** @param {Api.DailyProgress} progress */
function showDay(progress) {
  setText(byId("day-title"), dayName(progress.day));
  byId("to-today").hidden = progress.day === progress.today;
  for (const daily of progress.puzzles) {
    const link = showLink(daily, progress.day, "Play");
    find(".plan", HTMLElement, link).textContent = `${levelName(daily)} · ${daily.size.replace("x", "×")}`;
    find(".category", HTMLElement, link).textContent = daily.category ?? "";
  }
  offerShare(progress);
}

/** @param {Api.DailyProgress} progress */
function showStreak({ streak: { current, longest } }) {
  byId("streak").hidden = !longest;
  find("#streak b", HTMLElement).textContent = current ? `A streak of ${counted(current, "day")}` : "";
  find("#streak span", HTMLElement).textContent =
    longest > current ? `Your longest streak is ${counted(longest, "day")}` : "";
}

/** @param {string | null} day */
async function choose(day) {
  chosen = day;
  const { progress, error = "", isOffline } = await requestDay("/page/daily", day);
  if (chosen !== day) return; // A later choice has overtaken this one.
  byId("daily-refusal").textContent = error;
  if (isOffline) await retryDelay();
  if (isOffline && chosen === day) choose(day);
  if (!progress) return;
  if (progress.day === progress.today) chosen = null;
  history.replaceState(null, "", chosen ? `/daily?date=${chosen}` : "/daily");
  showDay(progress);
  showCalendar(progress, choose);
  showStreak(progress);
  byId("daily-view").hidden = false;
}

byId("to-today").onclick = () => choose(null).then(() => byId("day-title").focus());
// Pictures of the genres, not of the day's boards, which are first seen with the timer running.
for (const link of document.querySelectorAll("a")) {
  if (link.dataset.daily) drawPicture(find(".sample", SVGSVGElement, link), `/page/picture/${link.dataset.daily}`);
}
refreshWhenVisible(() => choose(chosen));
