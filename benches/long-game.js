// What a move, an undo and opening cost in dist/ as an 8x8 game grows: node benches/long-game.js

import { loadModule, playRound, ROOMY } from "../tests/browser/support/game.js";
import { serve } from "../tests/browser/support/server.js";
import { freshPage, launch, median, metrics, printTable } from "./measure.js";

const LENGTHS = [1200, 12_000, 120_000];
const RUNS = 9;
const STEPS = 256;

const [browser, site, { Game }] = await Promise.all([launch(), serve("dist"), loadModule("flag2048")]);

/** Stores a game through the page, and then loads its module in a page with nothing else on it. */
async function prepare(record) {
  const { page, devtools, close } = await freshPage(browser);
  await page.goto(site.url);
  await page.waitForSelector("#board[data-status]");
  await page.setInputFiles("#import", { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(record) });
  await page.waitForSelector("#board:not([data-moves='0'])");
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(async () => {
    window.module = await import("../flag2048.js");
    await window.module.default();
  });
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  /** The milliseconds of the page's thread that a function takes there. */
  const time = async (work, argument) => {
    const before = await metrics(devtools);
    await page.evaluate(work, argument);
    return ((await metrics(devtools)).ThreadTime - before.ThreadTime) * 1000;
  };
  return { time, close };
}

// These run in the page.

function open() {
  window.saves = new window.module.Saves(false, []);
}

/** As the page does it: act and save, read the status, and copy every second move. A map stands in for IndexedDB. */
function play({ steps, undoes }) {
  const { saves } = window;
  const [game, archive] = [saves.game(), (window.archive ??= new Map())];
  for (let turn = 0, made = 0; made < steps; turn++) {
    if ((undoes ? game.undo() : game.move_dir(["left", "down", "right", "up"][turn % 4])).moved) made++;
    const { held, saved } = game.status();
    if (held === "won") saves.keep_going();
    if (held === "over" || saved.saveFault) throw new Error("The game has ended, or was not saved.");
    if (made % 2) continue;
    for (const key of saves.take_unarchived(true))
      archive.set(key, saves.merge_archived(key, archive.get(key)) ?? archive.get(key));
    saves.end_exchange(true);
  }
}

async function measure(record) {
  const { time, close } = await prepare(record);
  const opening = await time(open);
  const move = await time(play, { steps: STEPS });
  const undo = await time(play, { steps: STEPS, undoes: true });
  await close();
  return [move / STEPS, undo / STEPS, opening];
}

const records = LENGTHS.map((length) => playRound(Game, ROOMY, length).export());
const runs = [];
for (let run = 0; run < RUNS; run++) {
  runs.push([]);
  for (const record of records) runs[run].push(await measure(record));
}
const times = (a, b) => `${(a / b).toFixed(2)}x`;
const LABELS = ["A move with its save, ms", "An undo with its save, ms", "Opening, ms"];
const medians = LABELS.map((_, figure) => LENGTHS.map((_, length) => median(runs.map((run) => run[length][figure]))));
const rows = medians.map((row, figure) => [LABELS[figure], ...row, times(row.at(-1), row[0])]);
printTable(["Moves", ...LENGTHS, "Last to first"], rows);
await browser.close();
site.close();
