// The page that makes a booklet of new puzzles.

import { find } from "../util/dom.js";
import { download, restoreChoices } from "./dialog.js";

const form = find(".print-form", HTMLFormElement);

function showSizes() {
  const genre = new FormData(form).get("genre");
  for (const sizes of form.querySelectorAll("[data-choice^=size-]")) {
    sizes.toggleAttribute("hidden", sizes.getAttribute("data-choice") !== `size-${genre}`);
  }
}

restoreChoices(form, false);
showSizes();
form.addEventListener("change", showSizes);
addEventListener("pageshow", showSizes);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  const { genre, level, count, title } = fields;
  download(form, "/page/print/new", { genre, level, count, title, size: fields[`size-${genre}`] });
});
