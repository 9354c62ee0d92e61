// The parts of the browser that know a page's address or reach its server. On the standalone site a page is in a frame,
// whose shell has stand-ins for them, so scripts take them from here.

/**
 * @typedef {object} Browser
 * @property {Pick<Location, "href" | "pathname" | "search" | "hash" | "assign" | "replace" | "reload">} location
 * @property {Pick<History, "state" | "replaceState">} history
 * @property {(path: string, options: RequestInit) => Promise<Response>} fetch
 * @property {(path: string) => WebSocket} openSocket
 * @property {(path: string) => string} linkTo  The whole address of a page, for others to open.
 */

/** @type {Browser} */
const own = {
  location: globalThis.location,
  history: globalThis.history,
  fetch: (path, options) => globalThis.fetch(path, options),
  openSocket: (path) => new WebSocket(own.linkTo(path).replace(/^http/, "ws")),
  linkTo: (path) => new URL(path, own.location.href).href,
};

/** @type {Browser | undefined} */
const framed = Reflect.get(globalThis.frameElement ?? {}, "browser");

export const isStandalone = Boolean(framed);
export const { location, history, fetch, openSocket, linkTo } = framed ?? own;
