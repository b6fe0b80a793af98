// Keeping games where the browser may erase them, and backups that no clipboard holds.

import { createHash } from "node:crypto";
import { playHistory } from "../support/history.js";
import { expect, ROOMY, test } from "./support/game.js";
import { violations } from "./support/violations.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Plays enough to be worth keeping in a browser that gives this answer, and then pauses. */
async function playAndPause(tab, isPersisted) {
  await tab.page.addInitScript((answer) => {
    const persist = async () => {
      window.isAsked = true;
      return answer;
    };
    Object.assign(navigator.storage ?? {}, { persist });
  }, isPersisted);
  await tab.open(ROOMY);
  await tab.burst("ldru".repeat(15));
  await tab.page.waitForFunction(() => window.isAsked && !document.documentElement.hasAttribute("data-busy"));
  await expect(tab.$("#notice"), "play is not interrupted").toBeEmpty();
  await tab.page.clock.runFor(5000);
}

test.beforeEach(({ context }) => context.clock.install());

test.describe("in Safari", () => {
  test.use({ userAgent: IPHONE });

  test("one offer carries the games to the Home Screen", async ({ tab, device }) => {
    await playAndPause(tab, false);
    await expect(tab.$("#notice")).toContainText("Safari may erase");
    await tab.$("#notice button").click();
    await tab.choose("Copy my games");
    await expect(tab.dialog.getByRole("status")).toHaveText("Copied.");
    expect(await violations(tab)).toEqual([]);
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    expect(`${await tab.download("Download a backup")}`).toBe(copied);

    await device.page.addInitScript((text) => {
      navigator.standalone = true;
      if (navigator.clipboard) navigator.clipboard.readText = async () => text;
    }, copied);
    await device.open();
    await device.page.getByRole("button", { name: "Bring my games" }).click();
    await expect(device.dialog.locator(".game")).toHaveCount(1);

    await playAndPause(tab, false);
    await expect(tab.$("#notice"), "it is made once").toBeEmpty();
  });

  test("there is no offer once the browser has promised to keep them", async ({ tab }) => {
    await playAndPause(tab, true);
    await expect(tab.$("#notice")).toBeEmpty();
  });
});

test("a large backup is offered as a file only", async ({ tab }) => {
  const seed = (index) => createHash("sha512").update(`${index}`).digest("base64url").slice(0, 64);
  const { backup } = await playHistory(2200, { options: (index) => `mode=classic&size=2&seed=${seed(index)}` });
  await tab.open();
  await tab.import(backup);
  await tab.dialog.locator(".game").first().waitFor();
  await tab.pick("tab", "files");
  expect((await tab.download("Download a backup")).length).toBeGreaterThan(200_000);
  await expect(tab.dialog.getByRole("button", { name: "Copy as text" })).toHaveCount(0);
});
