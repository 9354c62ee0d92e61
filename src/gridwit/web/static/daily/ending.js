// The daily's part of a game's ending: its day, the streak, sharing, and the day's next puzzle.

import { jsonIn, byId, find } from "../util/dom.js";
import { whenSolved } from "../play/ending.js";
import { offerShare } from "./share.js";
import { askSheet, dayText, playLink, streakText } from "./day.js";

whenSolved(async () => {
  const { id } = jsonIn("deal");
  const { sheet } = await askSheet(`/page/games/${id}/daily`);
  if (!sheet) return;
  const [part, isToday] = [byId("daily-ending"), sheet.day === sheet.today];
  const link = find("a", HTMLAnchorElement, part);
  link.href = isToday ? "/daily" : `/daily?date=${sheet.day}`;
  link.textContent = isToday ? "Today’s daily" : `The daily of ${dayText(sheet.day, { day: "numeric", month: "short" })}`;
  find("span", HTMLElement, part).textContent = isToday ? streakText(sheet) : "";
  offerShare(sheet);
  part.hidden = false;
  const next = sheet.puzzles.find(({ state }) => state !== "solved");
  if (!next) return;
  const onward = find("#ending > .primary", HTMLAnchorElement);
  onward.href = playLink(next, sheet.day);
  onward.firstChild?.replaceWith(`Next daily: ${next.title} `);
});
