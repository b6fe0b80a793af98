// Measures the coach's WebAssembly module: size, strength, speed and memory. Build the site first.
//
//   node benches/coach.js [--peer main.wasm] [--records FILE] [--dist dist] [--games N] [PART...]
//
// The parts are size, hints, battle-hints, review, classic, flag, flag5, narrow and siege, and the
// default is all of them.
// With --peer, the classic part also times ziap/2048-ai's module on its positions.
// With --records, it takes its games from a file that examples/strength.rs wrote, and checks on those
// positions that the module makes the same moves.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { runInThisContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { codeFolder } from "../tests/support/built.js";

const DIRECTIONS = ["up", "down", "left", "right"];
/** The peer is timed on one position in this many. */
const PEER_GAP = 300;
const MATCHES = {
  classic: { options: "mode=classic", games: 40, tiles: [8192, 16384, 32768] },
  flag: { options: "mode=flag&escort=on", games: 300, tiles: [] },
  flag5: { options: "mode=flag&size=5&escort=on", games: 12, tiles: [] },
  narrow: { options: "mode=classic&size=3x4", games: 100, tiles: [2048, 4096] },
  siege: { options: "mode=siege", games: 200, tiles: [] },
};

const { values: settings, positionals } = parseArgs({
  options: {
    peer: { type: "string" },
    records: { type: "string" },
    dist: { type: "string", default: "dist" },
    games: { type: "string" },
  },
  allowPositionals: true,
});

// Releases 1.0 and 1.1 have their files at the site's root.
const built = (file) => resolve(settings.dist, codeFolder(settings.dist) ?? "", file);

const { Game, initSync } = await import(pathToFileURL(built("flag2048.js")).href);
initSync({ module: readFileSync(built("flag2048_bg.wasm")) });
// The coach's glue is a classic script, made for a worker.
const glue = runInThisContext(`${readFileSync(built("coach.js"), "utf8")};wasm_bindgen`);
const { memory } = glue.initSync({ module: readFileSync(built("coach_bg.wasm")) });

/**
 * Runs `work`, and returns its result and its milliseconds. The clock also counts other programs,
 * and processor time also counts the compiler's threads, so the lesser is nearer the truth.
 */
function timed(work) {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  const result = work();
  const [elapsed, { user, system }] = [performance.now() - start, process.cpuUsage(usage)];
  return [result, Math.min(elapsed, (user + system) / 1000)];
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The mean and its standard error. */
function summary(numbers, digits = 0) {
  const centre = mean(numbers);
  const error = Math.sqrt(mean(numbers.map((number) => (number - centre) ** 2)) / (numbers.length - 1));
  return `${centre.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

function share(outcomes) {
  const percents = outcomes.map((yes) => (yes ? 100 : 0));
  return `${summary(percents, 1)}%`;
}

/** Plays a game until it ends, or until `choose(position, view)` gives no direction. */
function play(options, choose) {
  const game = new Game(options);
  for (let view = game.view(); view.status === "playing";) {
    const direction = choose(game.serialized_position(), view);
    if (!direction) break;
    view = game.move_dir(direction);
  }
  return game;
}

function playMatch(options, count) {
  let [moves, total] = [0, 0];
  const games = Array.from({ length: count }, (_, seed) => {
    const game = play(`${options}&seed=trial-${seed}`, (position, view) => {
      if (view.won && options.includes("flag")) return undefined;
      const [best, time] = timed(() => coach.best_move(position, "play"));
      [moves, total] = [moves + 1, total + time];
      return best;
    });
    const end = game.view();
    console.error(`${options} trial-${seed}: score ${end.score}, ${end.moves} moves, ${end.status}`);
    return game;
  });
  console.log(`${options}: ${(total / moves).toFixed(2)} ms a move, ${(total / count / 1000).toFixed(2)} s a game`);
  return games;
}

function readRecords(file) {
  const records = readFileSync(file, "utf8").trim().split("\n");
  return records.map((record) => Game.import(record));
}

async function match(name) {
  const { options, games: count, tiles } = MATCHES[name];
  const recorded = name === "classic" && settings.records;
  const games = recorded ? readRecords(settings.records) : playMatch(options, Number(settings.games ?? count));
  const ends = games.map((game) => game.view());
  const [scores, lengths] = [ends.map((end) => end.score), ends.map((end) => end.moves)];
  console.log(`  ${ends.length} games: score ${summary(scores)}, won ${share(ends.map((end) => end.won))}`);
  console.log(`  moves ${summary(lengths)}, median ${median(lengths)}`);
  for (const tile of tiles) console.log(`  reached ${tile}: ${share(ends.map((end) => end.topTile >= tile))}`);
  if (name === "classic" && settings.peer) await besidePeer(games);
  for (const game of games) game.free();
}

/** Times both programs on the same positions of these games, turn about. */
async function besidePeer(games) {
  const peer = (await WebAssembly.instantiate(readFileSync(settings.peer))).instance.exports;
  peer.init();
  const [ours, theirs] = [[], []];
  for (const [number, game] of games.entries()) {
    const { length } = game.view();
    // Each game starts elsewhere, or all would be sampled at the same sums of tiles.
    for (let move = (number * 97) % PEER_GAP; move < length; move += PEER_GAP) {
      const { board, topTile } = game.seek(move);
      // The peer's four bits a cell stop at 32768.
      if (topTile > 32768) break;
      const packed = board.flat().reduce((bits, tile) => (bits << 4n) | BigInt(tile && Math.log2(tile)), 0n);
      theirs.push(timed(() => DIRECTIONS.map((_, direction) => peer.evaluate(packed, direction)))[1]);
      const position = game.serialized_position();
      const [best, time] = timed(() => coach.best_move(position, "play"));
      if (best !== game.redo().direction) throw new Error(`Game ${number} made another move at ${position}.`);
      ours.push(time);
    }
  }
  console.log(`  on ${ours.length} of their positions: ${summary(ours, 2)} ms a move, the peer ${summary(theirs, 2)}`);
  console.log(`  the peer takes ${(mean(theirs) / mean(ours)).toFixed(1)} times as long`);
}

/**
 * Seeded games of `count` moves in all, as their records and their positions. One move in ten is a
 * careless one, so that there are crowded boards and absent flags among them.
 */
function carelessGames(options, count) {
  const [records, positions] = [[], []];
  for (let seed = 0; positions.length < count; seed++) {
    const game = play(`${options}&seed=trial-${seed}`, (position) => {
      if (positions.length === count) return undefined;
      const turn = positions.push(position);
      return turn % 10 === 0 ? DIRECTIONS[(turn / 10) % 4] : coach.best_move(position, "quick");
    });
    records.push(game.export());
    game.free();
  }
  return { records, positions };
}

/** The same rules and flags on a board that is five sixths full. Large boards take too long to get there. */
function crowded(position) {
  const [rules, board, ...rest] = position.split(" ");
  let state = board.length;
  const filled = board.replace(/(?<![F\d])\d+/g, () => {
    state = (state * 48271) % 2147483647;
    return state % 6 === 0 ? 0 : 2 ** (1 + (Math.floor(state / 6) % 9));
  });
  return [rules, filled, ...rest].join(" ");
}

function hints() {
  console.log("hint, ms: the mean and the slowest of 15 positions, 5 in each mode");
  for (let rows = 2; rows <= 8; rows++) {
    const line = [];
    for (let columns = 2; columns <= 8; columns++) {
      const times = ["classic", "flag&escort=on", "siege"].flatMap((mode) => {
        const { positions } = carelessGames(`mode=${mode}&size=${rows}x${columns}`, 121);
        const asked = [...positions.filter((_, index) => index % 40 === 0), crowded(positions[0])];
        return asked.map((position) => timed(() => coach.hint(position))[1]);
      });
      line.push(`${rows}x${columns} ${mean(times).toFixed(0)}/${Math.max(...times).toFixed(0)}`.padEnd(12));
    }
    console.log(`  ${line.join("")}`);
  }
}

/** Each is asked at every move, so the slowest is that of whole games. */
function battleHints() {
  console.log("hint in a battle, ms: the mean and the slowest of 600 positions, each the quicker of two tries");
  // These have too many positions to settle, so the search uses all that it may.
  const rows = ["1024,0,4,0,8", "0,M,0,E64,0", "16,0,32,0,0", "0,E128,0,0,M", "E256,0,0,M,EF1024"];
  const wide = [...rows.map((row) => `${row},M,0,0`), ...Array(3).fill("0,E512,0,0,M,M,0,0")];
  const puzzles = [rows, wide].map((board) => [`puzzle of ${board.length} rows`, `spawn=off&board=${board.join("/")}`]);
  const dealt = ["goal=128", "goal=512", "goal=256&size=5", "goal=512&size=8"].map((options) => [options, options]);
  for (const [name, options] of [...dealt, ...puzzles]) {
    const { positions } = carelessGames(`mode=battle&${options}`, 600);
    const times = positions.map((position) => Math.min(...[0, 1].map(() => timed(() => coach.hint(position))[1])));
    console.log(`  ${name}: ${mean(times).toFixed(0)}/${Math.max(...times).toFixed(0)}`);
  }
}

function review() {
  console.log("review of 1,000 moves");
  for (const options of [
    "mode=classic",
    "mode=flag",
    "mode=siege",
    "mode=flag&size=5",
    "mode=siege&size=8",
    "mode=battle",
  ]) {
    const reviews = carelessGames(options, 1000).records.map((record) => new glue.Review(record));
    const [, time] = timed(() => {
      for (const review of reviews) while (review.step(coach));
    });
    console.log(`  ${options}: ${(time / 1000).toFixed(1)} s`);
    for (const review of reviews) review.free();
  }
}

function size() {
  const gzipped = (file) => gzipSync(readFileSync(built(file)), { level: 9 }).length;
  const [wasm, script] = [gzipped("coach_bg.wasm"), gzipped("coach.js")];
  console.log(`size: ${wasm} + ${script} = ${wasm + script} bytes gzipped`);
}

const parts = { size, hints, "battle-hints": battleHints, review };
for (const name of Object.keys(MATCHES)) parts[name] = () => match(name);
const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(", ")}.`);

const opening = new Game("mode=flag&seed=trial-0").serialized_position();
const [coach, setUp] = timed(() => new glue.Coach());
const [, first] = timed(() => coach.hint(opening));
console.log(`first hint, with the tables' set-up: ${(setUp + first).toFixed(0)} ms`);
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]();
console.log(`memory: ${(memory.buffer.byteLength / 2 ** 20).toFixed(1)} MiB`);
