// What a move, an undo and opening cost in dist/ as an 8x8 game grows: node benches/long-game.js

import { loadModule, playRound, ROOMY } from "../tests/browser/support/game.js";
import { serve } from "../tests/browser/support/server.js";
import { freshPage, launch, median, printTable } from "./measure.js";

const LENGTHS = [1200, 12_000, 120_000];
const RUNS = 7;
/** One page of storage, so that every length pays for filling one. */
const STEPS = 1024;

const [browser, site, { Game }] = await Promise.all([launch(), serve("dist"), loadModule()]);

async function measure(record) {
  const { page, close } = await freshPage(browser);
  await page.goto(site.url);
  await page.waitForSelector("#board[data-status]");
  await page.setInputFiles("#import", { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(record) });
  await page.waitForSelector("#board:not([data-moves='0'])");
  // A page with no game on it, so that opening is timed in a module that has not warmed up.
  await page.goto(`${site.url}icons/icon.svg`);
  const result = await page.evaluate(async (steps) => {
    const { default: init, Player } = await import("../flag2048.js");
    await init();
    const time = (work) => {
      const start = performance.now();
      work();
      return performance.now() - start;
    };
    let player;
    const open = time(() => (player = new Player()));
    // As the page does it: look for another tab's moves, act and save, and read the result.
    const act = (action) => !player.catch_up() && action().moved && player.standing();
    const move = time(() => {
      for (let turn = 0, made = 0; made < steps; turn++) {
        const standing = act(() => player.move_dir(["left", "down", "right", "up"][turn % 4]));
        if (standing) made++;
        if (standing.celebrating) player.keep_going();
      }
    });
    const undo = time(() => Array.from({ length: steps }, () => act(() => player.undo())));
    if (player.save_fault()) throw new Error("The game was not saved.");
    return [move / steps, undo / steps, open];
  }, STEPS);
  await close();
  return result;
}

const records = LENGTHS.map((length) => playRound(Game, ROOMY, length).export());
const runs = [];
for (let run = 0; run < RUNS; run++) {
  runs.push([]);
  for (const record of records) runs[run].push(await measure(record));
}
const rows = ["A move with its save, ms", "An undo with its save, ms", "Opening, ms"].map((label, figure) => {
  const medians = LENGTHS.map((_, length) => median(runs.map((run) => run[length][figure])));
  return [label, ...medians, `${(medians.at(-1) / medians[0]).toFixed(2)}x`];
});
printTable(["Moves", ...LENGTHS, "Largest to smallest"], rows);
await browser.close();
site.close();
