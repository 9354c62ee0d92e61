// Waits, names and settings as the brawl pages write them.

import { capitalised, clockText } from "../util/text.js";

const [LETTERS_ON_A_CARD, LETTERS_KEPT] = [7, 3];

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
  const { level, size } = settings;
  const genre = genreOf(welcome, settings);
  const game = [(genre.variants[settings.variant] ?? genre).title, level && capitalised(level), size.replace("x", "×")];
  const { rising_penalties, big_finish, mayhem } = settings;
  const options = [!rising_penalties && "Flat penalties", big_finish && "Big finish", mayhem && "Mayhem"];
  return [...game, ...options].filter(Boolean).join(" · ");
}

/** Names for narrow cards. Of two that begin alike, the part that differs is kept. @param {string[]} names */
export function shortNames(names) {
  const spelt = names.map((name) => [...name]);
  return spelt.map((letters, seat) => {
    /** @param {string[]} other */
    const sharedWith = (other) => [...letters, ""].findIndex((letter, n) => letter !== other[n]);
    const shared = Math.max(0, ...spelt.filter((_, n) => n !== seat).map(sharedWith));
    if (shared < LETTERS_ON_A_CARD) return names[seat];
    const from = Math.max(letters.lastIndexOf(" ", shared) + 1, Math.min(shared, letters.length - LETTERS_KEPT));
    return `${letters.slice(0, LETTERS_KEPT).join("")}…${letters.slice(from).join("")}`;
  });
}
