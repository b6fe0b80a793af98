// Prints explanations as a player sees them, for a reader to rate. Build the site first.
//
//   node benches/explanations.js [seed prefix] [count] > explanations.md
//
// Scripted players play new games in each mode. Each mode gets an equal share of the count, drawn at random
// from the moves that its reviews lead with.

import "../tests/support/page-globals.js";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { codeFolder, inProject, loadModule, read } from "../tests/support/built.js";
import { everyCell } from "../www/js/board/cells.js";
import { contrast } from "../www/js/coach/words.js";
import { costliest } from "../www/js/features/analysis/costliest.js";
import { loadLanguage, t } from "../www/js/i18n.js";

const [prefix = "reader", count = 50] = process.argv.slice(2);
const RULES = ["mode=flag&escort=on", "mode=classic", "mode=siege", "mode=battle&goal=128"];
const WAYS = ["left", "up", "right", "down"];
const GAMES_EACH = 3;
const MOST_MOVES = 800;
const LETTERS = { flag: "F", enemy: "E", "enemy-flag": "EF" };

const { Game } = await loadModule("flag2048");
// Its glue is a classic script, made for a worker.
document.currentScript = null;
const glue = runInThisContext(`${read(`dist/${codeFolder()}/coach.js`)};wasm_bindgen`);
glue.initSync({ module: readFileSync(inProject(`dist/${codeFolder()}/coach_bg.wasm`)) });
const coach = new glue.Coach();
await loadLanguage("en");

let rolls = 0;
const random = () => createHash("sha256").update(`${prefix} ${rolls++}`).digest().readUInt32LE() / 2 ** 32;
const shuffled = (items) =>
  items
    .map((item) => [random(), item])
    .sort((a, b) => a[0] - b[0])
    .map(([, item]) => item);

/** Each lists the moves that it would try, in order. All follow the rescue arrow. */
const PLAYERS = {
  random: () => shuffled(WAYS),
  corner: () => WAYS,
  greedy: (game) => {
    const worth = (way) => {
      const view = game.move_dir(way);
      if (view.moved) game.undo();
      return view.merges.length + view.fights.length - (view.guard ? 9 : 0);
    };
    return [...WAYS].sort((a, b) => worth(b) - worth(a));
  },
  careless: (game) => (random() < 0.15 ? shuffled(WAYS) : [coach.best_move(game.serialized_position(), "quick")]),
};

function moments(options, player) {
  const game = new Game(options);
  while (game.view().status === "playing" && game.view().moves < MOST_MOVES) {
    const arrow = game.rescue()?.direction;
    (arrow ? [arrow] : PLAYERS[player](game)).some((way) => game.move_dir(way).moved);
  }
  const [review, moves] = [new glue.Review(game.export()), []];
  for (let move; (move = review.step(coach));) moves.push(move);
  return costliest(moves).map((move) => ({ game, player, move }));
}

/** A board's rows, with a star on a new tile. */
function rowsOf(view) {
  const columns = view.board[0].length;
  const cells = everyCell(view).map((cell, place) => {
    const isNew = view.spawn && view.spawn.at[0] * columns + view.spawn.at[1] === place;
    const { kind } = cell;
    return (
      cell.value ? `${isNew ? "*" : ""}${LETTERS[kind] ?? ""}${kind === "flag" ? "" : cell.value}` : "."
    ).padStart(6);
  });
  return view.board.map((_, row) => cells.slice(row * columns, (row + 1) * columns).join(""));
}

function variation(options, ways) {
  const game = new Game(options);
  const boards = ways.map((way) => [way.padStart(6), ...rowsOf(game.move_dir(way))]);
  const rows = boards[0].map((_, row) => boards.map((board) => board[row].padEnd(board[1].length)).join(" |"));
  const { status } = game.view();
  return ["```", ...rows, "```", status === "playing" ? "" : `It ends: ${t(`games.status.${status}`)}.\n`].join("\n");
}

function explanation({ game, player, move: { index, grade, fault } }, number) {
  const view = game.seek(index);
  const lines = coach.variations(game.serialized_position(), fault.played.direction);
  const [words, options] = [contrast(fault), `${game.position_options()}&seed=${lines.seed}`];
  const side = (name, { direction }, text) =>
    `**${t(`analysis.${name}`, { way: direction })}** ${text}\n\n${variation(options, lines[name])}`;
  return [
    `## ${number + 1}. ${t(`grade.${grade}`)} at move ${index + 1}\n`,
    `\`${game.options()}\`, by the ${player} player.${view.guard ? ` The flag has ${view.guard} moves left.` : ""}\n`,
    ["```", ...rowsOf(view), "```"].join("\n"),
    side("played", fault.played, words[0]),
    side("better", fault.best, words[1]),
  ].join("\n");
}

const sample = RULES.flatMap((rules, mode) => {
  const games = Object.keys(PLAYERS).flatMap((player) =>
    Array.from({ length: GAMES_EACH }, (_, game) => moments(`${rules}&seed=${prefix}-${player}-${game}`, player)),
  );
  return shuffled(games.flat()).slice(0, Math.ceil((count - mode) / RULES.length));
});
console.log(`# Explanations\n\nFrom \`node benches/explanations.js ${prefix} ${count}\`.`);
console.log("F is your flag, E an enemy, EF the enemy's flag, and * the tile that has just landed.");
console.log(`Under each pair of variations the page says: "${t("variation.about")}"\n`);
console.log(sample.map(explanation).join("\n"));
