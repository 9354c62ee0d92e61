// The Print dialog: asks how to print, has the server draw the file, and downloads it.

import { find, html, openDialog } from "../util/dom.js";
import { asJson, fetchReply } from "../util/http.js";
import { getStored, setStored } from "../util/storage.js";

/** @typedef {{genre: string, puzzle: string, title?: string}} Printable */

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO"];
/** A browser may read a download's address some time after the click. */
const KEEP_DOWNLOAD_MS = 60_000;

/** Sets the form to the last booklet's choices. At first, the paper is that of the reader's country.
 * @param {HTMLFormElement} form @param {boolean} isSingle Whether there is only one puzzle. */
export function restoreChoices(form, isSingle) {
  const isLetter = LETTER_COUNTRIES.includes(navigator.language.split("-").at(-1) ?? "");
  const first = { format: "pdf", paper: isLetter ? "letter" : "a4" };
  const kept = getStored("print", /** @type {Record<string, unknown>} */ (first));
  // Earlier versions also stored a picture's choices, whose switches do not suit a booklet.
  let booklet = kept.format === "pdf" ? kept : { ...kept, format: "pdf", solutions: true, codes: true };
  let isBooklet = true;
  /** @param {Record<string, unknown>} choices */
  const show = (choices) => {
    for (const input of form.querySelectorAll("input")) {
      const value = choices[input.name];
      if (input.type === "checkbox") input.checked = value !== false;
      else if (input.type === "radio" && input.value === `${value}`) input.checked = true;
    }
    find("[data-choice=paper]", HTMLElement, form).hidden = !isBooklet;
    find("[data-choice=per_page]", HTMLElement, form).hidden = !isBooklet || isSingle;
  };
  show(booklet);
  find("[data-choice=format]", HTMLElement, form).onchange = () => {
    const choices = choicesOf(form);
    if (isBooklet) booklet = { ...choices, format: "pdf" };
    isBooklet = choices.format === "pdf";
    // A picture has no back, so its solutions would be in plain sight.
    show(isBooklet ? booklet : { ...choices, solutions: false });
  };
}

/** @param {HTMLFormElement} form */
function choicesOf(form) {
  const fields = new FormData(form);
  return {
    format: fields.get("format"),
    paper: fields.get("paper"),
    per_page: Number(fields.get("per_page")) || null,
    solutions: fields.has("solutions"),
    codes: fields.has("codes"),
  };
}

/** @param {HTMLFormElement} form @param {string} status */
function report(form, status, refusal = "") {
  find(".print-status", HTMLElement, form).textContent = status;
  find(".refusal", HTMLElement, form).textContent = refusal;
}

/** @param {Response} answer @returns {Promise<{status: string}>} What to tell the player. */
async function save(answer) {
  const [, plain = "", encoded] = answer.headers.get("Content-Disposition")?.match(/"(.+)"|''(.+)/) ?? [];
  const name = encoded ? decodeURIComponent(encoded) : plain;
  const address = URL.createObjectURL(await answer.blob());
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEEP_DOWNLOAD_MS);
  const warnings = JSON.parse(answer.headers.get("Gridwit-Warnings") ?? "[]");
  return { status: [`Downloaded ${name}.`, ...warnings].join("\n") };
}

/** Posts the question with the form's choices, and says in the form how it went.
 * @param {HTMLFormElement} form @param {string} path @param {object} body */
export async function download(form, path, body) {
  if (form.ariaBusy === "true") return;
  const choices = choicesOf(form);
  if (choices.format === "pdf") setStored("print", choices);
  form.ariaBusy = "true";
  report(form, "Drawing the pages…");
  const { status = "", error } = await fetchReply(path, asJson("POST", { ...body, ...choices }), save);
  report(form, status, error);
  form.ariaBusy = "false";
}

/** @param {Printable[]} puzzles @param {string} title The booklet's. */
export function offerPrint(puzzles, title = "") {
  const isSingle = puzzles.length === 1;
  const plain = puzzles.map(({ genre, puzzle, title }) => ({ genre, puzzle, title: title || "" }));
  const heading = isSingle ? "Print this puzzle" : `Print ${puzzles.length} puzzles`;
  openPrintDialog(heading, "/page/print", () => ({ puzzles: plain, title: title || "" }), isSingle);
}

/** Opens the dialog of `printing/dialog.html`, which the page must include.
 * @param {string} heading @param {string} path @param {(fields: FormData) => object} body */
export function openPrintDialog(heading, path, body, isSingle = false) {
  const dialog = find("#print-dialog", HTMLDialogElement);
  const form = find(".print-form", HTMLFormElement, dialog);
  find("h2", HTMLElement, dialog).textContent = heading;
  restoreChoices(form, isSingle);
  report(form, "");
  form.onsubmit = (event) => {
    event.preventDefault();
    download(form, path, body(new FormData(form)));
  };
  openDialog(dialog);
  find(".primary", HTMLElement, form).focus();
}
