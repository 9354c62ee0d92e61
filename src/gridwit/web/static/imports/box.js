// Takes whatever is pasted, dropped, typed or chosen. Its markup is `imports/box.html`.

import { arriveAt } from "../util/flash.js";
import { byId, find, html } from "../util/dom.js";
import { filesIn, upload } from "./upload.js";

const section = byId("bring");
const box = find("#bring-text", HTMLTextAreaElement);
const picker = find("#bring-files", HTMLInputElement);
const camera = find("#bring-photo", HTMLInputElement);
const MOST_BYTES = Number(section.dataset.mostBytes);

/** @param {string} status @param {string} refusal @param {HTMLElement[]} choices */
function report(status, refusal = "", choices = []) {
  byId("bring-status").textContent = status;
  byId("bring-refusal").textContent = refusal;
  byId("bring-genres").replaceChildren(...choices);
  section.scrollIntoView({ block: "nearest" });
  choices[0]?.focus();
}

/** Everything that is brought comes through here. @param {File[]} files */
async function bring(files, genre = "") {
  if (section.ariaBusy === "true") return;
  section.ariaBusy = "true";
  report("Reading…");
  const { address, warning, genres, error } = await upload(files, MOST_BYTES, genre);
  section.ariaBusy = "false";
  if (address) arriveAt(address, warning);
  else if (genres) askForGenre(files, genres);
  else report("", error);
}

/** @param {File[]} files @param {Record<string, string>} genres  Titles by name. */
function askForGenre(files, genres) {
  const choices = Object.entries(genres).map(([name, title]) => {
    const button = html("button", { type: "button", class: "primary" }, title);
    button.onclick = () => bring(files, name);
    return button;
  });
  report("This could be more than one kind of puzzle. Which is it?", "", choices);
}

/** The text stays in the box, where a refused one can be mended. @param {string} text */
function bringText(text) {
  box.value = text;
  if (text.trim()) bring([new File([text], "")]);
  else report("", "Paste or type a puzzle first, or choose a file.");
}

/** @param {DataTransfer} transfer */
function take(transfer) {
  const files = filesIn(transfer);
  if (files.length) bring(files);
  else bringText(transfer.getData("text/plain") || transfer.getData("text/uri-list"));
}

document.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const isField = target instanceof Element && target.matches("textarea, input:not([type]), input[type=text]");
  const replacesTheBox = target === box && box.selectionEnd - box.selectionStart === box.value.length;
  if (!clipboardData || (isField && !replacesTheBox)) return;
  event.preventDefault();
  take(clipboardData);
});

/** Dragging one of the page's own links or words brings nothing. */
let isOwnDrag = false;
const veil = byId("drop-veil");
document.addEventListener("dragstart", () => (isOwnDrag = true));
document.addEventListener("dragend", () => (isOwnDrag = false));
document.addEventListener("dragenter", () => (veil.hidden = isOwnDrag));
veil.addEventListener("dragleave", () => (veil.hidden = true));
veil.addEventListener("click", () => (veil.hidden = true));
document.addEventListener("dragover", (event) => isOwnDrag || event.preventDefault());
document.addEventListener("drop", (event) => {
  if (isOwnDrag || !event.dataTransfer) return;
  event.preventDefault();
  veil.hidden = true;
  take(event.dataTransfer);
});

byId("bring-open").onclick = () => bringText(box.value);
byId("bring-choose").onclick = () => picker.click();
byId("bring-shoot").onclick = () => camera.click();
box.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) bringText(box.value);
};
for (const input of [picker, camera]) {
  input.onchange = () => {
    if (input.files?.length) bring([...input.files]);
    input.value = ""; // So that the same file can be chosen again once it is mended.
  };
}
// The Back button brings the page back as it was left.
addEventListener("pageshow", () => (byId("bring-status").textContent = ""));
