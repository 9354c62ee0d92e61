// A collection's page: has its puzzles graded, and filters, prints, renames or deletes it.

import { openPrintDialog } from "../printing/dialog.js";
import { location } from "../util/browser.js";
import { byId, find, jsonIn, openDialog, setText } from "../util/dom.js";
import { showFlash } from "../util/flash.js";
import { request, retryDelay } from "../util/http.js";

const { id, title, ungraded, first } = jsonIn("collection");
const path = `/page/library/${id}`;
const filters = find("#filters", HTMLFormElement);

/** A batch at a time, starting with the visible puzzles, for as long as the page is open. */
async function grade() {
  for (let left = ungraded; left > 0; ) {
    byId("grading").textContent = `Grading: ${left.toLocaleString("en")} to go`;
    const answer = await request("POST", `${path}/grades?first=${first}`);
    if (answer.isOffline) {
      await retryDelay();
      continue;
    }
    if (answer.error) return setText(byId("grading"), `Grading has stopped. ${answer.error}`);
    for (const label of document.querySelectorAll("[data-grade-of]")) {
      label.textContent = answer.grades[label.getAttribute("data-grade-of") ?? ""] ?? label.textContent;
    }
    left = answer.left;
  }
  byId("grading").textContent = "";
  // Newly graded puzzles may fit the level that was asked for.
  if (ungraded && new FormData(filters).get("level")) location.reload();
}

function printRange() {
  const isFiltered = [...new FormData(filters).values()].some(Boolean);
  const body = (/** @type {FormData} */ fields) => ({ title, first: fields.get("first"), last: fields.get("last") });
  openPrintDialog(isFiltered ? "Print what the filters allow" : "Print", `${path}/print${location.search}`, body);
}

/** @param {Promise<{error?: string}>} reply @param {() => void} then */
async function submitChange(reply, then) {
  const { error } = await reply;
  byId("manage-refusal").textContent = error ?? "";
  if (!error) then();
}

for (const button of document.querySelectorAll("button")) {
  if (!button.dataset.sheet) continue;
  const dialog = find(`#${button.dataset.sheet}`, HTMLDialogElement);
  button.onclick = () => openDialog(dialog);
}
filters.onchange = () => filters.requestSubmit();
byId("print").onclick = printRange;
byId("print-all").onclick = () => {
  const [from, to] = ["first", "last"].map((name) => find(`.print-range [name=${name}]`, HTMLInputElement));
  [from.value, to.value] = [from.min, to.max];
};
byId("renaming").onsubmit = (event) => {
  event.preventDefault();
  const { value } = find("#renaming input", HTMLInputElement);
  submitChange(request("PUT", `${path}/title`, { title: value }), () => location.reload());
};
// Deleting cannot be undone, so it takes a second press.
byId("delete").onclick = () => (byId("delete-for-good").hidden = !byId("delete-for-good").hidden);
byId("delete-for-good").onclick = () => submitChange(request("DELETE", path), () => location.replace("/library"));
showFlash();
grade();
