// Copies of the site, as publishers make and change them.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { test as base, inProject } from "./game.js";
import { serve } from "./server.js";

export const test = base.extend({
  /** A host that only this test uses, and that sends no headers of its own. */
  host: async ({ browserName }, use) => {
    const host = await serve(inProject("dist"), { path: `/a/${browserName}/` });
    await use(host);
    host.close();
  },
});

/** Unpacks a zip of the site, and returns its folder. */
export function unpack(zip, folder) {
  for (const [path, content] of Object.entries(unzipSync(readFileSync(inProject(zip))))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(folder, path), content);
  }
  return join(folder, "flag2048");
}

/** Copies dist, changes files by `{ path: (text) => text }`, and finishes the copy as a build does. */
export function editedSite(folder, edits, { args = [folder], env = {} } = {}) {
  cpSync(inProject("dist"), folder, { recursive: true });
  for (const [path, change] of Object.entries(edits)) {
    writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));
  }
  execFileSync(inProject("target/finish_site"), args, { env });
  return folder;
}

export const MARK = "/* next */";
export const MARKED = ["js/main.js", "coach-worker.js"];

/** Another release, which differs by a comment in two files. */
export const nextRelease = (folder) =>
  editedSite(folder, Object.fromEntries(MARKED.map((path) => [path, (text) => text + MARK])));

// These run in a page.

export const isInstalled = () => navigator.serviceWorker.controller?.state === "activated";

export const fetchText = async (path) => (await fetch(path)).text();

/** Looks for a new release, as a browser does on each load, and returns what became of it. */
export async function update() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const next = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(next.state)) await new Promise((done) => (next.onstatechange = done));
  return next.state;
}
