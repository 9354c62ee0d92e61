// Small helpers for the pages' own elements.

/**
 * Strings among the children become text, never markup.
 * @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} words @param {Record<string, string>} attributes @param {() => void} act */
export function button(words, attributes, act) {
  const element = /** @type {HTMLButtonElement} */ (html("button", { type: "button", ...attributes }, words));
  element.onclick = act;
  return element;
}

/**
 * An element that the page's template is known to hold.
 * @template {Element} T
 * @param {string} selector @param {new () => T} kind @param {ParentNode} parent
 */
export function find(selector, kind, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** What the server wrote into a JSON script element. @param {string} id */
export const jsonIn = (id) => JSON.parse(byId(id).textContent ?? "");

/** Leaves an unchanged text alone, which a screen reader would say again.
 * @param {Element} element @param {string} words */
export function setText(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/** Speaks through a screen reader. @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** @typedef {Record<string, [input: string, effect: string][]>} Help  By device. */

/** @param {Help[string]} rows */
export const helpList = (rows) =>
  html("dl", {}, ...rows.flatMap(([input, effect]) => [html("dt", {}, input), html("dd", {}, effect)]));

/** Fills the help dialog's list of controls. @param {Help} help */
export function listControls(help) {
  const sections = Object.entries(help).map(([device, rows]) =>
    html("section", { "data-device": device }, html("h3", {}, device), helpList(rows)),
  );
  byId("controls-list").replaceChildren(...sections);
}

/** A click outside the dialog closes it. @param {HTMLDialogElement} dialog */
export function openDialog(dialog) {
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.showModal();
}

/** Calls back once, when an element first scrolls into view. @param {Element} element @param {() => void} act */
export function whenVisible(element, act) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    act();
  });
  observer.observe(element);
}
