// Prints explanations as a player sees them, for a reader to rate. Build the site first.
//
//   node benches/explanations.js [seed prefix] [count] [reviews | hints] > explanations.md
//
// Scripted players play new games in each mode. Each mode gets an equal share of the count, drawn at random
// from the moves that its reviews lead with. Hints are drawn from every position of battles on ground.

import "../tests/support/page-globals.js";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { codeFolder, inProject, loadModule, read } from "../tests/support/built.js";
import { everyCell } from "../www/js/board/cells.js";
import { account, contrast } from "../www/js/coach/words.js";
import { loadLanguage, t } from "../www/js/i18n.js";

const [prefix = "reader", count = 50, kind = "reviews"] = process.argv.slice(2);
const RULES = ["mode=flag&escort=on", "mode=classic", "mode=siege", "mode=battle&ground=on"];
const WAYS = ["left", "up", "right", "down"];
const GAMES_EACH = 3;
const MOST_MOVES = 800;
const LETTERS = { flag: "F", enemy: "E", "enemy-flag": "EF", mine: "M", bomb: "B" };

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

function playOut(options, player) {
  const game = new Game(options);
  while (game.view().status === "playing" && game.view().moves < MOST_MOVES) {
    const arrow = game.rescue()?.direction;
    (arrow ? [arrow] : PLAYERS[player](game)).some((way) => game.move_dir(way).moved);
  }
  return game;
}

function moments(options, player) {
  const game = playOut(options, player);
  const [review, moves] = [new glue.Review(game.export()), []];
  for (let move; (move = review.step(coach));) moves.push(move);
  const faults = moves.filter(({ grade }) => grade === "mistake" || grade === "blunder");
  return faults
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 3)
    .map((move) => ({ game, player, move }));
}

/** A board's rows, with a star on a new tile. */
function rowsOf(view) {
  const columns = view.board[0].length;
  const cells = everyCell(view).map((cell, place) => {
    const isNew = view.spawn && view.spawn.at[0] * columns + view.spawn.at[1] === place;
    const { kind } = cell;
    return (
      cell.value
        ? `${isNew ? "*" : ""}${LETTERS[kind] ?? ""}${kind === "flag" || cell.value === 1 ? "" : cell.value}`
        : "."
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

function hint({ game, index }, number) {
  const view = game.seek(index);
  const found = coach.hint(game.serialized_position());
  const line = ({ direction, grade }, at) => `- ${direction} (${t(`grade.${grade}`)}): ${account(found, at)}`;
  const board = ["```", ...rowsOf({ ...view, spawn: null }), "```"];
  return [`## ${number + 1}\n`, `\`${game.position_options()}\`\n`, ...board, ...found.moves.map(line), ""].join("\n");
}

/** @param choose Lists the candidates of one game. */
const sample = (rules, choose, size) =>
  shuffled(
    Object.keys(PLAYERS).flatMap((player) =>
      Array.from({ length: GAMES_EACH }, (_, game) =>
        choose(`${rules}&seed=${prefix}-${player}-${game}`, player),
      ).flat(),
    ),
  ).slice(0, size);

function positions(options, player) {
  const game = playOut(options, player);
  // In a game's last moves a hint may only say that it is lost.
  const length = game.view().moves - (game.view().won ? 0 : 4);
  return Array.from({ length }, (_, index) => ({ game, index }));
}

console.log(`# Explanations\n\nFrom \`node benches/explanations.js ${prefix} ${count} ${kind}\`.`);
console.log("F is your flag, E an enemy, EF the enemy's flag, M a mine, B a bomb, and * what has just landed.");
if (kind === "hints") {
  console.log(sample(RULES.at(-1), positions, count).map(hint).join("\n"));
} else {
  console.log(`Under each pair of variations the page says: "${t("variation.about")}"\n`);
  const share = (mode) => Math.ceil((count - mode) / RULES.length);
  console.log(
    RULES.flatMap((rules, mode) => sample(rules, moments, share(mode)))
      .map(explanation)
      .join("\n"),
  );
}
