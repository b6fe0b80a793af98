// The service worker: after one visit the game opens offline.
//
// Each release has a cache of its own, and takes over once that is whole, so the next load is new. A page
// that is already open goes on asking for its own release, whose name is in every address.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// scripts/finish_site fills in the release's name and each file's integrity. In a build that is not
// for publishing they stay empty, and a worker that was installed before removes itself.
const RELEASE = "";
/** @type {Record<string, string>} */
const FILES = {};

const SCOPE = worker.registration.scope;
/** Other pages of the origin have caches too, and so may other copies of the game. */
const PREFIX = `flag2048 ${SCOPE} `;
const CACHE = PREFIX + RELEASE;
const PAGE = "index.html";
/** A cached file carries its integrity in this header. */
const INTEGRITY = "x-integrity";

/** @param {string} path The rest are the page, the manifest and the icons. */
const isCode = (path) => /^app-\w+\//.test(path);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Hosts may add to a page, so it is known by the release's name and not by its bytes. */
async function downloadPage() {
  // Not every host serves a folder's index.
  for (const url of [SCOPE, SCOPE + PAGE]) {
    const response = await fetch(url, { cache: "no-cache" });
    if (response.ok && (await response.clone().text()).includes(RELEASE)) return response;
  }
  throw new Error(`The page is not from release ${RELEASE}`);
}

/** An update downloads only the files that it changes. */
async function fillCache() {
  const cached = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).matchAll()));
  const held = new Map(cached.flat().map((response) => [response.headers.get(INTEGRITY), response]));
  const cache = await caches.open(CACHE);

  /** @param {string} path */
  const keep = async (path) => {
    const integrity = FILES[path];
    const download = () => held.get(integrity)?.clone() ?? fetch(SCOPE + path, { cache: "no-cache", integrity });
    const source = await (path === PAGE ? downloadPage() : download());
    const copy = new Response(await source.arrayBuffer(), source);
    copy.headers.set(INTEGRITY, integrity);
    // The bytes are the same for every request, and a cache refuses `Vary: *`.
    copy.headers.delete("vary");
    await cache.put(SCOPE + path, copy);
  };
  // The game plays without its manifest and icons, which a host may refuse or recompress.
  const isNeeded = (/** @type {string} */ path) => path === PAGE || isCode(path);
  await Promise.all(Object.keys(FILES).map((path) => (isNeeded(path) ? keep(path) : keep(path).catch(() => {}))));
}

async function dropOtherCaches() {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
}

/** A page of this release has started. */
async function upkeep() {
  // Another page of the origin may have emptied the cache.
  if ((await (await caches.open(CACHE)).keys()).length < Object.keys(FILES).length) await fillCache();
  // If no other page is open, no earlier release is in use.
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (pages.filter(({ url }) => url.startsWith(SCOPE)).length === 1 && !installing && !waiting) await dropOtherCaches();
}

const activate = () =>
  RELEASE ? worker.clients.claim() : Promise.all([dropOtherCaches(), worker.registration.unregister()]);

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === RELEASE && event.waitUntil(upkeep()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(SCOPE.length).split(/[?#]/)[0] || PAGE;
  if (!RELEASE || method !== "GET" || !url.startsWith(SCOPE) || !(isCode(path) || Object.hasOwn(FILES, path))) return;
  // Safari's caches can fail, and then the network answers.
  const cached = caches.match(SCOPE + path, isCode(path) ? {} : { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
