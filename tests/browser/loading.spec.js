// Each way that starting, or a later download, can fail.

import { pathToFileURL } from "node:url";
import { expect, LONE, inProject, ROOMY } from "./support/game.js";
import { serve } from "./support/server.js";
import { editedSite, test } from "./support/sites.js";

/** The page's clock stands still, so a message that shows has waited for no timer. */
async function openFrozen(page, url) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(url, { waitUntil: "commit" });
}

async function expectMessage(page, english, chinese) {
  await expect(page.locator("#loading [lang=en]")).toContainText(english);
  await expect(page.locator("#loading [lang=zh-CN]")).toContainText(chinese);
  await expect(page.locator("#loading [lang=en]")).toBeInViewport();
}

async function expectRetryToWork(page, host) {
  host.fault = null;
  await page.getByRole("button", { name: "Try again · 重试" }).click();
  await expect(page.locator("html[data-ready] .tile").first()).toBeAttached();
  await expect(page.locator("#loading")).toBeHidden();
}

const BROWSERS = [
  ["has no dialogs", () => delete window.HTMLDialogElement, "too old", "太旧"],
  ["has an older JavaScript", () => delete Object.hasOwn, "too old", "太旧"],
  ["has an older WebAssembly", () => (WebAssembly.validate = () => false), "too old", "太旧"],
  ["has WebAssembly turned off", () => delete window.WebAssembly, "turned off", "禁用"],
];
for (const [name, cripple, english, chinese] of BROWSERS) {
  test(`a browser that ${name} is told so at once`, async ({ page, host }) => {
    await page.addInitScript(cripple);
    await openFrozen(page, host.url);
    await expectMessage(page, english, chinese);
  });
}

test("a browser that can't parse the modules is told so at once", async ({ page, host }, info) => {
  host.folder = editedSite(info.outputPath(), { "js/main.js": (text) => `${text} a |> b` });
  await openFrozen(page, host.url);
  await expectMessage(page, "too old", "太旧");
});

test("index.html opened from disk points to the single file at once", async ({ page }) => {
  await openFrozen(page, pathToFileURL(inProject("dist/index.html")).href);
  await expectMessage(page, "flag2048.html", "单文件版");
});

test("without JavaScript the page says that it needs it", async ({ browser, host }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(host.url);
  await expect(page.locator("noscript p")).toBeInViewport();
  expect(await page.locator("noscript p").textContent()).toContain("JavaScript");
  await page.close();
});

test("if no script arrives, with or without the styles, the page still says so", async ({ page, host }) => {
  for (const name of [/\.js/, /\.(js|css)/]) {
    host.fault = { name, kind: "drop" };
    await page.goto(host.url);
    await expect(page.locator("#loading p")).toBeVisible();
    await expect(page.locator("#loading p")).toContainText("connection");
  }
});

const FILES = { module: /js\/main/, wasm: /\.wasm/ };
for (const [what, name] of Object.entries(FILES)) {
  test(`a lost ${what} file blames the connection, and a missing one the site`, async ({ page, host }) => {
    host.fault = { name, kind: "drop" };
    await openFrozen(page, host.url);
    await expectMessage(page, "connection", "网络");
    host.fault = { name, kind: "missing" };
    await page.reload();
    await expectMessage(page, "This site", "网站");
    await expect(page.locator("#loading small")).toContainText(name);
    await expectRetryToWork(page, host);
  });
}

test("a lost style sheet is not left as a bare page", async ({ page, host }) => {
  host.fault = { name: /\.css/, kind: "drop" };
  await openFrozen(page, host.url);
  await expectMessage(page, "connection", "网络");
  await expectRetryToWork(page, host);
});

for (const [name, kind] of [
  [/main\.js/, "hang"],
  [/\.wasm/, "stall"],
]) {
  test(`${name} that never arrives shows the board, a busy sign, and then a retry`, async ({ page, host }) => {
    host.fault = { name, kind };
    await openFrozen(page, host.url);
    await page.locator("#loading:empty").waitFor({ state: "attached" });
    await expect(page.locator("h1")).toBeVisible();
    await expect(page.locator("#loading")).toBeHidden();
    await page.clock.runFor(2000);
    await expect(page.locator("#loading progress")).toBeVisible();
    await page.clock.runFor(20_000);
    await expectMessage(page, "connection", "网络");
    await expectRetryToWork(page, host);
  });
}

test("a host whose policy forbids WebAssembly is named as the cause", async ({ page }) => {
  const host = await serve(inProject("dist"), { headers: { "content-security-policy": "default-src 'self'" } });
  await openFrozen(page, host.url);
  await expectMessage(page, "security policy", "安全策略");
  host.close();
});

test("it starts where 'wasm-unsafe-eval' is unknown, as in Safari 15 and Chrome 96", async ({ newTab, host }) => {
  const tab = await newTab(host.url);
  await tab.page.route(host.url, async (route) => {
    const html = await (await route.fetch()).text();
    expect(html).toContain("'wasm-unsafe-eval'");
    await route.fulfill({ contentType: "text/html", body: html.replace("'wasm-unsafe-eval'", "") });
  });
  await tab.open(ROOMY);
  await tab.press("l");
  expect(await tab.moves()).toBe(1);
});

for (const [name, kind] of [
  [/^js\//, "drop"],
  [/^js\//, "hang"],
  [/^js\/chunk/, "drop"],
  [/^css\//, "drop"],
]) {
  test(`after a ${kind} of ${name}, a dialog names the cause, and one tap recovers`, async ({ newTab, host }) => {
    const tab = await newTab(host.url);
    await tab.page.clock.install();
    await tab.open(ROOMY);
    await tab.press("l");
    host.fault = { name, kind };
    await tab.$("#settings").dispatchEvent("click");
    if (kind === "hang") {
      await expect(tab.$("html")).toHaveAttribute("data-busy");
      await tab.page.clock.runFor(20_000);
    }
    await expect(tab.$("#notice")).toContainText("connection");
    host.fault = null;
    await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button", { name: "Reload" }).click()]);
    await tab.$("html[data-ready] #board[data-moves='1']").waitFor();
    await tab.menu("#settings");
    await expect(tab.dialog).toBeVisible();
    await expect(tab.$("#notice")).toBeEmpty();
  });
}

test("Reload says so when it would lose a game, and a dialog offers it too", async ({ newTab, host }) => {
  const tab = await newTab(host.url);
  await tab.page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: undefined }));
  await tab.open(ROOMY);
  await tab.press("l");
  host.fault = { name: /^qr_bg/, kind: "drop" };
  await tab.menu("#share");
  await expect(tab.dialog.getByRole("status").getByRole("button")).toHaveText("Reload, and lose what is not saved");
});

/** Holds the next load back until the page says so, and then until `act` is done. */
function whileLoading({ page }, act) {
  const hold = async (route) => {
    await page.waitForFunction(() => document.getElementById("loading")?.textContent.includes("Loading"));
    await act();
    await route.continue();
  };
  return page.route("**/js/main.js", hold, { times: 1 });
}

test("a key and a swipe that come while the game loads are played", async ({ tab }) => {
  await whileLoading(tab, () => tab.press("l").then(() => tab.swipe([200, 400], [0, 80])));
  await tab.open(LONE);
  expect([(await tab.state()).board.split("/")[4].split(",")[0], await tab.moves()]).toEqual(["512", 2]);
});

test("keys that come while a game under way loads make one move, and none while its flag is out", async ({ tab }) => {
  const reloadPressing = async (keys) => {
    await whileLoading(tab, () => tab.press(keys));
    await tab.reload();
    return tab.moves();
  };
  await tab.open("board=F1024,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2&escort=on&seed=1");
  await tab.press("l");
  expect(await reloadPressing("rlrl")).toBe(2);
  await expect(tab.$("#guard")).toHaveAttribute("data-value", /\d/);
  expect(await reloadPressing("d")).toBe(2);
});
