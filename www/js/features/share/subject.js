// What is being shared: a game, or an attempt that a day has kept, whose game may be gone.

import { readAll, readGame } from "../../library.js";

/** @import { AttemptView, ChallengeView, DayView, EntryView, Game, Medal, RulesView } from "../../../flag2048.js" */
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
 * @property {ChallengeView} [challenge] The one that it answers.
 * @property {DayView | null} day If it is a daily.
 * @property {Medal | null} medal
 */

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
    challenge: entry.challenges[0],
    day: entry.daily && library.day(entry.daily.date),
    game: library.game(id),
  };
}

/**
 * @param {AttemptView} attempt
 * @param {Game} game
 * @param {DayView | null} day
 * @param {Medal | null} medal
 * @returns {Subject}
 */
const attemptSubject = (attempt, game, day, medal) => ({
  ...attempt,
  game,
  hasMoves: game.view().moves > 0,
  rules: game.rules(),
  origin: "seeded",
  canChallenge: true,
  day,
  medal,
});

/**
 * An attempt whose game is gone, on the tiles of one that is here.
 * @param {App} app
 * @param {string} id
 * @param {AttemptView} attempt
 */
export async function recordSubject(app, id, attempt) {
  const { game, day } = await gameSubject(app, id);
  game.seek(0);
  const isShowpiece = day?.mode === game.rules().mode && day.showpiece?.moves === attempt.moves && !attempt.assisted;
  return attemptSubject(attempt, game, day, isShowpiece ? day.medal : null);
}

/**
 * The attempt that won a day's medal, or else its best.
 * @param {App} app
 * @param {string} date Of a day that has one.
 */
export async function daySubject(app, date) {
  const { library } = await readAll(app);
  const day = library.day(date);
  return attemptSubject(/** @type {AttemptView} */ (day.showpiece), library.showpiece_game(date), day, day.medal);
}
