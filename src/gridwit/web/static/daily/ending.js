// The daily's part of a game's ending: its day, the streak, sharing, and the day's next puzzle.

import { whenSolved } from "../play/ending.js";
import { byId, find, jsonIn } from "../util/dom.js";
import { dayText, playLink, requestDay, streakText } from "./day.js";
import { offerShare } from "./share.js";

whenSolved(async () => {
  const { id } = jsonIn("page-data");
  const { progress } = await requestDay(`/page/games/${id}/daily`);
  if (!progress) return;
  const [part, isToday] = [byId("daily-ending"), progress.day === progress.today];
  const link = find("a", HTMLAnchorElement, part);
  link.href = isToday ? "/daily" : `/daily?date=${progress.day}`;
  const date = dayText(progress.day, { day: "numeric", month: "short" });
  link.textContent = isToday ? "Today’s daily" : `The daily of ${date}`;
  find("span", HTMLElement, part).textContent = isToday ? streakText(progress) : "";
  offerShare(progress);
  part.hidden = false;
  const next = progress.puzzles.find(({ state }) => state !== "solved");
  if (!next) return;
  const onward = find("#ending > .primary", HTMLAnchorElement);
  onward.href = playLink(next, progress.day);
  onward.firstChild?.replaceWith(`Next daily: ${next.title} `);
});
