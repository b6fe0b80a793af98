// A day's par. The coach plays the day's tiles once, in its worker, and the day keeps the answer.

import { par } from "../../coach/client.js";

/** @import { DayView, Saves } from "../../../play.js" */

/** @type {Map<string, Promise<void>>} By date. */
const underWay = new Map();

/**
 * Resolves once the day has its par. After a failure it may be called again.
 * @param {Saves} saves
 * @param {DayView} day
 */
export function findPar(saves, { date, options }) {
  const work =
    underWay.get(date) ??
    par(options)
      .then((moves) => saves.set_par(date, moves))
      .finally(() => underWay.delete(date));
  underWay.set(date, work);
  return work;
}
