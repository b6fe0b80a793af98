// What is being shared: a game, or an attempt that a day has kept, whose game may be gone.

import { readAll, readGame } from "../../library.js";

/** @import { AttemptView, ChallengeView, DayView, EntryView, Game } from "../../../flag2048.js" */

/**
 * @typedef {object} Source
 * @property {Game} game A copy, for whoever asked to free. Unless `hasMoves`, it is only the deal.
 * @property {boolean} canChallenge Whether a link can deal the very tiles that it had.
 * @property {ChallengeView} [challenge] The one that it answers.
 * @property {DayView | null} day If it is a daily.
 */
/** @typedef {Source & AttemptView & Pick<EntryView, "rules" | "origin" | "medal" | "hasMoves">} Subject */

/** @type {(attempt: AttemptView, game: Game, day: DayView | null, hasMedal: boolean) => Subject} */
function ofAttempt(attempt, game, day, hasMedal) {
  const [medal, hasMoves] = [hasMedal && day ? day.medal : null, game.view().moves > 0];
  return { ...attempt, game, hasMoves, rules: game.rules(), origin: "seeded", canChallenge: true, day, medal };
}

/**
 * @param {import("../../app.js").App} app
 * @param {{ id: string, date?: string, record?: AttemptView }} options As the dialog takes them.
 * @returns {Promise<Subject>}
 */
export async function findSubject(app, { id, date, record }) {
  const library = date ? (await readAll(app)).library : await readGame(app, id);
  const dated = date && library.day(date);
  if (dated && dated.showpiece) return ofAttempt(dated.showpiece, library.showpiece_game(date), dated, true);

  const [entry, game] = [library.entry(id), library.game(id)];
  const day = entry.daily && library.day(entry.daily.date);
  const [canChallenge, isGoingOn] = [library.has_own_seed(id), entry.status === "playing"];
  if (!record) return { ...entry, game, day, canChallenge, isGoingOn, challenge: entry.challenges[0] };
  game.seek(0);
  const isShowpiece = day?.mode === entry.rules.mode && day.showpiece?.moves === record.moves && !record.assisted;
  return ofAttempt(record, game, day, isShowpiece);
}
