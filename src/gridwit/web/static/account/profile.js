// The profile page: saves the name and colour, shows the secret link, imports and deletes.

import { location } from "../util/browser.js";
import { copyFrom } from "../util/clipboard.js";
import { byId, find } from "../util/dom.js";
import { navigateWithFlash, showFlash } from "../util/flash.js";
import { fetchReply, request } from "../util/http.js";
import { drawCode } from "../util/qr.js";

const name = find("#name", HTMLInputElement);
const link = find("#link", HTMLInputElement);

/** Null if it was refused. @param {string} method @param {string} path @param {object} [body] */
async function attempt(method, path, body) {
  const answer = await request(method, path, body);
  byId("refusal").textContent = answer.error ?? "";
  if (answer.error) byId("refusal").scrollIntoView({ block: "nearest" });
  return answer.error ? null : answer;
}

/** @param {{name?: string, colour?: string}} changes */
async function save(changes) {
  const saved = await request("PATCH", "/page/profile", changes);
  byId("saved").textContent = saved.error ?? "Saved.";
  if (saved.name) [name.value, byId("greeting").textContent] = [saved.name, `Hello, ${saved.name}.`];
}

/** @param {boolean} isNew */
async function showLink(isNew) {
  const answer = await attempt("POST", `/page/profile/link?is_new=${isNew}`);
  if (!answer) return;
  [link.value, byId("copied").textContent] = [answer.link, ""];
  drawCode(find("#qr", SVGSVGElement), answer.qr);
  byId("caveat").textContent = isNew ? `This is the new link. ${answer.caveat}` : answer.caveat;
  [byId("show-link").hidden, byId("secret").hidden] = [true, false];
  link.focus();
}

/** @param {boolean} isAsking */
function showDeleteWarning(isAsking) {
  byId("delete-warning").hidden = !isAsking;
  byId(isAsking ? "keep" : "delete").focus();
}

/** @param {File} file */
async function importProfile(file) {
  Object.assign(byId("flash"), { textContent: "Importing…", hidden: false });
  const body = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const { outcome, error } = await fetchReply("/page/profile/import", { method: "POST", body });
  if (error) byId("flash").textContent = error;
  else navigateWithFlash("/profile", outcome);
}

const picker = find("#export-file", HTMLInputElement);
byId("import").onclick = () => picker.click();
picker.onchange = () => {
  if (picker.files?.length) importProfile(picker.files[0]);
  picker.value = "";
};
name.onchange = () => save({ name: name.value });
for (const swatch of document.querySelectorAll(".swatches input")) {
  if (swatch instanceof HTMLInputElement) swatch.onchange = () => save({ colour: swatch.value });
}
link.onfocus = () => link.select();
byId("copy").onclick = async () => (byId("copied").textContent = await copyFrom(link));
byId("show-link").onclick = () => showLink(false);
byId("new-link").onclick = () => showLink(true);
byId("delete").onclick = () => showDeleteWarning(true);
byId("keep").onclick = () => showDeleteWarning(false);
byId("erase").onclick = async () => {
  if (!(await attempt("DELETE", "/page/profile"))) return;
  for (const key of Object.keys(localStorage)) if (key.startsWith("gridwit.")) localStorage.removeItem(key);
  location.assign("/");
};
showFlash();
if (!byId("flash").hidden) byId("flash").scrollIntoView({ block: "center" });
if (location.hash === "#secret-link") showLink(false);
