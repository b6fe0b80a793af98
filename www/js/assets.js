// Where the site's files come from, and the address that the site is shared by.
//
// Every download here has a time limit, fails with `{ kind: "load-failed" }`, and can be tried again.
// While one is under way, <html> has `data-busy`.

/** Milliseconds of silence after which a download counts as failed. */
const PATIENCE = 15_000;

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

/**
 * The single-file build holds each file as a `data:` address in a meta element.
 * @param {string} path From the site's root.
 */
export const assetUrl = (path) => meta(`file:${path}`) || path;

let downloads = 0;

/**
 * @template T
 * @param {string} path
 * @param {(signal: AbortSignal, progressed: () => void) => Promise<T>} download
 * @returns {Promise<T>}
 */
async function watch(path, download) {
  const stop = new AbortController();
  const stopped = new Promise((_, reject) => stop.signal.addEventListener("abort", reject));
  let timer = 0;
  const progressed = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), PATIENCE);
  };
  progressed();
  document.documentElement.toggleAttribute("data-busy", ++downloads > 0);
  try {
    return await Promise.race([download(stop.signal, progressed), stopped]);
  } catch (cause) {
    throw Object.assign(new Error(`Could not load ${path}`), { kind: "load-failed", details: { path }, cause });
  } finally {
    clearTimeout(timer);
    document.documentElement.toggleAttribute("data-busy", --downloads > 0);
  }
}

/**
 * The whole file has arrived when this resolves, so reading the response can't fail or hang.
 * @param {string} path From the site's root.
 */
export function fetchAsset(path) {
  return watch(path, async (signal, progressed) => {
    const { ok, status, body, headers } = await fetch(assetUrl(path), { signal });
    if (!ok || !body) throw Object.assign(new Error(`HTTP ${status}`), { status });
    const reader = body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      progressed();
    }
    return new Response(await new Blob(parts).arrayBuffer(), { headers });
  });
}

/** @type {Map<string, number>} How often each module's download has failed. */
const failures = new Map();

/**
 * Browsers remember a failed `import()` until the page is reloaded, so each new try asks for a new address.
 * @template T
 * @param {() => Promise<T>} load Written as `() => import("./x.js")`, which the bundler and the type checker follow.
 * @param {string} base The caller's `import.meta.url`, if it is not in this folder.
 * @returns {Promise<T>}
 */
export async function loadModule(load, base = import.meta.url) {
  const path = /import\(\s*"(.+?)"/.exec(`${load}`)?.[1];
  if (!path) return load();
  const url = new URL(path, base).href;
  const failed = failures.get(url) ?? 0;
  try {
    return await watch(path, () => (failed ? import(`${url}?try=${failed}`) : load()));
  } catch (error) {
    failures.set(url, failed + 1);
    throw error;
  }
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Resolves once the style sheet applies.
 * @param {string} path From the site's root.
 */
export async function loadStyle(path) {
  if (styles.has(path)) return void (await styles.get(path));
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assetUrl(path) });
  const applied = new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  const loaded = watch(path, () => applied);
  styles.set(path, loaded);
  try {
    await loaded;
  } catch (error) {
    link.remove();
    styles.delete(path);
    throw error;
  }
}

function inForeignFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** The address that shared links start with, or null if the page has none that a friend could open. */
export function publicUrl() {
  const published = meta("public-url").trim();
  if (!published && inForeignFrame()) return null;
  const address = (published || location.href).split(/[?#]/)[0];
  return /^https?:\/\//.test(address) ? address : null;
}
