// The size of the first load, publishing and the packages.

import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { codeFolder, expect, gzipped, inProject } from "./support/game.js";
import { serve } from "./support/server.js";
import { editedSite, test, unpack, useEverything } from "./support/sites.js";

/** Each 10,000 more would delay the first tile by 5% of the original's time. */
const ALARM = 147_000;

async function challengeLink(page) {
  await page.locator("html[data-ready] #share").dispatchEvent("click");
  return page.locator("#challenge-link").inputValue();
}

for (const language of readdirSync(inProject("www/locales/more")).map((file) => file.replace(".json", ""))) {
  test(`the first tile in ${language} needs at most ${ALARM} bytes, asked for at once`, async ({ newTab, host }) => {
    const tab = await newTab(host.url);
    await tab.prefer({ language });
    // With main.js held back, whatever is asked for did not wait for a module to name it.
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await tab.page.route("**/main.js", (route) => held.then(() => route.continue()));
    await tab.page.goto(host.url, { waitUntil: "commit" });
    const names = () => host.log.map(({ name }) => name);
    await expect.poll(names).toContain("boot.js");
    await expect.poll(names).toContain("css/first.css");
    await expect.poll(names).toContain("play_bg.wasm");
    const first = [...host.log.map(({ address }) => address), `${codeFolder()}/js/main.js`];

    // Nothing more is needed.
    host.fault = { name: /^(?!js\/main\.js)/, kind: "hang" };
    release();
    await expect(tab.$("html[data-ready] .tile").first()).toBeVisible();
    await expect(tab.$("html")).toHaveAttribute("lang", language);
    const urls = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(urls.filter((url) => !url.startsWith(host.url))).toEqual([]);
    expect(gzipped(first)).toBeLessThanOrEqual(ALARM);
  });
}

test("the zip plays from a static host", async ({ newTab, host }, info) => {
  host.folder = unpack("packages/flag2048.zip", info.outputPath());
  await useEverything(await newTab(host.url));
});

test("the site plays as Trunk leaves it, with nothing bundled", async ({ newTab, host }) => {
  host.folder = inProject("target/unbundled");
  await useEverything(await newTab(host.url));
  expect(host.log.map(({ name }) => name)).toContain("js/session.js");
});

test("a host that serves /game for /game/ gives the game, with its link", async ({ newTab, host }) => {
  for (const folder of ["dist", "target/unbundled"]) {
    host.folder = inProject(folder);
    const tab = await (await newTab(`${host.url.slice(0, -1)}?from=chat`)).open("mode=classic&size=2x7");
    await expect(tab.$("#board [role=gridcell]")).toHaveCount(14);
    await expect(tab.$("#loading")).toBeHidden();
    await expect(tab.$("#board")).toBeInViewport({ ratio: 1 });
    expect((await challengeLink(tab.page)).split("#")[0]).toBe(host.url);
  }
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
