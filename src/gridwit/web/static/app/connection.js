// Shows a notice while the server cannot be reached, and sets up the offline page.

import { LOST, ask, pause } from "../util/http.js";

const PATIENCE_MS = 10_000;
const notice = document.getElementById("connection");
let isWatching = false;

/** A device with no network still reaches a server of its own, so only a failed request counts.
 * A proxy may hide `/healthz`, so this asks for a file. */
const isAway = async () => (await ask("GET", "/static/app/manifest.json", undefined, PATIENCE_MS)).isAway;

async function watch() {
  if (isWatching || !notice) return;
  isWatching = true;
  while (await isAway()) {
    notice.textContent ||= "No connection";
    await pause();
  }
  [isWatching, notice.textContent] = [false, ""];
}

async function reopen() {
  do await pause();
  while (await isAway());
  if (location.pathname === "/offline") location.replace("/");
  else location.reload();
}

if (document.getElementById("offline")) reopen();
else for (const sign of [LOST, "offline"]) addEventListener(sign, watch);
// Plain HTTP on a home network has no service workers, and a private window may refuse one.
navigator.serviceWorker?.register("/worker.js").catch(() => {});
