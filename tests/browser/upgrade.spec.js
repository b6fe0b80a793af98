// A browser that has a release installed and in use, and then gets this build.

import { isDeepStrictEqual } from "node:util";
import { expect, inProject, ROOMY } from "./support/game.js";
import { finishedLine } from "../support/lines.js";
import { isInstalled, test, unpack, update } from "./support/sites.js";

test.use({ serviceWorkers: "allow" });

/** An open tab of an earlier release can't read what this one stores. It must say so, and write nothing. */
async function leavesTheGameAlone(old, next) {
  await next.press("rl");
  const played = await next.state();
  await expect.poll(async () => isDeepStrictEqual(await old.stored(), await next.stored())).toBe(true);
  await old.press("rl");
  await expect(old.$("#notice")).toContainText("newer");
  await expect(old.$("#notice")).not.toContainText(/damaged|aside/);
  await next.reload();
  await expect(next.$("#notice")).toBeEmpty();
  expect(await next.state()).toEqual(played);
}

test("release 1.0 updates to this one with its games, and its open tab sees a newer format", async ({
  newTab,
  host,
}, info) => {
  host.folder = unpack("tests/data/release-1.0/site.zip", info.outputPath());
  const old = await (await newTab(host.url)).open(ROOMY);
  await old.page.waitForFunction(isInstalled);
  await old.press("ldruldru");
  const played = await old.state();

  host.folder = inProject("dist");
  expect(await old.page.evaluate(update)).toBe("activated");
  host.down = true;

  const next = await (await newTab(host.url)).open();
  expect(await next.state()).toEqual(played);
  await leavesTheGameAlone(old, next);
});

async function withReleaseInstalled(newTab, host, info) {
  host.isStock = true;
  host.folder = unpack("tests/data/release-1.1/site.zip", info.outputPath());
  const old = await (await newTab(host.url)).open(ROOMY);
  await old.page.waitForFunction(isInstalled);
  return old;
}

/** What My games and the daily say. */
async function keepings(tab) {
  await tab.$("#games").dispatchEvent("click");
  await tab.dialog.locator(".game").first().waitFor();
  const games = await tab.dialog.locator(".game").evaluateAll((rows) => rows.map(({ dataset }) => dataset.id));
  await tab.page.keyboard.press("Escape");
  await tab.$("#daily").click();
  const streak = await tab.$("#streak").getAttribute("data-value");
  await tab.page.keyboard.press("Escape");
  return { games, streak };
}

test("release 1.1 updates to this one with its games, days and links, and its open tab sees a newer format", async ({
  newTab,
  host,
}, info) => {
  const old = await withReleaseInstalled(newTab, host, info);
  await old.press("ldru");
  const daily = `mode=siege&seed=daily-${new Date().toLocaleDateString("sv")}`;
  await old.link(daily);
  await old.burst((await finishedLine(daily)).line);
  await old.link("mode=flag&escort=on&seed=7&beat=300&end");
  await old.press("rl");
  const [played, kept] = [await old.state(), await keepings(old)];
  expect([kept.games.length, kept.streak]).toEqual([3, "1"]);

  host.folder = inProject("dist");
  expect(await old.page.evaluate(update)).toBe("activated");
  host.down = true;

  const next = await (await newTab(host.url)).open();
  await expect(next.$("script[type=module][src^=app-]")).toBeAttached();
  expect([await next.state(), await keepings(next)]).toEqual([played, kept]);
  await expect(next.$("#challenge")).toHaveAttribute("data-value", "300");
  await leavesTheGameAlone(old, next);

  // A friend who has yet to update can open what this release shares, with its mark of help.
  await next.$("#undo").click();
  await next.menu("#share");
  const link = await next.$("#position-link").inputValue();
  const challenge = await next.$("#challenge-link").inputValue();
  expect(challenge).toContain("&assisted=on&");
  await old.link(challenge.split("#")[1]);
  await expect(old.$("#challenge")).toHaveAttribute("data-value", /beat=(\d+)/.exec(challenge)[1]);
  await expect(old.$("#notice")).not.toContainText("assisted");
  await old.link(link.split("#")[1]);
  expect([(await old.state()).board, await old.moves()]).toEqual([(await next.state()).board, 0]);
  await expect(old.$("#notice")).not.toContainText("link");
});

test("moves that only release 1.1's log holds are migrated, and then the log goes", async ({ newTab, host }, info) => {
  const tab = await withReleaseInstalled(newTab, host, info);
  const stamp = async () => (await tab.stored())["flag2048.stamp.journal"];
  await tab.press("ld");
  await expect.poll(stamp).toBeTruthy();
  const disk = await tab.stored();
  await tab.press("ruldru");
  const played = await tab.state();
  host.folder = inProject("dist");
  expect(await tab.page.evaluate(update)).toBe("activated");
  await tab.page.goto(`${host.url}icons/icon.svg`);
  await tab.page.evaluate((disk) => void Object.assign(localStorage, disk), disk);

  await tab.open();
  expect(await tab.state()).toEqual(played);
  await expect.poll(async () => `${Object.keys(await tab.stored())}`).not.toMatch(/\.(head|page)\./);
  await tab.reload();
  const databases = () => tab.page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await expect.poll(databases).toEqual(["flag2048.archive"]);
  expect(await tab.state()).toEqual(played);
});
