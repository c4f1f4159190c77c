/**
 * Serves one whole version of the site from the device. The build puts VERSION above this.
 *
 * A new version installs only if every file arrives, and then waits until no page of the old one is open.
 * Storage can fail at any time, and then the network serves instead.
 */

/** @type {ServiceWorkerGlobalScope & {VERSION: {page: string, needed: string[], kept: string[]}}} */
const worker = /** @type {any} */ (self);
const { page, needed, kept } = worker.VERSION;
const { scope } = worker.registration;
/** Storage that has not answered by now is taken to be stuck. */
const WAIT_MS = 3000;
/** While it is, later requests do not each wait their turn to find that out. */
let stuck = false;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.startsWith(scope) ? request.url.slice(scope.length).replace(/[?#].*/, "") : null;
  if (path === "share" && request.method === "POST") event.respondWith(receive(request));
  else if (path === "" || path === "index.html") event.respondWith(stored(page, request));
  // The page asks for a "reload" of a file whose stored copy is damaged.
  else if (path && kept.includes(path) && request.cache === "reload")
    event.respondWith(fetch(request).catch(() => stored(path, request)));
  else if (path && kept.includes(path)) event.respondWith(stored(path, request));
});

async function install() {
  const cache = await caches.open(scope);
  const present = await Promise.all(needed.map((path) => cache.match(path).catch(() => undefined)));
  await cache.addAll(needed.filter((_, index) => !present[index]));
}

async function activate() {
  await deleteOldFiles().catch(() => {});
  await worker.clients.claim();
}

async function deleteOldFiles() {
  const cache = await caches.open(scope);
  // The files of a version that is still arriving are not on this one's list.
  for (const { url } of worker.registration.installing ? [] : await cache.keys()) {
    if (!kept.includes(url.slice(scope.length))) await cache.delete(url);
  }
}

/** Asked by a page that has no game on screen. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/** The stored copy, or else the host's. With no network, slow storage is worth waiting for. @param {string} path @param {Request} request */
async function stored(path, request) {
  const copy = readCopy(path).catch(() => undefined);
  const found = await new Promise((resolve) => {
    const giveUp = () => {
      stuck = true;
      resolve(undefined);
    };
    const timer = setTimeout(giveUp, stuck ? 0 : WAIT_MS);
    copy.then((response) => {
      stuck = false;
      clearTimeout(timer);
      resolve(response);
    });
  });
  return found ?? fetch(request).catch(async () => (await copy) ?? Response.error());
}

/** @param {string} path */
async function readCopy(path) {
  const found = await caches.match(path, { cacheName: scope, ignoreVary: true });
  // The body is read here, while a failure can still go to the network. A new Response also hides that some
  // hosts redirect index.html, which a navigation would refuse.
  return found && new Response(await found.arrayBuffer(), found);
}

/** Pictures shared to the installed app wait here for the page. @param {Request} request */
async function receive(request) {
  try {
    const cache = await caches.open(`${scope}share`);
    await cache.put("share", new Response(await request.formData()));
  } catch {
    // The page finds no pictures, and says so.
  }
  return Response.redirect(`${scope}?shared`, 303);
}
