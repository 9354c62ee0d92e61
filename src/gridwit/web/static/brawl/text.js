// Waits, names and settings as the brawl pages write them.

import { capitalised, clockText } from "../util/text.js";

/** A wait, rounded up so that it never reads 0 while it lasts. @param {number} ms */
export function waitText(ms) {
  const seconds = Math.ceil(ms / 1000);
  return seconds < 100 ? `${seconds} s` : clockText(1000 * seconds);
}

/** @param {Api.MatchPlayer} entrant */
export const displayName = ({ name, skill }) => (skill ? `${name} (bot)` : name);

/** @param {Api.WelcomeMessage} welcome @param {Api.SettingsJson} settings */
export const genreOf = ({ genres }, { genre }) => genres.find(({ name }) => name === genre) ?? genres[0];

/** @param {Api.WelcomeMessage} welcome @param {Api.SettingsJson} settings */
export function settingsText(welcome, settings) {
  const game = [genreOf(welcome, settings).title, capitalised(settings.level), settings.size.replace("x", "×")];
  const options = [!settings.rising_penalties && "Flat penalties", settings.mayhem && "Mayhem"];
  return [...game, ...options].filter(Boolean).join(" · ");
}
