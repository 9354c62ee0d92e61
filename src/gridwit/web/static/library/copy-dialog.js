// The dialog that takes a puzzle out as text, a link or a file. Its markup is `copy-dialog.html`.

import { linkTo } from "../util/browser.js";
import { copyFrom } from "../util/clipboard.js";
import { byId, find, html, openDialog } from "../util/dom.js";
import { request } from "../util/http.js";
import { getStored, setStored } from "../util/storage.js";

const menu = () => find("#copy-format", HTMLSelectElement);
const box = () => find("#copy-text", HTMLTextAreaElement);
const progressSwitch = () => find("#copy-progress input", HTMLInputElement);
/** @param {string} words */
const showMessage = (words) => (byId("copy-outcome").textContent = words);

/** @param {string} name */
function download(name) {
  const href = URL.createObjectURL(new Blob([`${box().value}\n`]));
  html("a", { href, download: name }).click();
  showMessage(`Saved as ${name}.`);
}

/** @param {Api.Copy} chosen @param {string} genre */
function show({ text, with_progress, suffix }, genre) {
  if (with_progress === null) progressSwitch().checked = false;
  find("#copy-progress small", HTMLElement).textContent =
    with_progress === null ? "Changes to a format that can hold it." : "";
  box().value = ((progressSwitch().checked && with_progress) || text).trimEnd();
  byId("copy-download").onclick = () => download(genre + suffix);
  showMessage("");
}

/** @param {Api.Copy[]} copies @param {string} genre */
function offerFormats(copies, genre) {
  const preference = `format.${genre}`;
  const preferred = getStored(preference, "");
  menu().replaceChildren(...copies.map(({ name, title }) => new Option(title, name, false, name === preferred)));
  const refresh = () => show(copies[menu().selectedIndex], genre);
  progressSwitch().onchange = () => {
    if (copies[menu().selectedIndex].with_progress === null)
      menu().selectedIndex = copies.findIndex((each) => each.with_progress);
    refresh();
  };
  menu().onchange = () => {
    setStored(preference, menu().value);
    refresh();
  };
  refresh();
}

/** @param {string | null} address */
function offerOtherSite(address) {
  const link = find("#copy-elsewhere", HTMLAnchorElement);
  link.hidden = !address;
  if (!address) return;
  link.href = address;
  link.textContent = link.hostname === "puzz.link" ? "Open on puzz.link" : "Open on Tatham’s site";
}

/**
 * @param {{genre: string, puzzle: string, game?: string, link?: string}} what
 *   `game` is the id of the player's own game of the puzzle, whose progress can then go with it.
 */
export async function offerCopy({
  genre,
  puzzle,
  game,
  link = `/play/${genre}?puzzle=${puzzle.replaceAll("+", "%2B")}`,
}) {
  const dialog = find("#copy-dialog", HTMLDialogElement);
  const { copies = [], elsewhere = null, error } = await request("POST", "/page/copies", { genre, puzzle, game });
  // A chat would take a last dot for the end of the sentence.
  const text = linkTo(link).replace(/\.$/, "%2E");
  const own = { name: "gridwit", title: "Link to this Gridwit", suffix: ".txt", text, with_progress: null };
  byId("copy-progress").hidden = !copies.some((/** @type {Api.Copy} */ each) => each.with_progress);
  offerFormats(link ? [own, ...copies] : copies, genre);
  offerOtherSite(elsewhere);
  showMessage(error ?? "");
  byId("copy-now").onclick = () => copyFrom(box()).then(showMessage);
  openDialog(dialog);
  byId("copy-now").focus();
}
