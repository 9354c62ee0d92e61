// Formats counts, lists and times for sentences.

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} word */
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** "A, B and C". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** Such as 4:07 or 1:04:07. @param {number} elapsed_ms */
export function clockText(elapsed_ms) {
  const seconds = Math.floor(elapsed_ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
}
