// Offline use, and getting one whole release after an update.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { codeFolder, expect, inProject, ROOMY } from "./support/game.js";
import {
  editedSite,
  fetchText,
  isInstalled,
  MARK,
  MARKED,
  nextRelease,
  test,
  unpack,
  update,
  useEverything,
} from "./support/sites.js";

const releaseOf = (tab) => tab.$("meta[name=release]").getAttribute("content");
const named = (folder) => codeFolder(folder).replace("app-", "");

async function pressReload(tab, within = tab.$("#notice")) {
  await Promise.all([tab.page.waitForEvent("load"), within.getByRole("button", { name: "Reload" }).click()]);
  await tab.$("html[data-ready]").waitFor();
}

test.describe("on a host that sends no Cache-Control, with no service worker", () => {
  test.beforeEach(({ host }) => void (host.isStock = true));

  test("a cached page stays whole, and one tap brings the next release", async ({ newTab, host }, info) => {
    const tab = await (await newTab(host.url)).open(ROOMY);
    await tab.press("ld");
    host.folder = nextRelease(info.outputPath());
    await tab.open();
    expect([await releaseOf(tab), await tab.moves()]).toEqual([named(), 2]);
    expect(await tab.page.evaluate(fetchText, MARKED[0])).not.toContain(MARK);
    for (const button of ["#hint", "#help"]) {
      await tab.$(button).click();
      await expect(tab.$(button)).not.toHaveAttribute("aria-busy");
      await expect(tab.$("#notice p").last()).toHaveText(/has been updated.* Reload$/);
    }
    await pressReload(tab);
    expect([await releaseOf(tab), await tab.moves()]).toEqual([named(host.folder), 2]);
    for (const path of MARKED) expect(await tab.page.evaluate(fetchText, path)).toContain(MARK);
    await useEverything(tab);
  });

  test("a front page that is sent for a missing file is blamed on the site", async ({ page, host }) => {
    host.fault = { name: /\.wasm/, kind: "front page" };
    await page.goto(host.url);
    await expect(page.locator("#loading")).toContainText("This site did not send");
  });

  for (const release of ["1.0", "1.1"]) {
    test(`one reload takes a player of release ${release} to this one, whole`, async ({ newTab, host }, info) => {
      host.folder = unpack(`tests/data/release-${release}/site.zip`, info.outputPath());
      const tab = await (await newTab(host.url)).open(ROOMY);
      await tab.press("ld");
      host.folder = inProject("dist");
      await tab.reload();
      expect([await releaseOf(tab), await tab.moves()]).toEqual([named(), 2]);
      await useEverything(tab);
    });
  }
});

for (const serviceWorkers of ["allow", "block"]) {
  test.describe(`where the browser would ${serviceWorkers} a service worker`, () => {
    test.use({ serviceWorkers });

    test("a link that only the next release knows is kept, and opens after the update", async ({
      newTab,
      host,
    }, info) => {
      host.isStock = true;
      const tab = await (await newTab(host.url)).open(ROOMY);
      if (serviceWorkers === "allow") await tab.page.waitForFunction(isInstalled);
      const learn = 'history.replaceState(null, "", location.href.replace("mode=ambush", "size=3x7"));';
      host.folder = editedSite(info.outputPath(), { "js/main.js": (text) => learn + text });
      await tab.open("mode=ambush&seed=1");
      await expect(tab.$("#notice")).toContainText("A newer version of the game is ready");
      await pressReload(tab);
      await expect(tab.$("[role=gridcell]")).toHaveCount(21);
      expect(tab.page.url()).toBe(host.url);
    });
  });
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test.beforeEach(({ host }) => void (host.isStock = true));

  async function installed(tab) {
    await tab.open(ROOMY);
    await tab.page.waitForFunction(isInstalled);
    return tab;
  }

  test("after one visit it is installable and all of it works offline", async ({ newTab, host, context }) => {
    const tab = await installed(await newTab(host.url));
    const { errors, data } = await (await context.newCDPSession(tab.page)).send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    host.down = true;
    await useEverything(tab);
  });

  test("it works offline from a host that refuses the manifest and sends Vary: *", async ({ newTab, host }) => {
    Object.assign(host, { fault: { name: /webmanifest/, kind: "missing" }, headers: { vary: "*" } });
    const tab = await installed(await newTab(host.url));
    host.down = true;
    await tab.reload();
    await tab.menu("#settings");
    await expect(tab.dialog).toBeVisible();
  });

  test("when the browser's caches fail, the game loads from the network", async ({ newTab, host }, info) => {
    const failing = `onmessage = ({ data }) => {
      if (data !== "fail") return;
      for (const name of ["match", "keys", "open"]) caches[name] = () => Promise.reject(new Error("Internal error"));
    };`;
    host.folder = editedSite(info.outputPath(), { "sw.js": (text) => text + failing });
    const tab = await installed(await newTab(host.url));
    await tab.page.evaluate(() => navigator.serviceWorker.controller.postMessage("fail"));
    host.log.length = 0;
    await tab.reload();
    expect(host.log.map(({ name }) => name)).toContain("index.html");
  });

  test("an install that the network broke off is finished when it is back", async ({ newTab, host }) => {
    host.fault = { name: /^coach/, kind: "drop" };
    const tab = await (await newTab(host.url)).open(ROOMY);
    await expect.poll(() => host.log.map(({ name }) => name)).toContain("icons/icon-512.png");
    await expect
      .poll(() => tab.page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
      .toBe(true);
    host.fault = null;
    await tab.page.evaluate(() => dispatchEvent(new Event("online")));
    await tab.page.waitForFunction(isInstalled);
  });

  test("an edited site arrives whole by the second load, and an open page keeps its own", async ({
    newTab,
    host,
  }, info) => {
    const old = await installed(await newTab(host.url));
    await old.page.evaluate(() => caches.open("another page's"));
    host.folder = nextRelease(info.outputPath());
    host.log.length = 0;
    expect(await old.page.evaluate(update)).toBe("activated");
    expect(new Set(host.log.map(({ name }) => name))).toEqual(new Set(["sw.js", "index.html", ...MARKED]));
    host.down = true;
    await old.$("#hint").click();
    await old.$("#board[data-hint]").waitFor();
    const next = await (await newTab(host.url)).open();
    for (const path of MARKED) {
      expect(await old.page.evaluate(fetchText, path)).not.toContain(MARK);
      expect(await next.page.evaluate(fetchText, path)).toContain(MARK);
    }
    const releases = () => next.page.evaluate(async () => (await caches.keys()).filter((name) => /^flag/.test(name)));
    expect(await releases()).toHaveLength(2);
    await old.page.close();
    host.down = false;
    await next.reload();
    await expect.poll(releases, "a release that no page runs is dropped").toHaveLength(1);
    expect(await next.page.evaluate(() => caches.keys())).toContain("another page's");
  });

  test("a cache that another page of the origin has emptied is filled again", async ({ newTab, host }) => {
    const tab = await installed(await newTab(host.url));
    const files = () =>
      tab.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
    const all = await files();
    await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await tab.reload();
    await expect.poll(() => tab.page.evaluate(() => caches.keys())).toHaveLength(1);
    await expect.poll(files).toBe(all);
  });

  test("a half-deployed release is not installed", async ({ newTab, host }, info) => {
    const tab = await installed(await newTab(host.url));
    host.folder = nextRelease(info.outputPath());
    cpSync(inProject(`dist/${codeFolder()}/${MARKED[1]}`), join(host.folder, codeFolder(host.folder), MARKED[1]));
    // An install may have failed before it is seen, and is then tried again. One that succeeded would stay.
    await expect.poll(() => tab.page.evaluate(update)).toBe("redundant");
    await tab.reload();
    expect(await tab.page.evaluate(fetchText, MARKED[0])).not.toContain(MARK);
  });

  test("a debug build installs nothing, and removes a worker that was there", async ({ newTab, host }, info) => {
    host.isStock = false;
    const tab = await installed(await newTab(host.url));
    const source = { "sw.js": () => readFileSync(inProject("www/sw.js")) };
    const env = { TRUNK_STAGING_DIR: info.outputPath(), TRUNK_PROFILE: "debug" };
    host.folder = editedSite(info.outputPath(), source, { args: [], env });
    const workers = () => tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
    await tab.reload();
    await expect.poll(workers).toBe(0);
    await tab.page.clock.install();
    await tab.open();
    await tab.page.clock.runFor(60_000);
    await expect(tab.$("link[rel=manifest]")).toHaveCount(0);
    expect(await workers()).toBe(0);
  });
});
