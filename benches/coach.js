// Measures the coach's WebAssembly module: size, strength, speed and memory. Build the site first.
//
//   node benches/coach.js [--peer main.wasm] [--dist dist] [--games N] [PART...]
//
// The parts are size, hints, review, classic, flag, flag5, narrow and siege, and the default is all
// of them. With --peer, the classic part also times ziap/2048-ai's module on its positions.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

const DIRECTIONS = ["up", "down", "left", "right"];
const [QUICK, PLAY, HINT] = [0, 1, 2];
/** A question is this many numbers of rules, then the cells. */
const QUESTION_HEAD = 9;
/** The peer is timed on one position in this many. */
const PEER_GAP = 300;
const MATCHES = {
  classic: { options: "mode=classic", games: 40, tiles: [8192, 16384, 32768] },
  flag: { options: "mode=flag", games: 200, tiles: [] },
  flag5: { options: "mode=flag&size=5", games: 50, tiles: [] },
  narrow: { options: "mode=classic&size=3x4", games: 100, tiles: [2048, 4096] },
  siege: { options: "mode=siege", games: 200, tiles: [] },
};

const { values: settings, positionals } = parseArgs({
  options: { peer: { type: "string" }, dist: { type: "string", default: "dist" }, games: { type: "string" } },
  allowPositionals: true,
});

/** @param {string} file */
const built = (file) => resolve(settings.dist, file);

/** @param {string} name a module of the site, without its ending */
async function load(name) {
  const module = await import(pathToFileURL(built(`${name}.js`)).href);
  const { memory } = module.initSync({ module: readFileSync(built(`${name}_bg.wasm`)) });
  return { ...module, memory };
}

const { Game } = await load("flag2048");
const { Coach, Review, memory } = await load("coach");

/**
 * Runs `work`, and returns its result and its milliseconds. The clock also counts other programs,
 * and processor time also counts the compiler's threads, so the lesser is nearer the truth.
 * @template T
 * @param {() => T} work
 * @returns {[T, number]}
 */
function timed(work) {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  const result = work();
  const [elapsed, { user, system }] = [performance.now() - start, process.cpuUsage(usage)];
  return [result, Math.min(elapsed, (user + system) / 1000)];
}

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** @param {number[]} numbers */
function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * The mean and its standard error.
 * @param {number[]} numbers
 * @param {number} digits
 */
function summary(numbers, digits) {
  const centre = mean(numbers);
  const error = Math.sqrt(mean(numbers.map((number) => (number - centre) ** 2)) / (numbers.length - 1));
  return `${centre.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/** @param {boolean[]} outcomes */
const share = (outcomes) => `${summary(outcomes.map((yes) => (yes ? 100 : 0)), 1)}%`;

/**
 * @param {Float64Array} question
 * @param {number} effort
 * @returns {number | undefined} the direction, unless the game is over
 */
function bestMove(question, effort) {
  const advice = coach.advise(question, effort);
  const best = advice?.best;
  advice?.free();
  return best;
}

/**
 * Plays a game, and returns its last view.
 * @param {string} options
 * @param {(question: Float64Array, view: any) => number | undefined} choose ends it with undefined
 */
function play(options, choose) {
  const game = new Game(options);
  let view = { moves: 0, won: false, status: "playing" };
  while (view.status === "playing") {
    const direction = choose(game.question(), view);
    if (direction === undefined) break;
    view = game.move_dir(DIRECTIONS[direction]);
  }
  const largest = Math.max(...game.question().subarray(QUESTION_HEAD));
  game.free();
  return { ...view, largest };
}

/** @param {keyof MATCHES} name */
async function match(name) {
  const { options, games, tiles } = MATCHES[name];
  const [ends, sample] = [[], []];
  let [moves, total] = [0, 0];
  for (let seed = 0; seed < Number(settings.games ?? games); seed++) {
    const end = play(`${options}&seed=bench-${seed}`, (question, view) => {
      if (view.won && options.includes("flag")) return undefined;
      if (++moves % PEER_GAP === 0) sample.push(question);
      const [best, time] = timed(() => bestMove(question, PLAY));
      total += time;
      return best;
    });
    console.error(`${name} bench-${seed}: score ${end.score}, ${end.moves} moves, ${end.status}`);
    ends.push(end);
  }
  const lengths = ends.map((end) => end.moves);
  console.log(`${options}, ${ends.length} games, ${(total / moves).toFixed(2)} ms a move`);
  console.log(`  score ${summary(ends.map((end) => end.score), 0)}, won ${share(ends.map((end) => end.won))}`);
  console.log(`  moves ${summary(lengths, 0)}, median ${median(lengths)}`);
  for (const tile of tiles) console.log(`  reached ${tile}: ${share(ends.map((end) => end.largest >= tile))}`);
  if (name === "classic" && settings.peer) await besidePeer(sample);
}

/**
 * Times both programs on the same positions, turn about.
 * @param {Float64Array[]} questions
 */
async function besidePeer(questions) {
  const peer = (await WebAssembly.instantiate(readFileSync(settings.peer))).instance.exports;
  peer.init();
  const [ours, theirs] = [[], []];
  for (const question of questions) {
    const powers = [...question.subarray(QUESTION_HEAD)].map((tile) => (tile ? Math.log2(tile) : 0));
    // The peer's four bits a cell stop at 32768.
    if (Math.max(...powers) > 15) continue;
    const board = powers.reduce((bits, power) => (bits << 4n) | BigInt(power), 0n);
    theirs.push(timed(() => DIRECTIONS.map((_, direction) => peer.evaluate(board, direction)))[1]);
    ours.push(timed(() => bestMove(question, PLAY))[1]);
  }
  console.log(`  on ${ours.length} of its positions: ${summary(ours, 2)} ms a move, the peer ${summary(theirs, 2)}`);
  console.log(`  the peer takes ${(mean(theirs) / mean(ours)).toFixed(1)} times as long`);
}

/**
 * The positions and moves of seeded games, up to `count` in all. One move in ten is a careless
 * one, so that there are crowded boards and absent flags among them.
 * @param {string} options
 * @param {number} count
 */
function carelessMoves(options, count) {
  const moves = [];
  for (let seed = 0; moves.length < count; seed++) {
    play(`${options}&seed=bench-${seed}`, (question) => {
      const advice = moves.length < count ? coach.advise(question, QUICK) : undefined;
      if (!advice) return undefined;
      const whim = Math.floor(moves.length / 10) % 4;
      const played = moves.length % 10 === 9 && !Number.isNaN(advice.ratings[whim]) ? whim : advice.best;
      advice.free();
      moves.push({ question, played });
      return played;
    });
  }
  return moves;
}

/**
 * The same rules on a board that is five sixths full. Large boards take too long to get there.
 * @param {Float64Array} question
 */
function crowded(question) {
  let state = question.length;
  return question.map((number, index) => {
    state = (state * 48271) % 2147483647;
    if (index < QUESTION_HEAD || number < 0) return number;
    return state % 6 === 0 ? 0 : 2 ** (1 + (Math.floor(state / 6) % 9));
  });
}

function hints() {
  console.log("hint, ms: the mean and the slowest of 15 positions, 5 in each mode");
  for (let rows = 2; rows <= 8; rows++) {
    const line = [];
    for (let columns = 2; columns <= 8; columns++) {
      const times = ["classic", "flag", "siege"].flatMap((mode) => {
        const moves = carelessMoves(`mode=${mode}&size=${rows}x${columns}`, 121).filter((_, index) => index % 40 === 0);
        const questions = [...moves.map(({ question }) => question), crowded(moves[0].question)];
        return questions.map((question) => timed(() => bestMove(question, HINT))[1]);
      });
      line.push(`${rows}x${columns} ${mean(times).toFixed(0)}/${Math.max(...times).toFixed(0)}`.padEnd(12));
    }
    console.log(`  ${line.join("")}`);
  }
}

function review() {
  console.log("review of 1,000 moves");
  for (const options of ["mode=classic", "mode=flag", "mode=siege", "mode=flag&size=5", "mode=siege&size=8"]) {
    const [moves, review] = [carelessMoves(options, 1000), new Review()];
    const [, time] = timed(() => moves.forEach(({ question, played }) => review.add(coach, question, played)));
    console.log(`  ${options}: ${(time / 1000).toFixed(1)} s, accuracy ${review.accuracy().toFixed(0)}`);
    review.free();
  }
}

function size() {
  const [wasm, glue] = ["coach_bg.wasm", "coach.js"].map((file) => gzipSync(readFileSync(built(file)), { level: 9 }).length);
  console.log(`size: ${wasm} + ${glue} = ${wasm + glue} bytes gzipped`);
}

const parts = { size, hints, review };
for (const name of Object.keys(MATCHES)) parts[name] = () => match(name);
const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(", ")}.`);

const opening = new Game("mode=flag&seed=bench-0").question();
const [coach, setUp] = timed(() => new Coach());
const [, first] = timed(() => bestMove(opening, HINT));
console.log(`first hint, with the tables' set-up: ${(setUp + first).toFixed(0)} ms`);
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]();
console.log(`memory: ${(memory.buffer.byteLength / 2 ** 20).toFixed(1)} MiB`);
