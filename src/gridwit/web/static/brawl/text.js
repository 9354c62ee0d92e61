// Waits, names and settings as the brawl pages write them.

import { clockText, capitalised } from "../util/text.js";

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
  const size = settings.size.replace("x", "×");
  const penalties = settings.rising_penalties ? "" : " · Flat penalties";
  return `${genreOf(welcome, settings).title} · ${capitalised(settings.level)} · ${size}${penalties}${settings.mayhem ? " · Mayhem" : ""}`;
}
