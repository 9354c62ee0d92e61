// Keeps one whole version of the site. The build puts `EDITION` before this, and copies it to the site's top.
// A new version is fetched in the background, and takes over only once every tab of the old one has closed.

/** @typedef {Event & {request: Request, respondWith(answer: Promise<Response>): void,
 *   waitUntil(work: Promise<unknown>): void}} SiteEvent */

{
  /** @type {{EDITION: {folder: string, files: string[]}, registration: {scope: string}, clients: any}} */
  const { EDITION, registration, clients } = /** @type {any} */ (globalThis);
  const PREFIX = `gridwit ${registration.scope} `;
  const CACHE = PREFIX + EDITION.folder;

  const install = async () => {
    const shell = await fetch("index.html", { cache: "reload" });
    if (!(await shell.clone().text()).includes(EDITION.folder)) throw new Error("The site is being replaced.");
    const cache = await caches.open(CACHE);
    await cache.addAll(EDITION.files);
    await cache.put("./", shell);
  };

  const activate = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all([...older.map((name) => caches.delete(name)), clients.claim()]);
  };

  const answer = async (/** @type {Request} */ request) => {
    const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
    const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
    // Some hosts redirect pages, and a browser refuses a redirected answer from here.
    return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
  };

  addEventListener("install", (event) => /** @type {SiteEvent} */ (event).waitUntil(install()));
  addEventListener("activate", (event) => /** @type {SiteEvent} */ (event).waitUntil(activate()));
  addEventListener("fetch", (event) => {
    const fetching = /** @type {SiteEvent} */ (event);
    fetching.respondWith(answer(fetching.request));
  });
}
