// The glyph dictionary's page: draws each entry, and corrects or forgets it.

import { byId, find } from "../util/dom.js";
import { request } from "../util/http.js";

const list = byId("glyphs");

/** @param {HTMLCanvasElement} canvas @param {string} shape  In Base64, each pixel's ink. */
function draw(canvas, shape) {
  const image = new ImageData(canvas.width, canvas.height);
  for (const [pixel, ink] of [...atob(shape)].entries()) image.data[4 * pixel + 3] = ink.charCodeAt(0);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Whether it worked. @param {Promise<{error?: string}>} reply @param {string} done */
async function change(reply, done) {
  const { error } = await reply;
  byId("glyphs-refusal").textContent = error ?? "";
  byId("glyphs-status").textContent = error ? "" : done;
  return !error;
}

for (const entry of list.querySelectorAll("li")) {
  const path = `/page/glyphs/${entry.dataset.id}`;
  const meaning = find("select", HTMLSelectElement, entry);
  let kept = meaning.value;
  draw(find("canvas", HTMLCanvasElement, entry), entry.dataset.shape ?? "");
  meaning.onchange = async () => {
    const sign = meaning.value;
    if (await change(request("PUT", path, { sign }), "The correction is saved.")) kept = sign;
    else meaning.value = kept;
  };
  find("button", HTMLButtonElement, entry).onclick = async () => {
    if (!(await change(request("DELETE", path), "It is forgotten."))) return;
    (entry.nextElementSibling ?? entry.previousElementSibling)?.querySelector("button")?.focus();
    entry.remove();
  };
}
// Forgetting cannot be undone, so all of them take a second press.
byId("forget-all").onclick = () => (byId("forget-for-good").hidden = !byId("forget-for-good").hidden);
byId("forget-for-good").onclick = async () => {
  if (await change(request("DELETE", "/page/glyphs"), "They are all forgotten.")) list.replaceChildren();
};
