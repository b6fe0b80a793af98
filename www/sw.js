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
/** What an open page of an earlier release may ask for. */
const EARLIER_FILES = /^(app-\w+\/|js\/|css\/|lang\/|locales\/|flag2048|coach|qr)/;
/** A cached file carries its integrity in this header. */
const INTEGRITY = "x-integrity";

/** The newest comes first. */
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

/** Hosts may add to a page, so it is known by the release's name and not by its bytes. */
async function downloadPage() {
  // Not every host serves a folder's index.
  for (const url of [SCOPE, SCOPE + PAGE]) {
    const response = await fetch(url, { cache: "no-cache" });
    if (response.ok && (await response.clone().text()).includes(RELEASE)) return response;
  }
  throw new Error(`The page is not from release ${RELEASE}`);
}

/**
 * @param {string} path
 * @param {Response} [held] The same file, from an earlier release or an install that broke off.
 */
async function keep(path, held) {
  const integrity = FILES[path];
  const source =
    held ?? (await (path === PAGE ? downloadPage() : fetch(SCOPE + path, { cache: "no-cache", integrity })));
  const copy = new Response(await source.arrayBuffer(), { headers: source.headers });
  copy.headers.set(INTEGRITY, integrity);
  await (await caches.open(CACHE)).put(SCOPE + path, copy);
}

/** An update downloads only the files that it changes. */
async function fillCache() {
  const cached = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).matchAll()));
  const held = new Map(cached.flat().map((response) => [response.headers.get(INTEGRITY), response]));
  // The page's integrity is from before it was given the release's name.
  held.delete(FILES[PAGE]);
  await Promise.all(Object.keys(FILES).map((path) => keep(path, held.get(FILES[path])?.clone())));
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

/**
 * Releases 1.0 and 1.1 have no name in their addresses. Their workers noted which cache each page runs.
 * @param {string} client
 */
const pinnedCache = async (client) =>
  (await caches.match(`${SCOPE}pin/${client}`, { cacheName: `${PREFIX}pins` }))?.text();

/** @param {string} link Whether those two refuse it for a mode or a format, or for having none of their keys. */
const isNewerLink = (link) =>
  /[#&](mode=(?!(flag|siege|classic)\b)|game=flag2048\.game\.(?![12]\.))/i.test(link) ||
  (link.includes("=") && !/[#&](mode|size|fours|guard|reinforce|merge|escort|seed|board|game)=/i.test(link));

/** They clear a link from the address before they refuse it, but a client keeps the address that it began with. */
async function reopenRefusedLinks() {
  for (const page of await worker.clients.matchAll({ type: "window" })) {
    const link = new URL(page.url).hash;
    if (!isNewerLink(link) || !(await pinnedCache(page.id))) continue;
    // With only another fragment, the old page would stay. This can't be awaited: it waits for this worker.
    page.navigate(`${SCOPE}?updated${link}`).catch(() => {});
  }
}

async function activate() {
  if (!RELEASE) return void (await Promise.all([dropOtherCaches(), worker.registration.unregister()]));
  await worker.clients.claim();
  await reopenRefusedLinks();
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer({ request, clientId }, path) {
  const pinned = request.mode !== "navigate" && (await pinnedCache(clientId));
  for (const cacheName of [pinned || CACHE, ...(await ourCaches())]) {
    const cached = await caches.match(SCOPE + path, { cacheName });
    // If the browser has emptied this release's cache, the network's page is the way out.
    if (cached || path === PAGE) return cached ?? fetch(request);
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === RELEASE && event.waitUntil(upkeep()));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const path = url.slice(SCOPE.length).split(mode === "navigate" ? /[?#]/ : "#")[0] || PAGE;
  const isOurs = url.startsWith(SCOPE) && (Object.hasOwn(FILES, path) || EARLIER_FILES.test(path));
  if (RELEASE && method === "GET" && isOurs) event.respondWith(answer(event, path));
});
