// The boards of How to play. Each has the strings `lesson.NAME`, `.task`, `.solved` and `.failed`.

/** @import { Direction, View } from "../../../flag2048.js" */

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} options With a seed, so that it plays the same for everyone.
 * @property {(view: View, move: Direction) => boolean} isSolved After a move, named as if the HQ were top left.
 * @property {(view: View) => boolean} [isFailed] Beside the end of the game.
 */

export const SIEGE_MOVES = 4;

/** @type {Lesson[]} */
export const LESSONS = [
  {
    name: "merge",
    options: "board=0,0,0/4,0,4/0,0,0&seed=1",
    isSolved: ({ topTile }) => topTile >= 8,
  },
  {
    name: "home",
    options: "board=0,0,0/0,0,F1500/0,2,0&escort=on&seed=1",
    isSolved: ({ guard }) => guard === null,
  },
  {
    name: "row",
    options: "board=F1500,16,0/0,0,0/4,0,8&seed=1",
    isSolved: ({ guard }, move) => move === "right" && guard === null,
    isFailed: ({ guard }) => guard !== null,
  },
  {
    name: "blocked",
    options: "board=4,0,0/F1500,2,8/0,0,0&escort=on&seed=1",
    isSolved: ({ guard }) => guard === null,
  },
  {
    name: "siege",
    options: "mode=siege&board=F1500,8,F1800/4,2,2/F1200,16,F2000&seed=1",
    isSolved: ({ moves, status }) => moves >= SIEGE_MOVES && status === "playing",
  },
];
