// What this player has been taught. It is kept with the preferences.

import { prefs, remember } from "../../prefs.js";

/** How often a player must do each thing before its tip leaves. */
const PRACTICE = { merge: 3, rescue: 4, edge: 2, siege: 25 };
const SHELTERED_GAMES = 3;

/** @typedef {keyof typeof PRACTICE} Skill */

/** @param {Skill} skill */
export const timesDone = (skill) => Number(prefs[`done.${skill}`]) || 0;

/** @param {Skill} skill */
export const isLearnt = (skill) => timesDone(skill) >= PRACTICE[skill];

/** @param {Skill} skill */
export function practise(skill) {
  if (!isLearnt(skill)) remember(`done.${skill}`, `${timesDone(skill) + 1}`);
}

/**
 * Counts a randomly dealt Flag game in which the player is moving.
 * @param {string} id
 * @returns {boolean} Whether it is one of their first few.
 */
export function countFlagGame(id) {
  const ids = `${prefs.firstGames ?? ""}`.split(" ").filter(Boolean);
  if (!ids.includes(id) && ids.length < SHELTERED_GAMES) remember("firstGames", [...ids, id].join(" "));
  return ids.includes(id) || ids.length < SHELTERED_GAMES;
}
