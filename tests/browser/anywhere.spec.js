// The size of the first load, offline use, updates, publishing and the packages.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, inProject, ROOMY } from "./support/game.js";
import { serve } from "./support/server.js";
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
} from "./support/sites.js";

const gzipped = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(inProject(`dist/${path}`))).length, 0);

/** Plays, reloads, and uses the coach and each dialog of the main screen. */
async function useEverything(tab) {
  await tab.open(ROOMY);
  await tab.press("ldru");
  await tab.reload();
  expect(await tab.moves()).toBe(4);
  await tab.$("#hint").click();
  await tab.$("#board[data-hint]").waitFor();
  for (const id of ["games", "settings", "daily", "share"]) {
    await tab.$(`#${id}`).press("Enter");
    await expect(tab.dialog).toBeVisible();
    await expect(tab.$("html")).not.toHaveAttribute("data-busy");
    await expect(tab.$("dialog .message.error")).toHaveCount(0);
    await tab.page.keyboard.press("Escape");
    await expect(tab.dialog).toBeHidden();
  }
  await expect(tab.$("#notice")).toBeEmpty();
}

async function challengeLink(page) {
  await page.locator("html[data-ready] #share").click();
  return page.locator("#challenge-link").inputValue();
}

for (const language of readdirSync(inProject("www/locales")).map((file) => file.replace(".json", ""))) {
  test(`the first tile in ${language} needs at most 144,000 bytes, asked for at once`, async ({ newTab, host }) => {
    const tab = await newTab(host.url);
    await tab.prefer({ language });
    // With main.js held back, whatever is asked for did not wait for a module to name it.
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await tab.page.route("**/main.js", (route) => held.then(() => route.continue()));
    await tab.page.goto(host.url, { waitUntil: "commit" });
    const names = () => host.log.map(({ name }) => name);
    await expect.poll(names).toContain(`locales/${language}.json`);
    await expect.poll(() => names().some((name) => name.startsWith("js/chunk"))).toBe(true);
    await expect.poll(names).toEqual(expect.arrayContaining(["flag2048.js", "flag2048_bg.wasm"]));
    const first = [...names(), "js/main.js"];

    // Nothing more is needed.
    host.fault = { name: /^(?!js\/main\.js)/, kind: "hang" };
    release();
    await expect(tab.$("html[data-ready] .tile").first()).toBeVisible();
    await expect(tab.$("html")).toHaveAttribute("lang", language);
    const urls = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(urls.filter((url) => !url.startsWith(host.url))).toEqual([]);
    expect(gzipped(first)).toBeLessThanOrEqual(144_000);
  });
}

test("the coach needs at most 500,000 bytes", () => {
  const files = readdirSync(inProject("dist")).filter((name) => /^coach(?!.*\.d\.ts)/.test(name));
  expect(files).toContain("coach_bg.wasm");
  expect(gzipped(files)).toBeLessThanOrEqual(500_000);
});

test("the zip plays from a static host", async ({ newTab, host }, info) => {
  host.folder = unpack("packages/flag2048.zip", info.outputPath());
  await useEverything(await newTab(host.url));
});

test("the site plays as Trunk leaves it, with nothing bundled", async ({ newTab, host }) => {
  host.folder = inProject("target/unbundled");
  await useEverything(await newTab(host.url));
  expect(host.log.map(({ name }) => name)).toContain("js/session.js");
});

test("the single file plays from a double-click, and shares no path", async ({ newTab }, info) => {
  const file = info.outputPath("我的 game.html");
  cpSync(inProject("packages/flag2048.html"), file);
  const tab = await newTab(pathToFileURL(file).href);
  const fetched = new Set();
  tab.page.on("request", (request) => /^(data|blob):/.test(request.url()) || fetched.add(request.url()));
  await useEverything(tab);
  expect([...fetched]).toEqual([tab.url]);
  expect(await challengeLink(tab.page)).not.toContain("file:");
});

test.describe("the public address", () => {
  const PUBLIC = "https://games.example/2048/";
  const setAddress = (html) => html.replace(/("public-url" content=")"/, `$1${PUBLIC}"`);

  test("is the page's own without its query, unless another site frames it", async ({ page, host }, info) => {
    await page.goto(`${host.url}?from=chat&key=1`);
    expect((await challengeLink(page)).split("#")[0]).toBe(host.url);
    writeFileSync(info.outputPath("index.html"), `<iframe src="${host.url}" width="370" height="800"></iframe>`);
    const other = await serve(info.outputPath());
    await page.goto(other.url);
    expect(await challengeLink(page.frameLocator("iframe"))).not.toContain(host.url);
    other.close();
  });

  test("is the publisher's one setting, for links and for Open Graph", async ({ page, host }, info) => {
    host.folder = editedSite(info.outputPath(), { "index.html": setAddress }, { env: { PUBLIC_URL: host.url } });
    await page.goto(host.url);
    expect((await challengeLink(page)).split("#")[0]).toBe(PUBLIC);
    await expect(page.locator("meta[property='og:url']")).toHaveAttribute("content", PUBLIC);
    const image = await page.locator("meta[property='og:image']").getAttribute("content");
    expect((await page.request.get(image.replace(PUBLIC, host.url))).headers()["content-type"]).toBe("image/png");
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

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
    expect(await next.page.evaluate(() => caches.keys())).toContain("another page's");
  });

  test("a half-deployed release is not installed", async ({ newTab, host }, info) => {
    const tab = await installed(await newTab(host.url));
    host.folder = nextRelease(info.outputPath());
    cpSync(inProject(`dist/${MARKED[1]}`), join(host.folder, MARKED[1]));
    expect(await tab.page.evaluate(update)).toBe("redundant");
    await tab.reload();
    expect(await tab.page.evaluate(fetchText, MARKED[0])).not.toContain(MARK);
  });

  test("a debug build installs nothing, and removes a worker that was there", async ({ newTab, host }, info) => {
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
