// `Game` from JavaScript, with no page and no storage.

import { test } from "node:test";
import { expect } from "@playwright/test";
import { boardText, jsonLines, loadModule, PINNED, WAYS } from "../support/built.js";

test("flag2048.js plays the pinned games", async () => {
  const { Game } = await loadModule();
  for (const { options, moves, board, score, status, won } of [...PINNED, ...jsonLines("release-1.1/pinned.jsonl")]) {
    const game = new Game(options);
    for (const letter of moves) game.move_dir(WAYS[letter]);
    const view = game.view();
    expect({ ...view, board: boardText(view) }).toMatchObject({ board, score, status, won, moved: false });
  }
});

test("a view says what slid, merged and spawned", async () => {
  const { Game } = await loadModule();
  const game = new Game("board=F1500,2147483648,2147483648/0,0,4&seed=7");
  const view = game.move_dir("left");
  expect(view).toMatchObject({
    moved: true,
    score: 2 ** 32,
    gained: 2 ** 32,
    flags: [[0, 0]],
    guard: null,
    slides: [
      { from: [0, 2], to: [0, 1] },
      { from: [1, 2], to: [1, 0] },
    ],
    merges: [{ at: [0, 1], value: 2 ** 32, flag: false }],
  });
  expect(view.board[view.spawn.at[0]][view.spawn.at[1]]).toBe(view.spawn.value);
  expect(game.undo()).toMatchObject({ moved: true, moves: 0, length: 1, spawn: null });
  expect(game.redo()).toEqual(view);
  expect([game.seek(-1).moves, game.seek(1e30).moves, game.seek(NaN).moves]).toEqual([0, 1, 0]);
});

test("bad arguments throw an Error with a kind, and the game goes on", async () => {
  const { Game } = await loadModule();
  const game = new Game();
  for (const direction of ["Left", "", 0, null, undefined, {}, ["left"]]) {
    expect(() => game.move_dir(direction)).toThrow(expect.objectContaining({ kind: "bad-direction" }));
  }
  for (const options of [7, null, {}]) expect(() => new Game(options)).toThrow(/options are a text/);
  for (const file of [7, null, {}])
    expect(() => Game.import(file)).toThrow(expect.objectContaining({ kind: "file-empty" }));
  expect(() => Game.import(new Uint8Array(8))).toThrow(expect.objectContaining({ kind: "not-utf8" }));
  expect(() => new Game("size=9")).toThrow(
    expect.objectContaining({ kind: "bad-value", details: expect.objectContaining({ key: "size", found: "9" }) }),
  );
  expect(game.move_dir("right").moved).toBe(true);
  expect(Game.import(game.export()).view()).toEqual(game.view());
});
