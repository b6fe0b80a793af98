// Packs dist/ as a zip, and as one HTML file that plays with no server.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";

const site = Object.fromEntries(
  readdirSync("dist", { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(`dist/${path}`).isFile())
    .sort()
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(`dist/${path}`)]),
);

/**
 * One of the page's scripts with all that it imports, the modules' glue from dist/ included.
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {string} [assets] The text that replaces `www/js/assets.js`.
 */
async function bundle(entry, format, assets) {
  /** @type {import("esbuild").Plugin} */
  const plugin = {
    name: "site",
    setup(builder) {
      builder.onResolve({ filter: /\/(flag2048|flag2048-full)\.js$/ }, ({ path }) => ({ path: resolve("dist", path.replace(/.*\//, "")) }));
      builder.onResolve({ filter: /\/coach\.js$/ }, ({ importer }) => (importer.endsWith("coach-worker.js") ? { path: resolve("dist/coach.js") } : null));
      builder.onLoad({ filter: /assets\.js$/ }, () => ({ contents: assets }));
    },
  };
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, minify: true, format, write: false, plugins: [plugin] });
  return outputFiles[0].text;
}

/**
 * @param {string} type
 * @param {string | Buffer} content
 */
const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;

/**
 * @param {string} html
 * @param {RegExp} part
 * @param {string} replacement
 */
function swap(html, part, replacement) {
  if (!html.match(part)) throw new Error(`dist/index.html has no ${part}`);
  return html.replace(part, () => replacement);
}

async function singleFile() {
  /** @type {Record<string, string>} */
  const urls = {
    "css/later.css": dataUrl("text/css", site["css/later.css"]),
    "coach-worker.js": dataUrl("text/javascript", await bundle("www/coach-worker.js", "esm")),
  };
  for (const [path, content] of Object.entries(site)) {
    if (/\.(wasm|txt)$/.test(path)) urls[path] = dataUrl(path.endsWith(".wasm") ? "application/wasm" : "text/plain", content);
  }
  const assets = `const URLS = ${JSON.stringify(urls)};
    export const assetUrl = (path) => URLS[path];
    export const fetchAsset = (path) => fetch(URLS[path]);`;
  const script = await bundle("www/js/start.js", "esm", assets);

  let html = site["index.html"].toString();
  html = swap(html, /<meta http-equiv="Content-Security-Policy"[^>]*>|<link rel="(module)?preload"[^>]*>/g, "");
  html = swap(html, /name="release" content="\w+"/, 'name="release" content=""');
  html = swap(html, /icons\/icon\.svg/, dataUrl("image/svg+xml", site["icons/icon.svg"]));
  html = swap(html, /<link rel="stylesheet"[^>]*>/, `<style>${site["css/page.css"]}</style>`);
  return swap(html, /<script[^>]*><\/script>/, `<script type="module">${script}</script>`);
}

mkdirSync("packages", { recursive: true });
writeFileSync("packages/flag2048.zip", zipSync({ flag2048: site }, { level: 9 }));
writeFileSync("packages/flag2048.html", await singleFile());
console.log("Wrote packages/flag2048.zip and packages/flag2048.html");
