// Copies of the site, as publishers make and change them.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { codeFolder, expect, inProject, ROOMY, test as base } from "./game.js";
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
    const file = [join(folder, codeFolder(), path), join(folder, path)].find(existsSync);
    writeFileSync(file, change(readFileSync(file, "utf8")));
  }
  execFileSync(inProject("target/finish_site"), args, { env });
  return folder;
}

export const MARK = "/* next */";
export const MARKED = ["js/main.js", "coach-worker.js"];

/** Another release, which differs by a comment in two files. */
export const nextRelease = (folder) =>
  editedSite(folder, Object.fromEntries(MARKED.map((path) => [path, (text) => text + MARK])));

/** Plays, reloads, and uses the coach and each dialog of the main screen. */
export async function useEverything(tab) {
  await tab.open(ROOMY);
  await tab.press("ldru");
  await tab.reload();
  expect(await tab.moves()).toBe(4);
  await tab.$("#hint").click();
  await tab.$("#board[data-hint]").waitFor();
  for (const id of ["campaign", "games", "settings", "daily", "share"]) {
    await tab.$(`#${id}`).press("Enter");
    await expect(tab.dialog).toBeVisible();
    await expect(tab.$("html")).not.toHaveAttribute("data-busy");
    await expect(tab.$("dialog .message.error")).toHaveCount(0);
    await tab.page.keyboard.press("Escape");
    await expect(tab.dialog).toBeHidden();
  }
  for (const id of ["daily-2026-01-01", "drill-1"]) {
    await tab.link(`level=${id}`);
    await expect(tab.$("#par")).toHaveAttribute("data-for", id);
  }
  await tab.$("#leave-level").click();
  await expect(tab.$("#board")).toHaveAttribute("data-moves", "4");
  await expect(tab.$("#notice")).toBeEmpty();
}

// These run in a page.

export const isInstalled = () => navigator.serviceWorker.controller?.state === "activated";

/** A file of the release that the page runs. */
export const fetchText = async (path) =>
  (await fetch(new URL(`../${path}`, document.querySelector("script[type=module]").src))).text();

/** Looks for a new release, as a browser does on each load, and returns what became of it. */
export async function update() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const next = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(next.state)) await new Promise((done) => (next.onstatechange = done));
  return next.state;
}
