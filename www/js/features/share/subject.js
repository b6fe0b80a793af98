// What is being shared: a game, or a day's best attempt whose game may be gone.

import { Game } from "../../../flag2048.js";
import { readAll, readGame } from "../../library.js";

/** @import { DayView, EntryView, Medal, RulesView } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/**
 * @typedef {object} Subject
 * @property {Game} game A copy, for whoever asked to free. If the game is gone, it is only the deal.
 * @property {boolean} hasMoves Whether `game` is the game that was played.
 * @property {RulesView} rules
 * @property {number | null} figure What its objective measures. A battle that is not won has none.
 * @property {number} beaten Enemies.
 * @property {number} moves
 * @property {number} score
 * @property {boolean} assisted
 * @property {boolean} won
 * @property {boolean} isGoingOn
 * @property {EntryView["origin"]} origin
 * @property {boolean} canChallenge Whether a link can deal the very tiles that it had.
 * @property {number | null} beat The figure of the challenge that it answers, if that has one.
 * @property {EntryView["verdict"]} verdict
 * @property {DayView | null} day If it is a daily.
 * @property {Medal | null} medal
 */

/** How far down My games a day's attempt is looked for. */
const RECENT_GAMES = 500;

/**
 * @param {App} app
 * @param {string} id
 * @returns {Promise<Subject>}
 */
export async function gameSubject(app, id) {
  const library = await readGame(app, id);
  const entry = library.entry(id);
  return {
    ...entry,
    canChallenge: library.has_own_seed(id),
    isGoingOn: entry.status === "playing",
    day: entry.daily && app.saves.day(entry.daily.date),
    game: library.game(id),
  };
}

/**
 * The attempt that won a day's medal, or else the one that got furthest.
 * @param {App} app
 * @param {string} date
 * @returns {Promise<Subject>}
 */
export async function daySubject(app, date) {
  const { library } = await readAll(app);
  const day = app.saves.day(date);
  const assisted = !day.medal && !!day.best?.assisted;
  const moves = day.medal ? day.unassistedMoves : (day.best?.moves ?? 0);
  const entry = library
    .list(RECENT_GAMES)
    .games.find((game) => game.daily?.date === date && game.moves === moves && game.assisted === assisted);
  if (entry?.hasMoves) return gameSubject(app, entry.id);

  const game = new Game(day.options);
  return {
    game,
    hasMoves: false,
    rules: game.rules(),
    figure: moves,
    beaten: 0,
    moves,
    score: day.best?.moves === moves ? day.best.score : 0,
    assisted,
    won: false,
    isGoingOn: false,
    origin: "seeded",
    canChallenge: true,
    beat: null,
    verdict: null,
    day,
    medal: day.medal,
  };
}
