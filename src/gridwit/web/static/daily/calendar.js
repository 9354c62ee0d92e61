// A month of dailies. It is one stop for Tab, and arrows move within it.

import { byId, find, html } from "../util/dom.js";
import { listed } from "../util/text.js";
import { dayName, dayText } from "./day.js";

const DAY_MS = 86_400_000;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {string} day @param {number} days */
const shifted = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @param {Api.DailyProgress} progress @param {string} day */
const hasDaily = (progress, day) => day === progress.day || (progress.first_day <= day && day <= progress.today);

/** @param {Api.DailyProgress} progress @param {string} day @param {(day: string) => void} choose */
function dayButton(progress, day, choose) {
  const { is_kept = false, states = {} } = progress.month[day] ?? {};
  const solved = progress.puzzles.filter(({ genre }) => states[genre] === "solved").map(({ title }) => title);
  const news = [solved.length && `${listed(solved)} solved`, is_kept && "counts for the streak"];
  const dots = progress.puzzles.map(({ genre }) => html("i", { "data-state": states[genre] ?? "new" }));
  const button = html("button", { type: "button" }, `${Number(day.slice(8))}`, html("span", {}, ...dots));
  button.ariaLabel = [dayName(day), ...news].filter(Boolean).join(", ");
  button.ariaPressed = `${day === progress.day}`;
  button.ariaCurrent = day === progress.today ? "date" : null;
  button.tabIndex = day === progress.day ? 0 : -1;
  button.classList.toggle("is-kept", is_kept);
  button.toggleAttribute("disabled", !hasDaily(progress, day));
  button.onclick = () => {
    choose(day);
    // On a phone, the day's puzzles are above the calendar, and may be out of sight.
    byId("day-title").scrollIntoView({ block: "nearest" });
  };
  return button;
}

/** @param {Api.DailyProgress} progress @param {(day: string) => void} choose */
export function showCalendar(progress, choose) {
  const [calendar, month] = [byId("calendar"), progress.day.slice(0, 8)];
  const first = `${month}01`;
  const days = Array.from({ length: 31 }, (_, index) => shifted(first, index)).filter((day) => day.startsWith(month));
  const buttons = days.map((day) => dayButton(progress, day, choose));
  const hadFocus = calendar.contains(document.activeElement);
  buttons[0].style.gridColumn = `${new Date(first).getUTCDay() || 7}`;
  calendar.replaceChildren(...buttons);
  if (hadFocus) buttons[days.indexOf(progress.day)].focus({ preventScroll: true });
  calendar.onkeydown = (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const day = shifted(progress.day, ARROWS[event.key]);
    if (hasDaily(progress, day)) choose(day);
  };
  byId("month-title").textContent = dayText(first, { month: "long", year: "numeric" });
  for (const [id, day] of Object.entries({ earlier: shifted(first, -1), later: shifted(first, days.length) })) {
    const button = find(`#${id}`, HTMLButtonElement);
    button.disabled = !hasDaily(progress, day);
    button.onclick = () => choose(day);
  }
}
