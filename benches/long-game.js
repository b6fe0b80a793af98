// What a move, an undo and opening cost in dist/ as an 8x8 game grows, and opening beside release 1.0:
// node benches/long-game.js

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadModule, playRound, ROOMY } from "../tests/browser/support/game.js";
import { serve } from "../tests/browser/support/server.js";
import { unpack } from "../tests/browser/support/sites.js";
import { freshPage, launch, median, metrics, printTable } from "./measure.js";

const LENGTHS = [1200, 12_000, 120_000];
const RUNS = 9;
const STEPS = 256;

const folder = mkdtempSync(join(tmpdir(), "flag2048-"));
const [browser, ours, release, { Game }] = await Promise.all([
  launch(),
  serve("dist"),
  serve(unpack("tests/data/release-1.0/site.zip", folder)),
  loadModule("flag2048"),
]);

/** Stores a game through a site's own page, and then loads its module in a page with nothing else on it. */
async function prepare(site, record) {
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

function openInRelease() {
  window.player = new window.module.Player();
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
  const [now, then] = [await prepare(ours, record), await prepare(release, record)];
  const openings = [await now.time(open), await then.time(openInRelease)];
  const move = await now.time(play, { steps: STEPS });
  const undo = await now.time(play, { steps: STEPS, undoes: true });
  await Promise.all([now.close(), then.close()]);
  return [move / STEPS, undo / STEPS, ...openings];
}

const records = LENGTHS.map((length) => playRound(Game, ROOMY, length).export());
const runs = [];
for (let run = 0; run < RUNS; run++) {
  runs.push([]);
  for (const record of records) runs[run].push(await measure(record));
}
const times = (a, b) => `${(a / b).toFixed(2)}x`;
const LABELS = ["A move with its save, ms", "An undo with its save, ms", "Opening, ms", "Opening in release 1.0, ms"];
const medians = LABELS.map((_, figure) => LENGTHS.map((_, length) => median(runs.map((run) => run[length][figure]))));
const rows = medians.map((row, figure) => [LABELS[figure], ...row, times(row.at(-1), row[0])]);
// The machine's speed drifts, so each opening is held against the release's that came right after it.
const beside = LENGTHS.map((_, length) => {
  const ratios = runs.map((run) => run[length][2] / run[length][3]);
  return `${median(ratios).toFixed(2)}x (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`;
});
printTable(["Moves", ...LENGTHS, "Largest to smallest"], [...rows, ["Opening, beside release 1.0", ...beside, ""]]);
await browser.close();
for (const site of [ours, release]) site.close();
rmSync(folder, { recursive: true });
