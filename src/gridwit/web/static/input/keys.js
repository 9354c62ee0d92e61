// What every keyboard handler shares.

/** @typedef {{shift: boolean, ctrl: boolean}} Modifiers */

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** Each system reserves some of Ctrl, Alt and Meta, so any of them counts. @param {KeyboardEvent} event */
export const hasCtrl = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** @param {KeyboardEvent} event @returns {Modifiers} */
export const modifiersOf = (event) => ({ shift: event.shiftKey, ctrl: hasCtrl(event) });

/** The letter on a key, or on a layout without Latin letters the one at its position. @param {KeyboardEvent} event */
export function letterOf({ key, code }) {
  const isOtherScript = key.length === 1 && key > "\u024f";
  return (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
}

/** Whether a control with the focus needs this key for itself. @param {KeyboardEvent} event */
export function isTaken({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog[open], input, select, textarea")) return true;
  return (key === " " || key === "Enter") && target.closest("button, a, summary") !== null;
}

/** The board has the focus from the start, so it gets a focus ring only after Tab. @param {HTMLElement} stage */
export function ringWhenTabbedTo(stage) {
  stage.addEventListener("keyup", ({ key }) => key === "Tab" && stage.classList.add("is-tabbed-to"));
  stage.addEventListener("blur", () => stage.classList.remove("is-tabbed-to"));
}
