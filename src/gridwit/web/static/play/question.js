// Puts a question of the server's to the player.

import { button, byId, find, openSheet } from "../dom.js";

/** @typedef {{text: string, yes: string, no: string, may_be_remembered: boolean}} Question  See `gridwit.play.consent`. */

/** Closing it in any other way means no.
 * @param {Question} question @returns {Promise<"yes" | "always" | "no">} */
export function put({ text, yes, no, may_be_remembered }) {
  const dialog = find("#question", HTMLDialogElement);
  /** @param {string} words @param {string} answer */
  const choice = (words, answer) => button(words, answer === "no" ? { class: "primary", autofocus: "" } : {}, () => dialog.close(answer));
  const always = may_be_remembered ? [choice("Always", "always")] : [];
  byId("question-text").textContent = text;
  find(".buttons", HTMLElement, dialog).replaceChildren(choice(yes, "yes"), ...always, choice(no, "no"));
  dialog.returnValue = "no";
  openSheet(dialog);
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(/** @type {"yes" | "always" | "no"} */ (dialog.returnValue || "no"));
  });
}
