// The daily's part of a game's ending: its day, the streak, sharing, and the day's next puzzle.

import { jsonIn, byId, find } from "../util/dom.js";
import { whenSolved } from "../play/ending.js";
import { offerShare } from "./share.js";
import { requestDay, dayText, playLink, streakText } from "./day.js";

whenSolved(async () => {
  const { id } = jsonIn("deal");
  const { progress } = await requestDay(`/page/games/${id}/daily`);
  if (!progress) return;
  const [part, isToday] = [byId("daily-ending"), progress.day === progress.today];
  const link = find("a", HTMLAnchorElement, part);
  link.href = isToday ? "/daily" : `/daily?date=${progress.day}`;
  link.textContent = isToday ? "Today’s daily" : `The daily of ${dayText(progress.day, { day: "numeric", month: "short" })}`;
  find("span", HTMLElement, part).textContent = isToday ? streakText(progress) : "";
  offerShare(progress);
  part.hidden = false;
  const next = progress.puzzles.find(({ state }) => state !== "solved");
  if (!next) return;
  const onward = find("#ending > .primary", HTMLAnchorElement);
  onward.href = playLink(next, progress.day);
  onward.firstChild?.replaceWith(`Next daily: ${next.title} `);
});
