// Lines of play for tests that need a long game or a finished one. They are written as `udlr`.

import { readFileSync } from "node:fs";
import { inProject, loadModule, WAYS } from "./built.js";

const emptyCells = ({ board }) => board.flat().filter((value) => !value).length;

/** Each move that can be made, with the view that it leads to, the roomiest first. */
function choices(game) {
  const tried = Object.entries(WAYS).map(([letter, way]) => {
    const view = game.move_dir(way);
    if (view.moved) game.undo();
    return { letter, view };
  });
  return tried.filter(({ view }) => view.moved).sort((a, b) => emptyCells(b.view) - emptyCells(a.view));
}

/** A beam search that knows the seed, and so outlasts the coach. */
function survive(game, moves) {
  let beam = [""];
  let onBoard = "";
  const goTo = (line) => {
    let shared = 0;
    while (shared < line.length && line[shared] === onBoard[shared]) shared++;
    game.seek(shared);
    for (const letter of line.slice(shared)) game.move_dir(WAYS[letter]);
    onBoard = line;
  };
  for (let depth = 0; depth < moves; depth++) {
    const next = new Map();
    for (const line of beam.sort()) {
      goTo(line);
      for (const { letter, view } of choices(game)) {
        if (view.status === "playing") next.set(`${view.board}`, { line: line + letter, room: emptyCells(view) });
      }
    }
    const roomiest = [...next.values()].sort((a, b) => b.room - a.room);
    beam = roomiest.slice(0, 40).map(({ line }) => line);
    if (!beam.length) throw new Error(`No line lasts ${moves} moves`);
  }
  goTo(beam[0]);
  return beam[0];
}

/** A line that is still in play after `moves`, and then ends as fast as it can, with the view at its end. */
export async function finishedLine(options, moves = 0) {
  const { Game } = await loadModule();
  const game = new Game(options);
  let line = survive(game, moves);
  while (game.view().status === "playing") {
    const { letter } = choices(game).at(-1);
    game.move_dir(WAYS[letter]);
    line += letter;
  }
  return { line, view: game.view(), game };
}

/** A shortest win of a daily or a drill, with its options. With `longer`, the first that is found of more moves. */
export async function puzzleLine(id, { longer = false } = {}) {
  const file = id.startsWith("drill") ? "drills" : id.slice(0, "daily-YYYY".length);
  const row = readFileSync(inProject(`www/puzzles/${file}.txt`), "utf8").split(`${id} | par `)[1];
  const [par, options] = row.split(" | ");
  const game = new (await loadModule()).Game(options);
  const seen = new Set();
  const queue = [""];
  for (const line of queue) {
    game.seek(0);
    for (const letter of line) game.move_dir(WAYS[letter]);
    for (const { letter, view } of choices(game)) {
      const key = JSON.stringify([view.board, view.pieces, view.guard, Math.min(view.moves, +par)]);
      if (view.won && !(longer && view.moves === +par)) return { line: line + letter, options, par: +par };
      if (view.status === "playing" && !seen.has(key) && seen.add(key)) queue.push(line + letter);
    }
  }
  throw new Error(`${id} has no such win.`);
}
