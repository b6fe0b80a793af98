// What releases 1.0 and 1.1 promised to programs in JavaScript. Only add to this file.

import { existsSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { inProject, loadModule, read } from "../support/built.js";

const VIEW = "board flags score status won moves length guard waysHome moved direction gained slides merges spawn";

test("flag2048.js and its .wasm keep the released Game", async () => {
  expect(existsSync(inProject("dist/flag2048_bg.wasm"))).toBe(true);
  const { Game, initSync } = await loadModule();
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

test("flag2048.js keeps its files and its rules", async () => {
  const { Game } = await loadModule();
  const game = new Game("mode=classic&size=2x3&seed=7");
  const { board } = game.move_dir("down");
  expect(game.export()).toMatch(/^flag2048\.game\.\d+\./);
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

test("flag2048.js keeps what release 1.1 added", async () => {
  const { Game } = await loadModule();
  const options = "mode=flag&size=2x3&escort=on&board=0,0,F9/2,0,0&countdown=2";
  const game = new Game(`${options}&seed=1`);
  expect([game.options(), game.position_options(), game.view().guard]).toEqual([`${options}&seed=1`, options, 2]);
  expect(game.rules()).toMatchObject({ escort: "on", target: 16, text: "mode=flag&size=2x3&escort=on" });
  const { board } = game.move_dir("left");
  expect(game.export()).toMatch(/^flag2048\.game\.\d+\./);
  expect(Game.import(game.export()).view().board).toEqual(board);
  expect(() => game.export_verse()).toThrow(expect.objectContaining({ kind: "verse-unfit", details: {} }));
  expect(() => new Game("guard=off&escort=on")).toThrow(expect.objectContaining({ kind: "escort-needs-guard" }));
});

test("the module's declarations stand beside it, and it asks for its .wasm there", () => {
  expect(read("dist/flag2048.d.ts")).toContain("export class Game");
  expect(read("dist/flag2048.js")).toMatch(/new URL\(["']flag2048_bg\.wasm["'],\s*import\.meta\.url\)/);
});
