// A challenge's outcome in words.

import { t } from "../../i18n.js";
import { number } from "../../ui/words.js";

/** @import { ChallengeView, RulesView } from "../../../flag2048.js" */

/** @param {RulesView} rules Whether only a win has a figure, and the fewer moves the better. */
export const isRace = (rules) => rules.objective.measure === "moves-to-win";

/**
 * Who won, and by what. In a race, either side may have no win to show.
 * @param {{ figure: number | null, assisted: boolean }} mine
 * @param {ChallengeView} challenge
 * @param {RulesView} rules
 */
export function verdictWords({ figure, assisted }, challenge, rules) {
  const { beat, verdict } = challenge;
  const values = { count: figure ?? beat ?? 0, figure: number(figure ?? 0), beat: number(beat ?? 0) };
  const winners = figure === null ? (beat === null ? "neither" : "friend") : beat === null ? "you" : "both";
  const figures = t(isRace(rules) ? `verdict.race.${winners}` : "verdict.figures", values);
  const helped = assisted ? (challenge.assisted ? "both" : "you") : challenge.assisted && "friend";
  return [t(`verdict.${verdict}`), helped ? t(`verdict.assisted.${helped}`, { figures }) : figures];
}
