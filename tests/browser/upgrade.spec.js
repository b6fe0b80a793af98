// A browser that has a release installed and in use, and then gets this build.

import { expect, inProject, ROOMY } from "./support/game.js";
import { finishedLine } from "../support/lines.js";
import { isInstalled, test, unpack, update, useEverything } from "./support/sites.js";

test.use({ serviceWorkers: "allow" });

test("release 1.0 updates to this one with its games, and its open tab plays on", async ({ newTab, host }, info) => {
  host.folder = unpack("tests/data/release-1.0/site.zip", info.outputPath());
  const old = await (await newTab(host.url)).open(ROOMY);
  await old.page.waitForFunction(isInstalled);
  await old.press("ldruldru");
  const played = await old.state();

  host.folder = inProject("dist");
  expect(await old.page.evaluate(update)).toBe("activated");
  host.down = true;
  await old.$("#games").click();
  await expect(old.dialog.locator(".card")).toHaveCount(1);
  await old.choose("Close");

  const next = await (await newTab(host.url)).open();
  expect(await next.state()).toEqual(played);
  await next.press("l");
  await old.press("d");
  expect(await old.state()).toEqual(await next.state());

  // Release 1.0 doesn't know the escort. It must say so, and leave the game alone.
  await next.link("mode=flag&escort=on&seed=7");
  await next.press("d");
  const escorted = await next.state();
  await old.press("l");
  await expect(old.$("#notice")).toContainText("newer");
  await expect(old.$("#notice")).not.toContainText("damaged");
  await old.page.close();
  await next.reload();
  await expect(next.$("#notice")).toBeEmpty();
  expect(await next.state()).toEqual(escorted);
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
  await tab.$("#games").click();
  await tab.dialog.locator(".game").first().waitFor();
  const games = await tab.dialog.locator(".game").evaluateAll((rows) => rows.map(({ dataset }) => dataset.id));
  await tab.page.keyboard.press("Escape");
  await tab.$("#daily").click();
  const streak = await tab.$("#streak").getAttribute("data-value");
  await tab.page.keyboard.press("Escape");
  return { games, streak };
}

test("release 1.1 updates to this one with its games, days and links, and its open tab plays on", async ({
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
  const played = await old.state();

  host.folder = inProject("dist");
  expect(await old.page.evaluate(update)).toBe("activated");
  host.down = true;
  // Safari 15 gives a worker no way to note which release a page runs.
  await old.page.evaluate(async () => caches.delete((await caches.keys()).find((name) => name.endsWith("pins"))));
  const kept = await keepings(old);
  expect([kept.games.length, kept.streak]).toEqual([3, "1"]);

  const next = await (await newTab(host.url)).open();
  await expect(next.$("script[src^=app-]")).toBeAttached();
  expect([await next.state(), await keepings(next)]).toEqual([played, kept]);
  await expect(next.$("#challenge")).toHaveAttribute("data-value", "300");
  await next.press("r");
  await old.press("l");
  expect(await old.state()).toEqual(await next.state());
  await old.$("#hint").click();
  await old.$("#board[data-hint]").waitFor();

  // A friend who has yet to update can open what this release shares.
  await next.$("#share").click();
  const link = await next.$("#position-link").inputValue();
  await old.link(link.split("#")[1]);
  expect([(await old.state()).board, await old.moves()]).toEqual([(await next.state()).board, 0]);
  await expect(old.$("#notice")).not.toContainText("link");
});

test("a link that release 1.1 clears and refuses is handed to the update", async ({ newTab, host }, info) => {
  const tab = await withReleaseInstalled(newTab, host, info);
  host.folder = inProject("dist");
  await tab.open("mode=ambush&seed=1");
  await expect(tab.$("script[src^=app-]")).toBeAttached();
  await expect(tab.$("#notice")).toContainText("ambush");
  expect(tab.page.url()).toContain("#mode=ambush&seed=1");
  await useEverything(tab);
});
