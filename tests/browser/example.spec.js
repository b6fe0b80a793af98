// examples/page, beside the module that it imports.

import { cpSync } from "node:fs";
import { expect, inProject, loadModule, read, Tab, test as base } from "./support/game.js";
import { serve } from "./support/server.js";

const test = base.extend({
  lesson: async ({ page }, use, info) => {
    cpSync(inProject("examples/page"), info.outputPath(), { recursive: true });
    for (const name of ["flag2048.js", "flag2048_bg.wasm"]) cpSync(inProject(`dist/${name}`), info.outputPath(name));
    const host = await serve(info.outputPath());
    const tab = new Tab(page, host.url);
    await use(tab);
    host.close();
    expect(tab.errors).toEqual([]);
  },
});

const SAVED = "flag2048-kept.game.lesson";
const store = (tab, text) => tab.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVED, text]);
const expectBoard = (tab, { board }) =>
  expect(tab.$("#board b")).toHaveText(board.flat().map((value) => `${value || ""}`));

test("the thin page plays by keys and touches, and keeps its game and its best", async ({ lesson: tab }) => {
  const source = read("examples/page/index.html") + read("examples/page/Trunk.toml");
  expect(source.trimEnd().split("\n").length).toBeLessThanOrEqual(100);
  const game = new (await loadModule()).Game("mode=classic&board=8,8,0,0/0,0,0,0/0,0,0,0/0,0,0,4&seed=1");
  await tab.page.goto(tab.url);
  await expect(tab.$("#score")).toHaveText("Score 0 · Best 0");
  await store(tab, game.export());
  await tab.page.reload();
  await expectBoard(tab, game.view());

  await tab.press("l");
  await expectBoard(tab, game.move_dir("left"));
  const { x, y } = await tab.$("#board b").nth(5).boundingBox();
  await tab.swipe([x, y], [10, 90]);
  const view = game.move_dir("down");
  await expectBoard(tab, view);
  await tab.page.reload();
  await expectBoard(tab, view);
  await tab.$("button").click();
  await tab.page.reload();
  await expect(tab.$("#score")).toHaveText(`Score 0 · Best ${view.score}`);
});

test("the thin page sets a damaged save aside, and plays where storage is blocked", async ({ lesson: tab }) => {
  await tab.page.goto(tab.url);
  await tab.$("#board b").first().waitFor();
  await store(tab, "flag2048.game.1.cut");
  await tab.page.reload();
  await expect(tab.$("#board b:not(:empty)")).toHaveCount(2);
  expect((await tab.stored())["flag2048-kept.unreadable.lesson"]).toBe("flag2048.game.1.cut");

  await tab.page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: undefined }));
  await tab.page.reload();
  await tab.$("#board b").first().waitFor();
  await tab.press("lrudlrudlrud");
  await expect(tab.$("#score")).not.toContainText("Score 0");
});
