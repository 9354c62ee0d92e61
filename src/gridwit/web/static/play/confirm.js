// Asks the player to confirm a command that the server has queried.

import { button, byId, find, openDialog } from "../util/dom.js";

/** @typedef {"yes" | "always" | "no"} Decision */

/** Closing it in any other way means no. @param {Api.Confirmation} question @returns {Promise<Decision>} */
export function askPlayer({ text, yes, no, may_be_remembered }) {
  const dialog = find("#question", HTMLDialogElement);
  return new Promise((resolve) => {
    /** @param {string} words @param {Decision} decision */
    const choice = (words, decision) =>
      button(words, decision === "no" ? { class: "primary", autofocus: "" } : {}, () => {
        resolve(decision);
        dialog.close();
      });
    const always = may_be_remembered ? [choice("Always", "always")] : [];
    byId("question-text").textContent = text;
    find(".buttons", HTMLElement, dialog).replaceChildren(choice(yes, "yes"), ...always, choice(no, "no"));
    dialog.onclose = () => resolve("no");
    openDialog(dialog);
  });
}
