// What is said of a shared game. It claims a result only for the player who made it, and tells of any help.

import { powerOf, rankName } from "../../board/ranks.js";
import { t } from "../../i18n.js";
import { nameRules, number, sentences, unitOf } from "../../ui/words.js";

/** @import { Subject } from "./subject.js" */

const MEDAL_SIGNS = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const PAR_STEPS = 10;

/** @param {Subject} subject As "Daily No. 12" or "Siege 5×5". A `#` would be taken for the start of a pasted code. */
export const nameOccasion = ({ day, rules }) =>
  day ? (day.number > 0 ? t("share.daily", { number: day.number }) : day.date) : nameRules(rules);

/** @param {Subject} subject Whatever a fair reader should know of the result. */
export function caveats({ assisted, origin, isGoingOn, day, moves, score }) {
  const first = day?.first;
  const isFirst = first?.moves === moves && first.score === score && first.assisted === assisted;
  const notes = [
    assisted && t("share.assisted"),
    origin === "imported" && t("share.imported"),
    origin === "given" && t("share.given"),
    isGoingOn && t("share.going-on"),
    first && (isFirst ? t("share.first-try") : t("share.later-try", { count: first.moves })),
  ];
  return /** @type {string[]} */ (notes.filter(Boolean));
}

/** @param {Subject} subject Whether there is anything to beat. A battle has nothing until it ends. */
export const hasResult = ({ moves, rules, isGoingOn }) => moves > 0 && !(unitOf(rules) === "win" && isGoingOn);

/** @param {Subject} subject What a friend is asked to do. */
export function dare(subject) {
  const { canChallenge, verdict, rules, won } = subject;
  if (!canChallenge) return "play";
  if (!hasResult(subject) || verdict === "lost") return "fresh";
  return unitOf(rules) !== "win" ? "beat" : won ? "faster" : "take";
}

const INVITATIONS = {
  play: "share.invite.game",
  fresh: "share.invite.fresh",
  beat: "share.invite",
  faster: "share.invite.faster",
  take: "share.invite.take",
};

/**
 * @param {number} filled
 * @param {number} steps
 */
const bar = (filled, steps) => "■".repeat(Math.min(filled, steps)).padEnd(steps, "□");

/** @param {Subject} subject The way to par in a daily, and otherwise the way up the ranks. */
function progressLine({ day, medal, moves, rules, game, hasMoves, won }) {
  if (day?.par) {
    const award = medal && `${MEDAL_SIGNS[medal]} ${t(`medal.${medal}`)} ·`;
    const parts = [bar(Math.floor((PAR_STEPS * moves) / day.par), PAR_STEPS), award, t("share.par", { par: day.par })];
    return parts.filter(Boolean).join(" ");
  }
  if (!hasMoves) return "";
  const { topTile } = game.view();
  const tile = Math.max(2, topTile);
  const ranks = bar(powerOf(tile), powerOf(rules.target));
  // A tile that is big enough has one step still to go: taking the flag.
  const lastStep = rules.hasEnemies ? bar(Number(won), 1) : "";
  return `${ranks}${lastStep} ${tile} ${rankName(tile)}${won ? " 🚩" : ""}`;
}

/** @param {Subject} subject How it stands against the challenge that it answers. */
function reply(subject) {
  const { verdict, beat, rules } = subject;
  if (!verdict || !hasResult(subject)) return "";
  const values = { count: beat ?? 0, beat: number(beat ?? 0) };
  if (unitOf(rules) !== "win") return t(`share.reply.${verdict}`, values);
  return t(beat === null ? `share.reply.none.${verdict}` : `share.reply.win.${verdict}`, values);
}

/** @param {Subject} subject A battle that is not won is told by its enemies. */
function claim(subject) {
  const { figure, beaten, origin, rules, isGoingOn } = subject;
  const notes = caveats(subject).join(t("share.comma"));
  const who = origin === "imported" ? "theirs" : "mine";
  const what = figure !== null ? unitOf(rules) : isGoingOn ? "beaten" : "loss";
  const count = figure ?? beaten;
  const values = { count, figure: number(count), notes: notes && t("share.notes", { notes }) };
  return sentences(t(`share.${who}.${what}`, values), reply(subject));
}

/** @param {Subject} subject The result in a few lines, for places without pictures. */
export function shortText(subject) {
  const result = subject.moves ? [claim(subject), progressLine(subject)] : [];
  const invitation = t(INVITATIONS[dare(subject)]);
  return [`${t("title")} · ${nameOccasion(subject)}`, ...result, invitation].filter(Boolean).join("\n");
}
