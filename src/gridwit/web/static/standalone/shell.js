// The standalone site's one real page. It shows the first page, and then loads the rest behind it.

import { byId, jsonIn, setText } from "../util/dom.js";
import { Engine } from "./engine.js";
import { Pages } from "./pages.js";
import { Stock } from "./stock.js";

const showTrouble = (/** @type {string} */ words) => setText(byId("trouble"), words);
const engine = new Engine(showTrouble);
const stock = new Stock(engine, jsonIn("stock"));
const pages = new Pages(stock, showTrouble);

/** The stock home page knows nothing of the player's games. */
async function renewHome() {
  if (!pages.isAtHome) return;
  const markup = await (await stock.fetch(new URL(location.origin), {})).text();
  const page = pages.frame?.contentWindow;
  if (!page || !pages.isAtHome || page.document.querySelector("textarea")?.value) return;
  if (!/id="unfinished"|under-way/.test(markup)) return;
  const { scrollY } = page;
  await pages.reload();
  pages.frame?.contentWindow?.scrollTo(0, scrollY);
}

/** Any request finds out whether another tab has saved, and then this one's sockets start afresh. */
const catchUp = () => document.hidden || engine.fetch(new URL("/page/ladder", location.origin));

await pages.reload();
if (pages.isAtHome && stock.hasBeenUsed) document.body.classList.add("is-waiting");
engine.start();
await engine.started;
document.body.classList.add("is-ready");
document.addEventListener("visibilitychange", catchUp);
// Plain HTTP has no service workers, and a private window may refuse one.
navigator.serviceWorker?.register("worker.js").catch(() => {});
navigator.storage?.persist?.().catch(() => {});
await renewHome();
