// The service worker. It keeps only the offline page, and shows that only when the network has
// failed, so it can never serve an old version of a working site.

/** @typedef {Event & {request: Request, respondWith(answer: Promise<Response>): void,
 *   waitUntil(work: Promise<unknown>): void, addRoutes?(rule: object): Promise<void>}} WorkerEvent */

const CACHE = "offline";
const PAGE = "/offline";
const PARTS = [
  ...["app/theme", "app/base", "app/page", "board/board", "board/overlay"].map((name) => `/static/${name}.css`),
  ...["app/connection", "app/reload-on-back", "app/theme", "util/browser", "util/http"].map(
    (name) => `/static/${name}.js`,
  ),
  "/static/icon.svg",
  "/static/font/outfit.woff2",
];
const GATEWAY_ERRORS = [502, 504];

/** A proxy answers for a server that has stopped. @param {Request} request @param {string} fallbackPath */
async function fetchOr(request, fallbackPath) {
  const answer = await fetch(request).catch(() => Response.error());
  if (answer.type !== "error" && !GATEWAY_ERRORS.includes(answer.status)) return answer;
  return (await caches.match(fallbackPath, { ignoreVary: true })) ?? answer;
}

addEventListener("install", (event) => {
  const installing = /** @type {WorkerEvent} */ (event);
  // A move must not wait for this worker to wake.
  installing.addRoutes?.({ condition: { urlPattern: "/page/*" }, source: "network" });
  installing.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...PARTS])));
});

addEventListener("fetch", (event) => {
  const fetching = /** @type {WorkerEvent} */ (event);
  const { request } = fetching;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") fetching.respondWith(fetchOr(request, PAGE));
  else if (PARTS.includes(pathname)) fetching.respondWith(fetchOr(request, pathname));
});
