// The service worker: the game opens offline, and a page never runs a mix of two releases.
//
// Each release has a cache of its own, filled whole or not at all. A new release takes over at once,
// so the next load is new. A page that is already open stays pinned to the release it started with.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// scripts/finish_site fills in the release's name and each file's fingerprint. In a build that is not
// for publishing they stay empty, and a worker that was installed before removes itself.
const RELEASE = "";
/** @type {Record<string, number>} */
const FILES = {};

const SCOPE = worker.registration.scope;
/** Other pages of the origin have caches too, and so may other copies of the game. */
const PREFIX = `flag2048 ${SCOPE} `;
const CACHE = PREFIX + RELEASE;
const PINS = `${PREFIX}pins`;
const MOST_PINS = 100;
const PAGE = "index.html";

/** @param {ArrayBuffer} bytes 32-bit FNV-1a, as the build computes it. */
const fingerprint = (bytes) =>
  new Uint8Array(bytes).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

/**
 * Caches a copy of a file, unless it is another release's.
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  const bytes = await response.arrayBuffer();
  // Hosts may add to a page, so it is known by the release's name and not by its bytes.
  const isOurs = path === PAGE ? new TextDecoder().decode(bytes).includes(RELEASE) : fingerprint(bytes) === FILES[path];
  if (!isOurs) throw new Error(`${path} is not from release ${RELEASE}`);
  const copy = new Response(bytes, { headers: response.headers });
  await (await caches.open(CACHE)).put(SCOPE + path, copy.clone());
  return copy;
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(path === PAGE ? SCOPE : SCOPE + path, { cache: "no-cache" });
  // Not every host serves a folder's index.
  return keep(path, response.ok || path !== PAGE ? response : await fetch(SCOPE + PAGE, { cache: "no-cache" }));
}

/**
 * An update downloads only the files that it changes.
 * @param {string} path
 */
async function carryOver(path) {
  const earlier = await caches.match(SCOPE + path);
  return earlier ? keep(path, earlier).catch(() => download(path)) : download(path);
}

/** @param {string} path */
const obtain = async (path) => (await caches.match(SCOPE + path, { cacheName: CACHE })) ?? download(path);

async function install() {
  await Promise.all(Object.keys(FILES).map(carryOver));
  await worker.skipWaiting();
}

/** @param {string} client */
const pinnedCache = async (client) => (await caches.match(`${SCOPE}pin/${client}`, { cacheName: PINS }))?.text();

/**
 * @param {string} client
 * @param {string} cache
 */
async function pin(client, cache) {
  const pins = await caches.open(PINS);
  await pins.put(`${SCOPE}pin/${client}`, new Response(cache));
  // Each load adds a pin, and `tidy` runs only once a release.
  pins.keys().then((all) => all.slice(0, -MOST_PINS).map((oldest) => pins.delete(oldest)));
}

/** Drops the pins of closed pages, and the releases that no open page runs. */
async function tidy() {
  const open = (await worker.clients.matchAll({ type: "all", includeUncontrolled: true })).map(({ id }) => id);
  const pins = await caches.open(PINS);
  for (const request of await pins.keys()) {
    if (!open.some((id) => request.url.endsWith(id))) await pins.delete(request);
  }
  const inUse = [CACHE, PINS, ...(await Promise.all(open.map(pinnedCache)))];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !inUse.includes(name)) await caches.delete(name);
  }
}

async function activate() {
  await tidy();
  if (!RELEASE) return void (await worker.registration.unregister());
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll({ type: "all" })) {
    if (!(await pinnedCache(id))) await pin(id, CACHE);
  }
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer({ request, clientId, resultingClientId }, path) {
  const cache = (request.mode !== "navigate" && (await pinnedCache(clientId))) || CACHE;
  // With the disk full the pin is lost, but the page must still open.
  if (resultingClientId) await pin(resultingClientId, cache).catch(() => {});
  if (cache !== CACHE) return (await caches.match(SCOPE + path, { cacheName: cache })) ?? Response.error();
  if (!Object.hasOwn(FILES, path)) return fetch(request);
  // If the browser has emptied the cache and the site has moved on, the network's page is the way out.
  return obtain(path).catch(() => fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  const path = url.slice(SCOPE.length) || PAGE;
  // An older release's page may ask for a file that this release doesn't keep.
  const isOurs = Object.hasOwn(FILES, path) || /^(js\/|css\/|lang\/|locales\/|flag2048)/.test(path);
  if (RELEASE && event.request.method === "GET" && url.startsWith(SCOPE) && isOurs)
    event.respondWith(answer(event, path));
});
