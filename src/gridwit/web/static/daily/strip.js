// Today's dailies on the home page. Its markup is `daily/strip.html`.

import { byId } from "../util/dom.js";
import { dayName, levelName, refreshWhenVisible, requestDay, showLink, streakText } from "./day.js";

refreshWhenVisible(async () => {
  const { progress } = await requestDay("/page/daily");
  if (!progress) return;
  byId("today-note").textContent = [dayName(progress.day), streakText(progress)].filter(Boolean).join(" · ");
  for (const daily of progress.puzzles) showLink(daily, progress.day, levelName(daily));
});
