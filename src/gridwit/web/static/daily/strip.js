// Today's dailies on the home page. Its markup is `daily/strip.html`.

import { byId } from "../util/dom.js";
import { askSheet, dayName, keepFresh, levelName, showLink, streakText } from "./day.js";

keepFresh(async () => {
  const { sheet } = await askSheet("/page/daily");
  if (!sheet) return;
  byId("today-note").textContent = [dayName(sheet.day), streakText(sheet)].filter(Boolean).join(" · ");
  for (const daily of sheet.puzzles) showLink(daily, sheet.day, levelName(daily));
});
