// The size of the first load, offline use, updates, and the packages.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { test as base, expect, inProject, ROOMY } from "./support/game.js";
import { serve } from "./support/server.js";

const test = base.extend({
  /** A folder outside the checkout, and a host of its own. */
  away: async ({ browserName }, use) => {
    const folder = mkdtempSync(join(tmpdir(), `flag2048-${browserName}-`));
    const site = await serve(inProject("dist"), { path: "/a/b/" });
    await use({ folder, site });
    site.close();
    rmSync(folder, { recursive: true });
  },
});

/** Plays, reloads, and uses each part that loads later. */
async function useEverything(tab) {
  await tab.open(ROOMY);
  await tab.press("ldru");
  await tab.reload();
  expect(await tab.moves()).toBe(4);
  await tab.$("#hint").click();
  await tab.$("#board[data-hint]").waitFor();
  await tab.$("#games").click();
  await expect(tab.dialog.locator(".card").first()).toHaveCSS("border-top-width", "1px");
  await tab.choose("Close");
}

for (const language of ["en", "zh-CN"]) {
  test(`the first tile in ${language} needs at most 64,000 bytes, all from this site`, async ({ newTab, away }) => {
    const tab = await newTab(away.site.url);
    await tab.prefer({ language });
    await tab.page.clock.install();
    await tab.page.clock.pauseAt(Date.now() + 60_000);
    await tab.open();
    await expect(tab.$(".tile").first()).toBeVisible();
    const bytes = away.site.log.reduce((sum, { bytes }) => sum + bytes, 0);
    expect(bytes).toBeLessThanOrEqual(64_000);
    expect(away.site.log.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(1);
    const names = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(names.filter((name) => !name.startsWith(away.site.url))).toEqual([]);
  });
}

test("the coach needs at most 40,000 bytes", () => {
  const sizes = ["coach.js", "coach_bg.wasm", "coach-worker.js"].map((name) => gzipSync(readFileSync(inProject(`dist/${name}`))).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(40_000);
});

test("the zip plays from a static host", async ({ newTab, away }) => {
  for (const [path, content] of Object.entries(unzipSync(readFileSync(inProject("packages/flag2048.zip"))))) {
    mkdirSync(dirname(join(away.folder, path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(away.folder, path), content);
  }
  away.site.folder = join(away.folder, "flag2048");
  await useEverything(await newTab(away.site.url));
});

test("the single file plays from a double-click, coach and all", async ({ newTab, away }) => {
  const file = join(away.folder, "我的 game.html");
  cpSync(inProject("packages/flag2048.html"), file);
  const tab = await newTab(pathToFileURL(file).href);
  const fetched = new Set();
  tab.page.on("request", (request) => request.url().startsWith("data:") || fetched.add(request.url()));
  await useEverything(tab);
  expect([...fetched]).toEqual([tab.url]);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const controlled = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const fetchText = (tab, path) => tab.page.evaluate(async (path) => (await fetch(path)).text(), path);
  const MARKED = ["js/start.js", "js/later/games.js"];

  /** A copy of the site with changed scripts, stamped by the build's own tool. */
  function nextRelease(folder) {
    cpSync(inProject("dist"), folder, { recursive: true });
    const edit = (path, change) => writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));
    for (const path of MARKED) edit(path, (text) => `${text}// next\n`);
    edit("index.html", (text) => text.replace(/(name="release" content=")\w+/, "$1served"));
    cpSync(inProject("www/sw.js"), join(folder, "sw.js"));
    rmSync(join(folder, "lang"), { recursive: true });
    cpSync(inProject("www/lang"), join(folder, "lang"), { recursive: true });
    execFileSync(inProject("target/finish_site"), { env: { TRUNK_STAGING_DIR: folder } });
    return folder;
  }

  /** Looks for a new release, as a browser does on each load, and returns what became of it. */
  const update = (tab) => tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state)) await new Promise((changed) => (next.onstatechange = changed));
    return next.state;
  });

  test("after one visit it is installable and works offline, the coach too once used", async ({ newTab, away, context }) => {
    const tab = await (await newTab(away.site.url)).open();
    await controlled(tab);
    const { errors, data } = await (await context.newCDPSession(tab.page)).send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    expect(away.site.log.filter(({ name }) => name.startsWith("coach"))).toEqual([]);
    await tab.$("#hint").click();
    await tab.$("#board[data-hint]").waitFor();
    away.site.down = true;
    await useEverything(tab);
  });

  test("a new release arrives whole by the second load, and an open page keeps its own", async ({ newTab, away }) => {
    const old = await (await newTab(away.site.url)).open();
    await controlled(old);
    await old.page.evaluate(() => caches.open("another page's"));
    away.site.folder = nextRelease(away.folder);
    expect(await update(old)).toBe("activated");
    away.site.down = true;
    const next = await (await newTab(away.site.url)).open();
    for (const path of MARKED) {
      expect(await fetchText(old, path)).not.toContain("// next");
      expect(await fetchText(next, path)).toContain("// next");
    }
    expect(await next.page.evaluate(() => caches.keys())).toContain("another page's");
  });

  test("a half-deployed release is not installed", async ({ newTab, away }) => {
    const tab = await (await newTab(away.site.url)).open();
    await controlled(tab);
    away.site.folder = nextRelease(away.folder);
    cpSync(inProject(`dist/${MARKED[1]}`), join(away.folder, MARKED[1]));
    expect(await update(tab)).toBe("redundant");
    await tab.reload();
    expect(await fetchText(tab, MARKED[0])).not.toContain("// next");
  });
});
