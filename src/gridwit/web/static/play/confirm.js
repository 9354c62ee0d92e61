// Asks the player to confirm a command that the server has queried.

import { button, byId, find, openSheet } from "../util/dom.js";

/** @typedef {"yes" | "always" | "no"} Reply */

/** Closing it in any other way means no. @param {Api.Confirmation} question @returns {Promise<Reply>} */
export function askPlayer({ text, yes, no, may_be_remembered }) {
  const dialog = find("#question", HTMLDialogElement);
  return new Promise((resolve) => {
    /** @param {string} words @param {Reply} reply */
    const choice = (words, reply) =>
      button(words, reply === "no" ? { class: "primary", autofocus: "" } : {}, () => {
        resolve(reply);
        dialog.close();
      });
    const always = may_be_remembered ? [choice("Always", "always")] : [];
    byId("question-text").textContent = text;
    find(".buttons", HTMLElement, dialog).replaceChildren(choice(yes, "yes"), ...always, choice(no, "no"));
    dialog.onclose = () => resolve("no");
    openSheet(dialog);
  });
}
