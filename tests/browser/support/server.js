// A static host on loopback, as plain as the ones that the site must work from.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Each file that has been served, and its gzipped bytes. */
const packed = new Map();
const MONTH = 30 * 24 * 3600_000;

/**
 * Serves a folder under a path, with or without its last slash, gzipped.
 * `site.folder` may be changed, as a deploy would change it,
 * and `site.down` makes every request fail. `site.log` lists each answer's path and size.
 * `site.fault = { name: /pattern/, kind }` spoils some answers: "drop", "hang", "stall" halfway, "missing",
 * or "front page".
 * Those two name a file without the release's folder.
 *
 * With `site.isStock` it answers as nginx and Apache do when nothing is set: no Cache-Control, and a date from
 * which a browser takes the file to be good for days.
 */
export async function serve(folder, { path = "/", headers = {} } = {}) {
  const site = { folder, down: false, fault: null, isStock: false, headers, log: [] };
  const server = createServer(async (request, response) => {
    if (site.down) return request.socket.destroy();
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const address = pathname.slice(path.length) || "index.html";
    const name = address.replace(/^app-\w+\//, "");
    const fault = site.fault?.name.test(name) && site.fault.kind;
    const file = join(site.folder, fault === "front page" ? "index.html" : address);
    if (fault === "drop") return request.socket.destroy();
    if (fault === "hang") return;
    const content = fault !== "missing" && `${pathname}/`.startsWith(path) && (await readFile(file).catch(() => false));
    if (!content) return response.writeHead(404).end();
    if (!packed.get(file)?.content.equals(content)) packed.set(file, { content, body: gzipSync(content) });
    const { body } = packed.get(file);
    site.log.push({ name, address, bytes: body.length });
    const type = TYPES[extname(file)] ?? "text/plain";
    response.writeHead(200, {
      "content-type": type,
      "content-encoding": "gzip",
      ...(site.isStock
        ? { "last-modified": new Date(Date.now() - MONTH).toUTCString() }
        : { "cache-control": "no-cache" }),
      ...site.headers,
    });
    if (fault === "stall") response.write(body.subarray(0, body.length / 2));
    else response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${path}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
