// The project's files and its built module, for tests in Node.js and in a browser alike.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const read = (path) => readFileSync(inProject(path), "utf8");
export const fixture = (name) => read(`tests/data/${name}`);

export const jsonLines = (name) =>
  fixture(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const PINNED = jsonLines("pinned.jsonl");

/** Moves are written as `udlr`. */
export const WAYS = { l: "left", u: "up", r: "right", d: "down" };

/** A built site's folder of code, whose name holds the release's. */
export const codeFolder = (site = inProject("dist")) => readdirSync(site).find((name) => name.startsWith("app"));

/** The bytes that these files of dist take to download. */
export const gzipped = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(inProject(`dist/${path}`))).length, 0);

/** A view's board as option text writes it. */
export const boardText = ({ board, flags }) =>
  board
    .map((values, row) =>
      values.map((value, column) => (flags.some((at) => `${at}` === `${row},${column}`) ? `F${value}` : value)),
    )
    .join("/");

/** The game's module, in Node.js. */
export async function loadModule() {
  const module = await import(inProject("dist/flag2048.js"));
  await module.default({ module_or_path: readFileSync(inProject("dist/flag2048_bg.wasm")) });
  return module;
}

/** A game of this many moves, or fewer if it ends, played round the four directions. */
export function playRound(Game, options, moves) {
  const game = new Game(options);
  for (let turn = 0, view = game.view(); view.moves < moves && view.status === "playing"; turn++) {
    view = game.move_dir(["left", "down", "right", "up"][turn % 4]);
  }
  return game;
}
