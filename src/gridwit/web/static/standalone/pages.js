// Shows one page at a time in a frame, so that the engine outlives them. A page's address follows the shell's `#`.

import { html } from "../util/dom.js";

/** @import { Browser } from "../util/browser.js" */
/** @import { Stock } from "./stock.js" */

const FRAME = new URL("../../frame.html", import.meta.url);
const SHELL = new URL("..", FRAME);
const AS_PAGE = { accept: "text/html" };

/** @param {URL} url */
const addressOf = ({ pathname, search, hash }) => pathname + search + hash;
/** Whatever follows the `#`, it is a path on this site. */
const urlInShell = () => new URL(location.origin + location.hash.slice(1).replace(/^\/*/, "/"));
/** @param {URL} url */
const linkTo = (url) => (addressOf(url) === "/" ? SHELL.href : `${SHELL}#${addressOf(url)}`);

/** A game's own address means nothing in another browser, so the shell shows its puzzle's link, with its id.
 * @param {string} markup */
function aliasIn(markup) {
  const { id, link } = JSON.parse(markup.match(/id="page-data">([^<]*)</)?.[1] ?? "{}");
  return link?.startsWith("/play/") ? `${link}&game=${id}` : "";
}

/** @param {Response} answer */
async function download(answer) {
  const offer = answer.headers.get("content-disposition") ?? "";
  const name = decodeURIComponent(offer.match(/filename\*?=(?:utf-8'')?"?([^";]+)/i)?.[1] ?? "gridwit");
  html("a", { href: URL.createObjectURL(await answer.blob()), download: name }).click();
}

export class Pages {
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  #url = urlInShell();
  #alias = "";
  /** As last read or written here. `hashchange` comes some time after a change. */
  #hash = location.hash;
  /** These end the request for the next page, and the sockets of the present one. */
  #coming = new AbortController();
  #present = new AbortController();

  /** @param {Stock} stock @param {(error: string) => void} onRefusal */
  constructor(stock, onRefusal) {
    this.stock = stock;
    this.onRefusal = onRefusal;
    addEventListener("hashchange", () => this.reload());
  }

  get isAtHome() {
    return this.#url.pathname === "/" && !document.body.ariaBusy;
  }

  reload() {
    this.#hash = location.hash;
    return this.#open(urlInShell(), true);
  }

  /** Resolves once the page has loaded. @param {URL} url @param {boolean} isReplacing @returns {Promise<void>} */
  async #open(url, isReplacing) {
    this.#coming.abort();
    this.#coming = new AbortController();
    const { signal } = this.#coming;
    document.body.ariaBusy = "true";
    const [game, options] = [url.searchParams.get("game"), { headers: AS_PAGE, signal }];
    const own = game ? new URL(`/games/${encodeURIComponent(game)}${url.hash}`, url) : null;
    const resumed = own && (await this.stock.fetch(own, options));
    const answer = resumed?.ok ? resumed : await this.stock.fetch(url, options);
    if (own && resumed?.ok) url = own;
    const isFile = answer.headers.has("content-disposition");
    const markup = isFile ? "" : await answer.text();
    if (signal.aborted) return;
    document.body.ariaBusy = null;
    if (isFile) return download(answer);
    if (markup.startsWith("{")) {
      const { address, error } = JSON.parse(markup);
      return address ? this.#open(new URL(address, url), isReplacing) : this.onRefusal(error);
    }
    const isMoved = answer.url && !answer.url.startsWith(new URL(".", FRAME).href) && answer.url !== url.href;
    this.#url = isMoved ? new URL(answer.url) : url;
    this.#alias = aliasIn(markup);
    this.#writeAddress(this.#url, isReplacing);
    await this.#show(markup);
  }

  /** It never writes over a link that is about to be followed. @param {URL} url @param {boolean} isReplacing */
  #writeAddress(url, isReplacing) {
    const { hash } = new URL(linkTo(this.#alias ? new URL(this.#alias + url.hash, url) : url));
    if (location.hash !== this.#hash || hash === this.#hash) return;
    history[isReplacing ? "replaceState" : "pushState"](null, "", location.pathname + hash);
    this.#hash = location.hash;
  }

  /** @param {string} markup @returns {Promise<void>} */
  #show(markup) {
    this.#present.abort();
    this.#present = new AbortController();
    const frame = /** @type {HTMLIFrameElement} */ (html("iframe", { src: FRAME.href, title: "Gridwit" }));
    Object.assign(frame, { markup, browser: this.#browser() });
    this.frame?.remove();
    this.frame = frame;
    document.querySelector("main")?.append(frame);
    return new Promise((resolve) => {
      frame.onload = () => {
        frame.title = document.title = frame.contentDocument?.title ?? "";
        frame.contentWindow?.focus();
        resolve();
      };
    });
  }

  /** @returns {Browser} */
  #browser() {
    const [url, { signal }] = [new URL(this.#url), this.#present];
    const resolved = (/** @type {string | URL} */ address) => new URL(address, url);
    return {
      location: Object.assign(url, {
        assign: (/** @type {string | URL} */ address) => this.#open(resolved(address), false),
        replace: (/** @type {string | URL} */ address) => this.#open(resolved(address), true),
        reload: () => this.reload(),
      }),
      history: {
        state: null,
        replaceState: (_state, _title, address) => {
          url.href = resolved(address ?? "").href;
          this.#writeAddress(url, true);
        },
      },
      fetch: (path, options) => {
        // A move is drawn at once. Whatever else the player asks for has to wait.
        if (options.method === "POST" && !path.endsWith("/commands")) document.body.classList.add("is-waiting");
        return this.stock.fetch(resolved(path), { ...options, leaving: signal });
      },
      openSocket: (path) => this.stock.engine.socket(path, signal),
      linkTo: (path) => linkTo(resolved(path)),
    };
  }
}
