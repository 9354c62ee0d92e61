// Requests a day's progress, and makes the texts and links that pages show of it.
// Days are written YYYY-MM-DD, so they compare as text.

import { find } from "../util/dom.js";
import { request } from "../util/http.js";
import { capitalised, clockText } from "../util/text.js";

/** @param {string} path @param {string | null} [date]
 * @returns {Promise<{progress?: Api.DailyProgress | null, error?: string, isOffline: boolean}>} */
export function requestDay(path, date) {
  const query = new URLSearchParams({ offset_min: `${-new Date().getTimezoneOffset()}` });
  if (date) query.set("date", date);
  return request("GET", `${path}?${query}`);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayText = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" }).replace(",", "");

/** Such as Friday 7 March. @param {string} day */
export const dayName = (day) => dayText(day, { weekday: "long", day: "numeric", month: "long" });

/** @param {Api.DailyPuzzle} daily */
export const levelName = ({ level }) => (level ? capitalised(level) : "");

/** A single day is not yet worth a mention. @param {Api.DailyProgress} progress */
export const streakText = ({ streak }) => (streak.current > 1 ? `${streak.current} days in a row` : "");

/** @param {Api.DailyPuzzle} daily @param {string} day */
export const playLink = ({ genre }, day) => `/daily/${genre}?date=${day}`;

/** Points the page's link for a genre at this day's game.
 * @param {Api.DailyPuzzle} daily @param {string} day @param {string} label */
export function showLink(daily, day, label) {
  const link = find(`[data-daily="${daily.genre}"]`, HTMLAnchorElement);
  const words = { new: label, begun: "Carry on", solved: `Solved in ${clockText(daily.elapsed_ms ?? 0)}` };
  link.href = playLink(daily, day);
  link.dataset.state = daily.state;
  find(".progress", HTMLElement, link).textContent = words[daily.state];
  return link;
}

/** Now, and whenever the page becomes visible again: a tab may be left open overnight. @param {() => void} refresh */
export function refreshWhenVisible(refresh) {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}
