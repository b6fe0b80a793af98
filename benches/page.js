// Measures dist/ beside a copy of the original 2048, in one run: node benches/page.js FOLDER [PART…]

import { serve } from "../tests/browser/support/server.js";
import { freshPage, launch, median, metrics, PHONE, printTable, ROUND } from "./measure.js";

const RUNS = 5;
const MOVES = 60;
/** A newcomer is taught on the board for about so many. */
const FIRST_MOVES = 40;
/** Milliseconds between keys, and the screens, at which a move is measured. */
const MOVE_GAPS = [120, 150];
const LEVEL = "#level=gambit";
const DAILY = "#level=daily-2026-12-25";
const SCREENS = [PHONE, { width: 1280, height: 720 }];

if (!process.argv[2]) throw new Error("Give the folder of a copy of gabrielecirulli/2048.");
const browser = await launch();
const original = { site: await serve(process.argv[2]), link: "", tile: ".tile-inner" };
const ours = { site: await serve("dist"), link: "#mode=classic", tile: ".tile b" };

async function opened({ site, tile }, link, screen) {
  const fresh = await freshPage(browser, screen);
  await fresh.page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    window.instances = [];
    WebAssembly.instantiateStreaming = async (...parts) => {
      const made = await instantiate(...parts);
      window.instances.push(made.instance);
      return made;
    };
  });
  await fresh.page.goto(site.url + link);
  await fresh.page.waitForSelector(tile);
  // Whatever loads later is in place, as it is for all but a player's first moves.
  await fresh.page.waitForTimeout(1500);
  return fresh;
}

async function slowPage() {
  const { page, devtools, close } = await freshPage(browser);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 94_000,
  });
  return { page, close };
}

/** Milliseconds and bytes until a frame has a tile in it whose font has arrived. */
async function coldLoad({ site, tile }, link = "") {
  const { page, close } = await slowPage();
  await page.addInitScript((tile) => {
    window.readable = new Promise((done) => {
      const look = () => {
        const face = document.querySelector(tile);
        if (face?.offsetWidth && document.fonts.check(getComputedStyle(face).font)) done(performance.now());
        else requestAnimationFrame(look);
      };
      look();
    });
  }, tile);
  await page.goto(site.url + link, { waitUntil: "commit" });
  const result = await page.evaluate(async () => {
    const time = await window.readable;
    const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return {
      time,
      bytes: fetched
        .filter(({ responseEnd }) => responseEnd <= time)
        .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
    };
  });
  await close();
  return result;
}

/** Milliseconds until a frame has a third tile, for a player who presses a key in every frame that has two. */
async function firstMove({ site }) {
  const { page, close } = await slowPage();
  await page.addInitScript(() => {
    window.answered = new Promise((done) => {
      const look = (turn) => {
        const tiles = document.querySelectorAll(".tile").length;
        const [key, keyCode] = turn % 2 ? ["ArrowDown", 40] : ["ArrowRight", 39];
        if (tiles > 2) return done(performance.now());
        if (tiles) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, keyCode, bubbles: true }));
        requestAnimationFrame(() => look(turn + 1));
      };
      look(0);
    });
  });
  await page.goto(site.url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.answered);
  await close();
  return { time };
}

/** Main-thread milliseconds for each key that changed the board. */
async function moveCost(game, screen, gap, isNewcomer) {
  const { page, devtools, close } = await opened(game, isNewcomer ? "" : game.link, screen);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const saved = () => page.evaluate(() => JSON.stringify(localStorage));
  let [moves, work] = [0, 0];
  for (let turn = 0; turn < (isNewcomer ? FIRST_MOVES : MOVES); turn++) {
    // A first visit opens on Flag, whose player follows the arrow home.
    const way = isNewcomer && (await page.evaluate(() => document.getElementById("board")?.dataset.rescue));
    const [stored, before] = [await saved(), await metrics(devtools)];
    await page.keyboard.press(ROUND.find((key) => key.toLowerCase() === `arrow${way}`) ?? ROUND[turn % 4]);
    await page.waitForTimeout(gap);
    const after = await metrics(devtools);
    if ((await saved()) === stored) continue;
    moves++;
    for (const part of ["ScriptDuration", "RecalcStyleDuration", "LayoutDuration"]) work += after[part] - before[part];
  }
  await close();
  return { work: (work * 1000) / moves };
}

/** Milliseconds from a key press until no tile is moving. The floating score holds nobody up. */
async function animationTime(game) {
  const { page, close } = await opened(game, game.link);
  const times = [];
  for (const key of [...ROUND, ...ROUND]) {
    await page.evaluate(() => {
      const moving = () => document.getAnimations().filter(({ effect }) => effect.target.closest(".tile,.ghost"));
      const frame = () => new Promise(requestAnimationFrame);
      window.took = new Promise((done) => addEventListener("keydown", done, { once: true })).then(
        async ({ timeStamp }) => {
          for (let frames = 0; frames < 4; frames++) await frame();
          const finished = await Promise.allSettled(moving().map(({ finished }) => finished));
          return finished.length && performance.now() - timeStamp;
        },
      );
    });
    await page.keyboard.press(key);
    times.push(await page.evaluate(() => window.took));
  }
  await close();
  return { time: median(times.filter(Boolean)) };
}

/** The two take turns, so that a busy machine slows both. */
async function compare(measure, labels) {
  const results = [[], []];
  for (let run = 0; run < RUNS; run++) {
    for (const [index, game] of [original, ours].entries()) results[index].push(await measure(game));
  }
  return Object.entries(labels).map(([key, label]) => {
    const [theirs, own] = results.map((runs) => median(runs.map((result) => result[key])));
    return [label, theirs, own, `${(own / theirs).toFixed(2)}x`];
  });
}

const burst = (page, count) =>
  page.evaluate(
    async ([count, keys]) => {
      for (let turn = 0; turn < count; turn++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 4] }));
        if (!document.getElementById("panel").hidden) document.getElementById("keep-going").click();
        if (turn % 20 === 0) await new Promise(requestAnimationFrame);
      }
    },
    [count, ROUND],
  );

async function droppedFrames() {
  const { page, devtools, close } = await opened(ours, "#mode=classic&size=8&seed=1");
  await burst(page, 2000);
  await page.waitForTimeout(2000);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const gaps = await page.evaluate(async (keys) => {
    const gaps = [];
    for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 900; frame++) {
      if (frame % 9 === 0)
        setTimeout(() => dispatchEvent(new KeyboardEvent("keydown", { key: keys[(frame / 9) % 4] })));
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  }, ROUND);
  await close();
  const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round((gap * 60) / 1000) - 1), 0);
  console.log(`8x8, CPU slowed 4 times, 100 moves: ${dropped} of ${dropped + gaps.length} frames dropped.\n`);
}

async function growth() {
  const { page, devtools, close } = await opened(ours, "#mode=classic&size=8&seed=1");
  await devtools.send("Performance.enable");
  const rows = [];
  for (const count of [1000, 3000, 3000, 4000]) {
    await burst(page, count);
    await page.waitForTimeout(2000);
    await devtools.send("HeapProfiler.collectGarbage");
    const { JSHeapUsedSize, Nodes } = await metrics(devtools);
    const { memory, moves } = await page.evaluate(async () => {
      const { memory } = window.instances[0].exports;
      return { memory: memory.buffer.byteLength, moves: +document.getElementById("board").dataset.moves };
    });
    rows.push([moves, Math.round(JSHeapUsedSize / 1024), memory / 1024, Nodes]);
  }
  await close();
  printTable(["Moves on 8x8", "JavaScript heap, KiB", "wasm memory, KiB", "Nodes"], rows);
}

async function moveCosts() {
  const rows = [];
  for (const screen of SCREENS) {
    for (const gap of MOVE_GAPS) {
      const work = `Script, style and layout a move at ${screen.width}x${screen.height}, keys ${gap} ms apart, ms`;
      rows.push(...(await compare((game) => moveCost(game, screen, gap), { work })));
    }
  }
  return rows;
}

const printComparison = (rows) => printTable(["Measure", "The original", "Ours", "Ratio"], rows);
const PARTS = {
  load: async () =>
    printComparison([
      ...(await compare(coldLoad, {
        bytes: "Bytes until the tiles can be read, gzipped",
        time: "Cold load at 1.6 Mbit/s and 150 ms, ms",
      })),
      ...(await compare((game) => coldLoad(game, game === ours ? LEVEL : ""), {
        time: "The same through a link to a level, ms",
      })),
      ...(await compare((game) => coldLoad(game, game === ours ? DAILY : ""), {
        time: "The same through a link to a daily, ms",
      })),
      ...(await compare(firstMove, { time: "Cold load until a first move is answered, ms" })),
    ]),
  move: async () => printComparison(await moveCosts()),
  newcomer: async () =>
    printComparison(
      await compare((game) => moveCost(game, PHONE, MOVE_GAPS[1], true), {
        work: `Script, style and layout a move, over a newcomer's first ${FIRST_MOVES}, ms`,
      }),
    ),
  animation: async () =>
    printComparison(await compare(animationTime, { time: "Key press to the end of the animation, ms" })),
  frames: droppedFrames,
  growth,
};
for (const part of process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
for (const { site } of [original, ours]) site.close();
