// The history's entries for what covers the game.

import { expect, ROOMY, test } from "./support/game.js";

test("each layer's entry is pushed as it opens, and none on the way back", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.page.evaluate(() => {
    const push = history.pushState.bind(history);
    window.pushes = 0;
    history.pushState = (...entry) => ++window.pushes && push(...entry);
  });
  await tab.$("#custom").dispatchEvent("click");
  await tab.choose("Set up a position");
  await expect(tab.$("dialog")).toHaveCount(2);
  expect(await tab.page.evaluate(() => window.pushes)).toBe(2);
  for (const left of [1, 0]) {
    await tab.page.goBack();
    await expect(tab.$("dialog")).toHaveCount(left);
  }
  expect(await tab.page.evaluate(() => window.pushes)).toBe(2);
});

test("layers that close together leave no entry, and Forward opens nothing", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.menu("#custom");
  await tab.choose("Set up a position");
  await expect(tab.$("dialog")).toHaveCount(2);
  await tab.page.evaluate(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));
  await tab.page.waitForFunction(() => !history.state);
  await tab.page.goForward();
  await tab.page.waitForFunction(() => !history.state);
  await expect(tab.$("dialog")).toHaveCount(0);
  await tab.page.goBack();
  expect(tab.page.url()).toBe("about:blank");
});

test("a layer that opens while a link is being followed leaves no entry with that link", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.$("#help").click();
  await tab.dialog.waitFor();
  await tab.page.keyboard.press("Escape");
  await tab.page.waitForFunction(() => !history.state);
  await tab.page.evaluate(() => {
    const push = history.pushState.bind(history);
    window.left = [];
    history.pushState = (...entry) => window.left.push(location.hash) && push(...entry);
    location.hash = "level=gambit";
    document.getElementById("help").click();
  });
  await tab.page.waitForFunction(() => history.state?.layers);
  expect(await tab.page.evaluate(() => window.left.join(""))).toBe("");
});
