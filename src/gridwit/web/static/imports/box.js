// Takes whatever is pasted, dropped, typed or chosen. Its markup is `imports/box.html`.

import { byId, find, html } from "../util/dom.js";
import { navigateWithFlash } from "../util/flash.js";
import { filesIn, upload } from "./upload.js";

const section = byId("bring");
const box = find("#import-text", HTMLTextAreaElement);
const picker = find("#import-files", HTMLInputElement);
const camera = find("#import-photo", HTMLInputElement);
const MOST_BYTES = Number(section.dataset.mostBytes);

/** @param {string} status @param {string} refusal @param {HTMLElement[]} choices */
function report(status, refusal = "", choices = []) {
  byId("import-status").textContent = status;
  byId("import-refusal").textContent = refusal;
  byId("import-genres").replaceChildren(...choices);
  section.scrollIntoView({ block: "nearest" });
  choices[0]?.focus();
}

/** Every import comes through here. @param {File[]} files */
async function importFiles(files, genre = "") {
  if (section.ariaBusy === "true") return;
  section.ariaBusy = "true";
  report("Reading…");
  const { address, warning, genres, error } = await upload(files, MOST_BYTES, genre);
  section.ariaBusy = "false";
  if (address) navigateWithFlash(address, warning);
  else if (genres) askForGenre(files, genres);
  else report("", error);
}

/** @param {File[]} files @param {Record<string, string>} genres  Titles by name. */
function askForGenre(files, genres) {
  const choices = Object.entries(genres).map(([name, title]) => {
    const button = html("button", { type: "button", class: "primary" }, title);
    button.onclick = () => importFiles(files, name);
    return button;
  });
  report("This could be more than one kind of puzzle. Which is it?", "", choices);
}

/** The text stays in the box, where a refused one can be corrected. @param {string} text */
function importText(text) {
  box.value = text;
  if (text.trim()) importFiles([new File([text], "")]);
  else report("", "Paste or type a puzzle first, or choose a file.");
}

/** @param {DataTransfer} transfer */
function importTransfer(transfer) {
  const files = filesIn(transfer);
  if (files.length) importFiles(files);
  else importText(transfer.getData("text/plain") || transfer.getData("text/uri-list"));
}

document.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const isField = target instanceof Element && target.matches("textarea, input:not([type]), input[type=text]");
  const replacesTheBox = target === box && box.selectionEnd - box.selectionStart === box.value.length;
  if (!clipboardData || (isField && !replacesTheBox)) return;
  event.preventDefault();
  importTransfer(clipboardData);
});

/** Dragging one of the page's own links or words imports nothing. */
let isOwnDrag = false;
const overlay = byId("drop-overlay");
document.addEventListener("dragstart", () => (isOwnDrag = true));
document.addEventListener("dragend", () => (isOwnDrag = false));
document.addEventListener("dragenter", () => (overlay.hidden = isOwnDrag));
overlay.addEventListener("dragleave", () => (overlay.hidden = true));
overlay.addEventListener("click", () => (overlay.hidden = true));
document.addEventListener("dragover", (event) => isOwnDrag || event.preventDefault());
document.addEventListener("drop", (event) => {
  if (isOwnDrag || !event.dataTransfer) return;
  event.preventDefault();
  overlay.hidden = true;
  importTransfer(event.dataTransfer);
});

byId("import-open").onclick = () => importText(box.value);
byId("import-choose").onclick = () => picker.click();
byId("import-camera").onclick = () => camera.click();
box.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) importText(box.value);
};
for (const input of [picker, camera]) {
  input.onchange = () => {
    if (input.files?.length) importFiles([...input.files]);
    input.value = ""; // So that the same file can be chosen again once it is corrected.
  };
}
// The Back button restores the page as it was left.
addEventListener("pageshow", () => (byId("import-status").textContent = ""));
