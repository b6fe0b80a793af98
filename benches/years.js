// What years of play cost in dist/: node benches/years.js
//
// Each size is restored into a profile of its own through the real page. The sizes then take turns,
// and times are the CPU time of the page's thread, so that other work on the machine matters little.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOMY, Tab } from "../tests/browser/support/game.js";
import { playHistory } from "../tests/support/history.js";
import { serve } from "../tests/browser/support/server.js";
import { freshPage, launch, median, printTable } from "./measure.js";

const SIZES = [200, 2000, 20_000];
const RUNS = 3;
const REPEATS = 20;
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

const [browser, site] = await Promise.all([launch(), serve("dist")]);

/** The events of the page's thread while some work is done. */
async function trace({ page }, work) {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  await page.evaluate(() => new Promise((done) => setTimeout(done, 50)).then(() => console.timeStamp("end")));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "TimeStamp");
  return traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.tdur);
}

const milliseconds = ({ tdur }) => tdur / 1000;
const tasks = (events) => events.filter(({ name }) => name === "RunTask").map(milliseconds);
const total = (events) => tasks(events).reduce((sum, time) => sum + time, 0);
/** The median time that the page's listeners take over an event of this type. */
const handling = (type) => (events) =>
  median(events.filter(({ name, args }) => name === "EventDispatch" && args.data.type === type).map(milliseconds));

// Playwright's own search for a role would be counted as the page's work, so these use selectors.
const click = (tab, selector) => tab.page.evaluate((selector) => document.querySelector(selector).click(), selector);
const appears = (tab, selector) =>
  tab.page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 50, timeout: 120_000 });

async function list(tab) {
  await click(tab, "#games");
  await appears(tab, ".game");
}

async function closeDialog(tab) {
  await click(tab, "dialog .close");
  await appears(tab, "body:not(:has(dialog))");
}

async function deleteOne(tab) {
  await click(tab, ".game > .round");
  await click(tab, ".menu button:last-child");
  await appears(tab, ".deleted");
}

async function backUp(tab) {
  await click(tab, "[value=files]");
  await Promise.all([tab.page.waitForEvent("download"), click(tab, ".card .primary")]);
}

async function newGames(tab) {
  for (let game = 0; game < REPEATS; game++) {
    await tab.burst("ld");
    await click(tab, "#new");
  }
}

/** Each is done in turn: a label, the work, how to read its figure, and what to do first. */
const WORK = [
  ["A load, to the first tile", (tab) => tab.reload(), total],
  ["My games, first after a load", list, total],
  ["My games again", list, total, closeDialog],
  ["Statistics", (tab) => click(tab, "[value=stats]"), total],
  ["A delete", deleteOne, total, (tab) => click(tab, "[value=list]")],
  ["A backup", backUp, total],
  ["A move", (tab) => tab.press("ldru".repeat(REPEATS / 2)), handling("keydown"), (tab) => tab.link(ROOMY)],
  ["New game", newGames, handling("click")],
];

/** Each label's results: for each size, a list of `{ figure, longest }`. */
const results = new Map();

async function measure(size, tab, label, work, read) {
  const events = await trace(tab, () => work(tab));
  if (!results.has(label)) results.set(label, new Map(SIZES.map((size) => [size, []])));
  results
    .get(label)
    .get(size)
    .push({ figure: read(events), longest: Math.max(...tasks(events)) });
}

const folder = mkdtempSync(join(tmpdir(), "flag2048-"));
const file = join(folder, "backup.txt");
const tabs = new Map();
for (const size of SIZES) {
  // From a real file, since Playwright would decode a buffer on the page's thread.
  writeFileSync(file, (await playHistory(size)).backup);
  const tab = new Tab((await freshPage(browser)).page, site.url);
  await tab.prefer({ speed: "off" });
  await tab.open();
  const restore = () =>
    tab
      .$("#import")
      .setInputFiles(file)
      .then(() => appears(tab, ".game"));
  await measure(size, tab, "A restore", restore, total);
  tabs.set(size, tab);
}
for (let run = 0; run < RUNS; run++) {
  for (const [label, work, read, prepare] of WORK) {
    for (const [size, tab] of tabs) {
      await prepare?.(tab);
      await measure(size, tab, label, work, read);
    }
  }
}

const rounded = (figure) => Number(figure.toPrecision(3));
const rows = [...results].map(([label, bySize]) => {
  const medians = [...bySize.values()].map((runs) => median(runs.map(({ figure }) => figure)));
  const longest = Math.max(...[...bySize.values()].flat().map(({ longest }) => longest));
  return [
    label,
    ...medians.map(rounded),
    ...medians.slice(1).map((figure) => `${(figure / medians[0]).toFixed(2)}x`),
    longest,
  ];
});
const ratios = SIZES.slice(1).map((size) => `${size.toLocaleString("en")} to ${SIZES[0]}`);
printTable(["Games; times in ms", ...SIZES, ...ratios, "Longest task"], rows);
const faults = [...tabs.values()].flatMap(({ errors }) => errors);
await browser.close();
site.close();
rmSync(folder, { recursive: true });
if (faults.length) throw new Error(faults.join("\n"));
