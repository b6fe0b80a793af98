// Downloading the release's files. Whatever does not arrive fails with `{ kind: "load-failed" }`.

/** Milliseconds that a host has to answer. */
const PATIENCE = 15_000;

/** How many downloads are under way. A page that shows this sets `onChange`. */
export const downloads = { count: 0, onChange() {} };

/**
 * The single-file build holds each file as a `data:` address in a meta element.
 * @param {string} path From the release's folder.
 */
export const assetUrl = (path) =>
  document.querySelector(`meta[name="file:${path}"]`)?.getAttribute("content") ??
  new URL(`../${path}`, import.meta.url).href;

/** @type {<T>(answer: Promise<T>) => Promise<T>} */
const inTime = (answer) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE);
    answer.then(resolve, reject).then(() => clearTimeout(timer));
  });

/** @type {<T>(path: string, arrival: Promise<T>) => Promise<T>} */
async function download(path, arrival) {
  downloads.count++;
  downloads.onChange();
  try {
    return await arrival;
  } catch (cause) {
    throw Object.assign(new Error(`Could not load ${path}`), { kind: "load-failed", details: { path }, cause });
  } finally {
    downloads.count--;
    downloads.onChange();
  }
}

/** @param {Response} response */
async function whole(response) {
  // Some hosts answer for a missing file with their front page.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw response;
  return new Response(await response.arrayBuffer(), response);
}

/** @param {string} path The whole file has arrived when this resolves, so reading it can't fail. */
export const fetchAsset = (path) => download(path, inTime(fetch(assetUrl(path))).then(whole));

/** @type {Map<string, Promise<any>>} */
const shared = new Map();

/** @type {<T>(name: string, load: () => Promise<T>) => Promise<T>} One that fails is tried again when next asked for. */
export function once(name, load) {
  const loading = shared.get(name) ?? load();
  shared.set(name, loading);
  loading.catch(() => shared.delete(name));
  return loading;
}

/** @param {string} path It is fetched once, unless that fails. */
export const fetchText = (path) => once(path, () => fetchAsset(path).then((response) => response.text()));

/** @type {<T>(imported: Promise<T>) => Promise<T>} */
export const loadModule = (imported) => download("a script", inTime(imported));

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} path Resolves once the style sheet applies to the page. */
export async function loadStyle(path) {
  if (!styles.has(path)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assetUrl(path) });
    const applied = new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
    styles.set(path, download(path, inTime(applied)));
    applied.catch(() => styles.delete(path));
  }
  await styles.get(path);
}
