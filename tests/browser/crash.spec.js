// The archive: a browser that this test started is killed and started again, and IndexedDB fails.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { expect, ROOMY, storeInstead, Tab, test as base } from "./support/game.js";
import { playHistory } from "../support/history.js";
import { shellOptions } from "../support/programs.js";

/** In the page: keeps a promise for the end of each IndexedDB transaction. */
function watchTransactions() {
  const begin = IDBDatabase.prototype.transaction;
  window.transactions = [];
  IDBDatabase.prototype.transaction = function (...parts) {
    const transaction = begin.apply(this, parts);
    const end = (done) => ["complete", "abort"].forEach((type) => transaction.addEventListener(type, done));
    window.transactions.push(new Promise(end));
    return transaction;
  };
}

/** Lets the page's short timers run out. They fire in order, however busy the machine is. */
const pause = (tab) => tab.page.evaluate(() => new Promise((done) => setTimeout(done, 300)));

/** Makes moves that no timer follows, as when the browser dies straight after the last. */
async function playToTheLast(tab, letters) {
  await tab.page.waitForFunction(() => window.transactions.length);
  await tab.page.evaluate(() => Promise.all(window.transactions));
  await pause(tab);
  await tab.page.evaluate(() => void (window.setTimeout = () => -1));
  await tab.burst(letters);
}

const test = base.extend({
  /** Starts a browser on this test's profile. Its tab has `kill()`. */
  start: async ({ site }, use, info) => {
    const [contexts, tabs] = [[], []];
    await use(async (fragment) => {
      const options = { ...shellOptions, locale: "en-US", serviceWorkers: "block" };
      const context = await chromium.launchPersistentContext(info.outputPath("profile"), options);
      const devtools = await context.browser().newBrowserCDPSession();
      const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
      await context.addInitScript(watchTransactions);
      const tab = new Tab(context.pages()[0], site.url);
      tab.kill = async () => {
        // Only the writes that have begun may end. localStorage takes five seconds to reach the disk.
        await tab.page.evaluate(() => Promise.all(window.transactions));
        const closed = context.waitForEvent("close");
        // The browser has a process group of its own. Its storage process must not outlive it.
        const { id } = processInfo.find(({ type }) => type === "browser");
        process.kill(-execFileSync("ps", ["-o", "pgid=", "-p", `${id}`]), "SIGKILL");
        await closed;
      };
      contexts.push(context);
      tabs.push(tab);
      return tab.open(fragment);
    });
    for (const context of contexts) await context.close();
    expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
  },
});

const expectMoves = (tab, made) => expect.poll(() => tab.moves()).toBeGreaterThanOrEqual(made - 1);

test("a killed browser loses at most one move, time after time", async ({ start }) => {
  let tab = await start(ROOMY);
  await playToTheLast(tab, "ldru".repeat(21) + "l");
  await tab.kill();
  tab = await start();
  await expectMoves(tab, 85);
  await expect(tab.$("#notice")).toBeEmpty();
  await playToTheLast(tab, "drul".repeat(3));
  const made = await tab.moves();
  await tab.kill();
  await expectMoves(await start(), made);
});

test("a killed browser keeps a level's stars, and the moves of the next one", async ({ start }) => {
  let tab = await start("level=big-enough");
  await playToTheLast(tab, "rr");
  await tab.kill();
  tab = await start();
  await expect(tab.$(".award .lit")).toHaveCount(3);
  await tab.link("level=tug-of-war");
  await playToTheLast(tab, "lu".repeat(6));
  await tab.kill();
  tab = await start();
  await expectMoves(tab, 12);
  await tab.menu("#campaign");
  await expect(tab.$("[data-level=big-enough] .lit")).toHaveCount(3);
});

test("a large restore, and the moves after it, outlive a kill", async ({ start }) => {
  const { backup } = await playHistory(3000, { options: (index) => `mode=classic&size=2x2&seed=${index}` });
  let tab = await start(ROOMY);
  await tab.import(backup);
  await expect(tab.dialog.getByRole("status")).toContainText("3,000 games");
  await tab.page.keyboard.press("Escape");
  await playToTheLast(tab, "ldru".repeat(5));
  await tab.kill();
  tab = await start();
  await expectMoves(tab, 20);
  await tab.menu("#games");
  await tab.pick("tab", "stats");
  await tab.dialog.getByRole("combobox").selectOption({ label: "Classic 2×2" });
  await expect(tab.dialog.locator("dl > div", { hasText: "Games" })).toContainText("3,000");
});

test("after a kill a link opens its own game, the lost one is listed, and a deleted one stays deleted", async ({
  start,
}) => {
  let tab = await start("mode=classic&size=6&seed=1");
  await tab.press("ldru");
  await tab.link(ROOMY);
  await tab.press("ldruldru");
  await tab.menu("#games");
  await tab.dialog.locator(".game", { hasText: "6×6" }).getByRole("button", { name: "More" }).click();
  await tab.choose("Delete");
  await pause(tab);
  await tab.kill();
  tab = await start("mode=classic&size=3&seed=2");
  await tab.menu("#games");
  await expect(tab.dialog.locator(".game")).toHaveText([/Classic 8×8.*8\smoves/]);
  expect((await tab.state()).board.split("/")).toHaveLength(3);
});

test("moves after a kill and a clock set back outlast a reload", async ({ start }) => {
  let tab = await start(ROOMY);
  await playToTheLast(tab, "ldru".repeat(5));
  await tab.kill();
  tab = await start();
  await expectMoves(tab, 21);
  await tab.page.clock.setSystemTime(Date.now() - 5 * 3600_000);
  await tab.press("ldru".repeat(3));
  await tab.reload();
  await pause(tab);
  expect(await tab.moves()).toBe(32);
});

const storedGames = async (tab) => Object.keys(await tab.stored()).filter((key) => key.includes(".saved.")).length;

async function finishGames(tab, count) {
  for (let game = 0; game < count; game++) {
    await tab.link(`mode=classic&size=2&seed=${game}`);
    await tab.burst("ldru".repeat(10));
  }
}

const FAULTS = {
  "is missing": () => delete window.indexedDB,
  "never answers": () => (IDBFactory.prototype.open = () => ({})),
  "is full": () => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`games are kept in localStorage if IndexedDB ${name}`, async ({ tab }) => {
    await tab.page.addInitScript(fault);
    await tab.open();
    await finishGames(tab, 3);
    await tab.reload();
    await tab.menu("#games");
    await expect(tab.dialog.locator(".game")).toHaveCount(3);
    await expect(tab.$("#notice p, .warning:visible")).toHaveCount(0);
    expect(await storedGames(tab)).toBe(3);
  });
}

test("an archive that the browser has emptied is reported, with the way to Import", async ({ tab }) => {
  await tab.open();
  await finishGames(tab, 3);
  await expect.poll(() => storedGames(tab)).toBeLessThan(3);
  await storeInstead(tab, await tab.stored());
  await tab.open();
  await expect(tab.$("#notice")).toContainText("erased your older games");
  await tab.$("#notice").getByRole("button", { name: "Import" }).click();
  await expect(tab.dialog).toContainText("Download a backup");
});

test("a lost connection is opened again, and My games says when it can't be", async ({ tab }) => {
  await tab.page.addInitScript(() => {
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...parts) {
      window.database = this;
      if (sessionStorage.isDown) this.close();
      return begin.apply(this, parts);
    };
  });
  await tab.open();
  await tab.page.waitForFunction(() => window.database);
  await tab.page.evaluate(() => window.database.close());
  await finishGames(tab, 3);
  await expect.poll(() => storedGames(tab)).toBeLessThan(3);

  await tab.page.evaluate(() => (sessionStorage.isDown = true));
  await tab.menu("#games");
  await expect(tab.dialog.locator(".warning:visible")).toContainText("older games");
  await tab.page.keyboard.press("Escape");
  await tab.page.evaluate(() => sessionStorage.clear());
  await tab.menu("#games");
  await expect(tab.dialog.locator(".game")).toHaveCount(3);
});
