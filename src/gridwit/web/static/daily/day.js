// A day's sheet, as the server tells it, and the words and links that every page makes of it.

import { capitalised, find } from "../util/dom.js";
import { clockText } from "../play/timer.js";
import { ask } from "../util/http.js";

/**
 * @typedef {"new" | "begun" | "solved"} State
 * @typedef {{genre: string, title: string, level: string, size: string, state: State,
 *   elapsed_ms?: number, category?: string}} Daily
 * @typedef {{day: string, today: string, first_day: string, puzzles: Daily[],
 *   streak: {current: number, longest: number},
 *   month: Record<string, {is_kept: boolean, states: Record<string, State>}>}} Sheet
 *   Days are written YYYY-MM-DD, so they compare as text.
 */

/** @param {string} path @param {string | null} [date] @returns {Promise<{sheet?: Sheet | null, error?: string, isAway: boolean}>} */
export function askSheet(path, date) {
  const query = new URLSearchParams({ offset_min: `${-new Date().getTimezoneOffset()}` });
  if (date) query.set("date", date);
  return ask("GET", `${path}?${query}`);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayText = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" }).replace(",", "");

/** Such as Friday 7 March. @param {string} day */
export const dayName = (day) => dayText(day, { weekday: "long", day: "numeric", month: "long" });

/** @param {Daily} daily */
export const levelName = ({ level }) => capitalised(level);

/** A single day is not yet worth a mention. @param {Sheet} sheet */
export const streakText = ({ streak }) => (streak.current > 1 ? `${streak.current} days in a row` : "");

/** @param {Daily} daily @param {string} day */
export const playLink = ({ genre }, day) => `/daily/${genre}?date=${day}`;

/** Points the page's link for a genre at this day's game. @param {Daily} daily @param {string} day @param {string} invitation */
export function showLink(daily, day, invitation) {
  const link = find(`[data-daily="${daily.genre}"]`, HTMLAnchorElement);
  const words = { new: invitation, begun: "Carry on", solved: `Solved in ${clockText(daily.elapsed_ms ?? 0)}` };
  link.href = playLink(daily, day);
  link.dataset.state = daily.state;
  find(".progress", HTMLElement, link).textContent = words[daily.state];
  return link;
}

/** Now, and whenever the page comes back into sight: a tab may be left open overnight. @param {() => void} refresh */
export function keepFresh(refresh) {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}
