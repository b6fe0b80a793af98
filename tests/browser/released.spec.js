// What release 1.0 promised to programs, links and settings. Only add to this file.

import { existsSync } from "node:fs";
import { expect, inProject, loadModule, test } from "./support/game.js";

const VIEW = "board flags score status won moves length guard waysHome moved direction gained slides merges spawn";

for (const name of ["flag2048", "flag2048-full"]) {
  test(`${name}.js and its .wasm keep the released Game`, async () => {
    expect(existsSync(inProject(`dist/${name}_bg.wasm`))).toBe(true);
    const { Game, initSync } = await loadModule(name);
    expect(initSync).toBeInstanceOf(Function);
    const game = new Game("board=F1500,2,2/0,0,0&seed=1");
    const moved = game.move_dir("right");
    expect(moved).toMatchObject({ guard: 3, waysHome: ["left"], flags: [[0, 1]], gained: 4, direction: "right" });
    for (const view of [moved, game.view(), game.undo(), game.redo(), game.seek(0)]) {
      expect(Object.keys(view)).toEqual(expect.arrayContaining(VIEW.split(" ")));
    }
    expect(game.view()).toMatchObject({ guard: null, direction: null, spawn: null, length: 1 });
    expect(game.options()).toBe("mode=flag&size=2x3&board=F1500,2,2/0,0,0&seed=1");
    game.free();
  });
}

test("flag2048-full.js keeps its files and its rules", async () => {
  const { Game } = await loadModule("flag2048-full");
  const game = new Game("mode=classic&size=2x3&seed=7");
  const { board } = game.move_dir("down");
  expect(game.export()).toMatch(/^flag2048\.game\.1\./);
  const bytes = new TextEncoder().encode(game.export());
  for (const file of [game.export(), game.export_verse(), bytes, bytes.buffer]) {
    expect(Game.import(file).view().board).toEqual(board);
  }
  expect(game.position_options()).toBe(`mode=classic&size=2x3&board=${board.join("/")}`);
  expect(new Game("mode=siege&size=3x5").rules()).toMatchObject({
    mode: "siege",
    rows: 3,
    columns: 5,
    fours: "10",
    guard: "off",
    reinforce: "steady",
    merge: "equal",
    target: 2048,
    text: "mode=siege&size=3x5",
  });
});

test("released links open the games that they did", async ({ tab }) => {
  const { Game } = await loadModule("flag2048-full");
  const played = new Game("mode=siege&seed=a%26b");
  played.move_dir("right");
  const links = [
    "seed=7",
    "mode=flag&seed=daily-2026-12-01",
    "mode=classic&size=3x5&fours=50&seed=%E6%97%97",
    "mode=siege&guard=on&reinforce=rising&merge=never&seed=x%20y",
    "mode%3Dclassic%26seed%3D7",
    "mode=flag&size=2x3&board=F1500,2,2/0,0,0",
  ];
  await tab.open();
  for (const [link, game] of [...links.map((link) => [link, new Game(link)]), [`game=${played.export()}`, played]]) {
    await tab.link(link);
    const { board, moves } = await tab.state();
    expect([board.replaceAll("F", ""), moves], link).toEqual([game.view().board.join("/"), game.view().moves]);
    expect(tab.page.url()).not.toContain("#");
  }
});

test("released settings hold, and the named elements are there", async ({ tab }) => {
  const prefs = { theme: "dark", speed: "off", skin: "ranks", arrows: "on", pace: "quick", language: "zh-CN" };
  await tab.prefer(prefs);
  await tab.open("board=F1500,2,2/0,0,0&seed=1");
  expect(await tab.page.evaluate(() => document.documentElement.lang)).toBe("zh-CN");
  await expect(tab.$("html")).toHaveCSS("color-scheme", "dark");
  await expect(tab.$(".tile [data-rank=工兵]")).toHaveCount(2);
  await tab.$("[data-move=right]").click();
  expect(await tab.state()).toMatchObject({ moves: 1, score: 4, guard: "3", status: "playing" });
  expect(await tab.page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(JSON.parse((await tab.stored())["flag2048.prefs.1"])).toMatchObject(prefs);
  for (const id of ["new", "undo", "redo", "hint", "auto", "keep-going", "try-again"]) {
    await expect(tab.$(`button#${id}`)).toHaveCount(1);
  }
  for (const selector of ["#notice", "input#import[type=file]", "#auto[aria-pressed=false]", "#board[role=grid]"]) {
    await expect(tab.$(selector)).toHaveCount(1);
  }
});
