// The whole game as one HTML file, which plays from a double-click.

import { extname } from "node:path";

/** @type {Record<string, string>} The kinds of file that the page downloads. */
const TYPES = {
  ".css": "text/css;charset=utf-8",
  ".js": "text/javascript;charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/**
 * @param {string} path
 * @param {string | Buffer} content
 */
const dataUrl = (path, content) => `data:${TYPES[extname(path)]};base64,${Buffer.from(content).toString("base64")}`;

/**
 * Fails the build if the text has changed so that the part is not there.
 * @param {string} text
 * @param {RegExp} part
 * @param {(match: string, group: string) => string} replacement
 */
function swap(text, part, replacement) {
  if (!text.match(part)) throw new Error(`The single file can't be made: nothing matches ${part}`);
  return text.replace(part, replacement);
}

/**
 * @param {Record<string, Buffer>} site The finished site's files, by path.
 * @param {string} folder The release's folder.
 * @param {string} script The page's modules, bundled whole.
 */
export function singleFile(site, folder, script) {
  const inFolder = Object.entries(site).filter(([path]) => path.startsWith(`${folder}/`));
  const app = Object.fromEntries(inFolder.map(([path, content]) => [path.slice(folder.length + 1), content]));
  const worker = swap(`${app["coach-worker.js"]}`, /importScripts\("(.+?)"\);/, (_, path) => `${app[path]}`);
  const downloads = Object.entries(app).filter(([path]) => /\.(wasm|json|css|txt)$/.test(path));
  // www/js/assets.js looks for these.
  const held = [...downloads, /** @type {const} */ (["coach-worker.js", worker])].map(
    ([path, content]) => `<meta name="file:${path}" content="${dataUrl(path, content)}">\n`,
  );

  let html = `${site["index.html"]}`;
  html = swap(html, /<meta (http-equiv="Content-Security-Policy"|name="release")[^>]*>/g, () => "");
  html = swap(html, /<link rel="preload"[^>]*>|<script[^>]*><\/script>/g, () => "");
  html = swap(html, /<link rel="stylesheet" href="(.+?)"[^>]*>/g, (_, path) => `<style>${site[path]}</style>`);
  html = swap(html, /icons\/icon\.svg/g, (path) => dataUrl(path, site[path]));
  html = swap(html, /<\/head>/, (end) => held.join("") + end);
  // A module waits for the end of the page, so boot.js still runs first.
  const scripts = `<script type="module">${script}</script>\n<div id="boot"><script>${app["boot.js"]}</script></div>`;
  html = swap(html, /<div id="boot">[^]*?<\/div>/, () => scripts);
  const notices = `<!--\n${`${site["licences.txt"]}`.replaceAll("--", "- ")}-->\n`;
  return swap(html, /<\/body>/, (end) => notices + end);
}
