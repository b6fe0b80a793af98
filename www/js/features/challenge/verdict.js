// The sides of a race, and its outcome, in words.

import { t } from "../../i18n.js";
import { number, unitOf } from "../../ui/words.js";

/** @import { ChallengeView, RulesView, SideView } from "../../../flag2048.js" */
/** @typedef {Pick<SideView, "figure" | "beaten" | "assisted">} Side */

/** @param {SideView} friend */
export const nameFriend = ({ name }) => name || t("challenge.friend");

/** @type {(side: Side, rules: RulesView) => string} As "won in 53, assisted". */
export function resultWords({ figure, beaten, assisted }, rules) {
  const what = figure !== null ? unitOf(rules) : beaten === null ? "none" : "loss";
  const count = figure ?? beaten ?? 0;
  const words = t(`challenge.${what}`, { count, beat: number(count) });
  return assisted ? t("challenge.assisted", { words }) : words;
}

/** @param {ChallengeView} challenge */
export const headline = ({ friend, verdict }) => t(`verdict.${verdict}`, { name: friend.name || t("verdict.friend") });

/** @type {(own: Side, challenge: ChallengeView, rules: RulesView) => string[]} Who won, the player's result, the friend's name and theirs. */
export const verdictWords = (own, challenge, rules) => [
  headline(challenge),
  t("verdict.own", { result: resultWords(own, rules) }),
  nameFriend(challenge.friend),
  t("challenge.is", { result: resultWords(challenge.friend, rules) }),
];
