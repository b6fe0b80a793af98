// How each piece of a battle looks. Ours are square and theirs are round, so that no colour has to tell them apart.
// The paths lie in a square of side 100, and serve the page and the picture alike.

/**
 * @typedef {object} Look
 * @property {string} body
 * @property {string} [emblem]
 * @property {string} fill
 * @property {string} ink Of the words, the emblem and the rim.
 * @property {{ middle: number, size: number, prefix?: string }} [number] In parts of its side. Without this it has none.
 * @property {{ middle: number, size: number }} [label] Its name, in place of a number.
 * @property {"rank" | "name"} [caption] What is written at its foot, if there is room.
 */

const SQUARE = "M13 2h74q11 0 11 11v74q0 11-11 11H13Q2 98 2 87V13Q2 2 13 2z";
const DISC = "M50 2a48 48 0 1 0 .01 0z";
const FORT = "M29 2h42l27 27v42L71 98H29L2 71V29z";
// A ball with eight spikes.
const SPIKED =
  "M50 2l7 14 12 5 15-5-5 15 5 12 14 7-14 7-5 12 5 15-15-5-12 5-7 14-7-14-12-5-15 5 5-15-5-12-14-7 14-7 5-12-5-15 15 5 12-5z";
const STONE = "M30 6l42-3 24 28-3 44-25 22-44-3L3 66l4-40z";
const THEIRS = { fill: "#14264f", ink: "#ffffff" };

/** @type {Record<string, Look>} By `Kind`'s names in Rust. Each has the string `piece.NAME`. */
export const PIECES = {
  enemy: { ...THEIRS, body: DISC, number: { middle: 0.44, size: 0.4 }, caption: "rank" },
  "enemy-flag": {
    ...THEIRS,
    body: FORT,
    emblem: "M33 14h4v2h33l-9 11 9 11H37v14h-4z",
    number: { middle: 0.7, size: 0.27, prefix: "≥" },
  },
  mine: { body: SPIKED, fill: "#101114", ink: "#ffffff", label: { middle: 0.5, size: 0.2 } },
  bomb: {
    body: SQUARE,
    emblem: "M45 22a20 20 0 1 0 .01 0zm11 4 7-8 6 6-8 7zm13-14 2-7 2 7 7 2-7 2-2 7-2-7-7-2z",
    fill: "#e8843c",
    ink: "#1d2014",
    caption: "name",
  },
};

/** @param {{ flag?: boolean, kind?: string }} tile One of a view's cells has its kind. One of a move may have only `flag`. */
export const kindOf = ({ flag, kind }) => kind ?? (flag ? "flag" : "plain");

/** @param {string} kind Whether it is drawn as a shape, and not as a numbered tile. */
export const isPiece = (kind) => kind !== "plain" && kind !== "flag";

/**
 * A piece that is not listed is a grey stone with its name, and with its number if it has one.
 * @param {string} kind
 * @param {number} value
 * @returns {Look}
 */
export const lookOfPiece = (kind, value) =>
  PIECES[kind] ?? {
    body: STONE,
    fill: "#5c6169",
    ink: "#ffffff",
    ...(value > 1 ? { number: { middle: 0.44, size: 0.4 }, caption: "name" } : { label: { middle: 0.5, size: 0.24 } }),
  };
