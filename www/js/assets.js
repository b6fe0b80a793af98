// Where the site's files come from, and the address that the site is shared by.
//
// Every download here has a time limit, and fails with `{ kind: "load-failed" }`, or "outdated" if the site
// has moved on to another release. While one is under way, <html> has `data-busy`.

/** Milliseconds of silence after which a download counts as failed. */
const PATIENCE = 15_000;
/** Milliseconds that a failure waits to learn its cause. */
const DIAGNOSIS = 2000;

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

/** The name of the release that this page runs. Only a site that is built for publishing has one. */
export const RELEASE = meta("release");

/**
 * The single-file build holds each file as a `data:` address in a meta element.
 * @param {string} path From the release's folder.
 */
export const assetUrl = (path) => meta(`file:${path}`) || new URL(`../${path}`, import.meta.url).href;

/** Whether the host now has another release. The worker's script names it, and no cache keeps that. */
export async function isOutdated() {
  const worker = RELEASE && (await fetch("sw.js", { cache: "no-store" }).catch(() => undefined));
  const named = worker && /RELEASE = "(\w+)"/.exec(await worker.text().catch(() => ""));
  return !!named && named[1] !== RELEASE;
}

/**
 * An update takes the files of this release off the host, and then that is why they fail to load.
 * @template {Error} T
 * @param {T} error
 */
export async function blameUpdate(error) {
  const timeUp = new Promise((resolve) => setTimeout(resolve, DIAGNOSIS));
  return (await Promise.race([isOutdated(), timeUp])) ? Object.assign(error, { kind: "outdated" }) : error;
}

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
    const error = new Error(`Could not load ${path}`);
    throw await blameUpdate(Object.assign(error, { kind: "load-failed", details: { path }, cause }));
  } finally {
    clearTimeout(timer);
    document.documentElement.toggleAttribute("data-busy", --downloads > 0);
  }
}

/**
 * The whole file has arrived when this resolves, so reading the response can't fail or hang.
 * @param {string} path From the release's folder.
 */
export function fetchAsset(path) {
  return watch(path, async (signal, progressed) => {
    const { ok, status, body, headers } = await fetch(assetUrl(path), { signal });
    if (!ok || !body) throw Object.assign(new Error(`HTTP ${status}`), { status });
    // Some hosts answer for a missing file with their front page.
    if (headers.get("content-type")?.includes("html")) throw Object.assign(new Error("HTML"), { status: "text/html" });
    const reader = body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      progressed();
    }
    return new Response(await new Blob(parts).arrayBuffer(), { headers });
  });
}

/**
 * A browser may remember a failed `import()` until the page is reloaded, which the failure's notice offers.
 * @template T
 * @param {Promise<T>} imported
 */
export const loadModule = (imported) => watch("a script", () => imported);

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Resolves once the style sheet applies.
 * @param {string} path From the release's folder.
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
