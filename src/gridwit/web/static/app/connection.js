// Shows a notice while the server cannot be reached, and sets up the offline page.

import { isStandalone } from "../util/browser.js";
import { CONNECTION_LOST, request, retryDelay } from "../util/http.js";

const TIMEOUT_MS = 10_000;
const notice = document.getElementById("connection");
let isWatching = false;

/** A device with no network still reaches a server of its own, so only a failed request counts.
 * A proxy may hide `/healthz`, so this asks for a file. */
const isOffline = async () => (await request("GET", "/static/app/manifest.json", undefined, TIMEOUT_MS)).isOffline;

async function watch() {
  if (isWatching || !notice) return;
  isWatching = true;
  while (await isOffline()) {
    notice.textContent ||= "No connection";
    await retryDelay();
  }
  [isWatching, notice.textContent] = [false, ""];
}

async function reopen() {
  do await retryDelay();
  while (await isOffline());
  if (location.pathname === "/offline") location.replace("/");
  else location.reload();
}

if (document.getElementById("offline")) reopen();
else if (!isStandalone) for (const sign of [CONNECTION_LOST, "offline"]) addEventListener(sign, watch);
// Plain HTTP on a home network has no service workers, and a private window may refuse one.
if (!isStandalone) navigator.serviceWorker?.register("/worker.js").catch(() => {});
