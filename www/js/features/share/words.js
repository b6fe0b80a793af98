// What is said of a shared game. It claims a result only for the player who made it, and tells of any help.

import { powerOf } from "../../board/ranks.js";
import { t } from "../../i18n.js";
import { battleRow, rowText, SQUARES } from "../../ui/battle-row.js";
import { nameRules, number, rankName, sentences, unitOf } from "../../ui/words.js";

/** @import { Subject } from "./subject.js" */

/** @param {Subject} subject Whatever a fair reader should know of the result. */
export function caveats(subject) {
  const { assisted, origin, isGoingOn } = subject;
  const notes = [
    assisted && t("share.assisted"),
    origin === "imported" && t("share.imported"),
    origin === "given" && !subject.isLevel && t("share.given"),
    isGoingOn && t("share.going-on"),
  ];
  return /** @type {string[]} */ (notes.filter(Boolean));
}

/** @param {Subject} subject Whether there is anything to beat. A battle has nothing until it ends. */
export const hasResult = ({ moves, rules, isGoingOn }) => moves > 0 && !(unitOf(rules) === "win" && isGoingOn);

/** @param {Subject} subject What a friend is asked to do. */
export function dare(subject) {
  const { canChallenge, challenge, rules, won } = subject;
  if (!canChallenge) return "play";
  if (!hasResult(subject)) return "fresh";
  if (challenge?.mayReply) return "rematch";
  // A puzzle's win may be its shortest.
  return unitOf(rules) !== "win" ? "beat" : won && rules.spawn === "on" ? "faster" : "take";
}

const INVITATIONS = {
  play: "share.invite.game",
  fresh: "share.invite.fresh",
  beat: "share.invite",
  faster: "share.invite.faster",
  take: "share.invite.take",
  rematch: "share.invite.rematch",
};

/**
 * @param {number} filled
 * @param {number} steps
 */
const bar = (filled, steps) => "■".repeat(Math.min(filled, steps)).padEnd(steps, "□");

/** @param {Subject} subject A battle. */
export const rowOf = ({ game, won }) => battleRow(game.fates(), won);

/** @param {Subject} subject What the squares of its row mean, if it has any. */
export function legend(subject) {
  const squares = subject.rules.hasEnemies && subject.moves ? new Set(rowOf(subject).squares) : [];
  return [...squares].map((square) => `${SQUARES[square].sign}\u00a0${t(`row.${square}`)}`).join(" · ");
}

/** @param {Subject} subject A battle's row, and otherwise the way up the ranks. */
function progressLine(subject) {
  const { rules, topTile, won } = subject;
  const tile = Math.max(2, topTile);
  const ranks = `${bar(powerOf(tile), powerOf(rules.target))} ${tile} ${rankName(tile)}${won ? " 🚩" : ""}`;
  return rules.hasEnemies ? rowText(rowOf(subject)) : ranks;
}

/** @param {Subject} subject How it stands against the challenge that it answers. */
function reply(subject) {
  const { challenge, rules, figure } = subject;
  if (!challenge || !hasResult(subject)) return "";
  const [{ verdict }, { figure: beat, beaten }] = [challenge, challenge.friend];
  const values = { beat: number(beat ?? beaten ?? 0) };
  if (unitOf(rules) !== "win") return t(`share.reply.${verdict}`, values);
  if (beat !== null) return t(`share.reply.win.${verdict}`, values);
  return t(
    figure === null && verdict !== "tied" ? `share.reply.beaten.${verdict}` : `share.reply.none.${verdict}`,
    values,
  );
}

/** @param {Subject} subject A battle that is not won is told by its enemies. */
export function claim(subject) {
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
  return [`${t("title")} · ${nameRules(subject.rules)}`, ...result, invitation].filter(Boolean).join("\n");
}

/** @type {(subject: Subject, view: import("../../../flag2048.js").View) => string[][]} Labels and values, for the picture. */
export function honours(subject, { topTile, flags, won }) {
  const { challenge, figure, rules, score, moves, beaten } = subject;
  const tile = Math.max(2, topTile);
  const friend = challenge?.friend;
  const areLost = figure === null && friend?.figure === null;
  const both = (areLost ? [beaten, friend.beaten] : [figure, friend?.figure])
    .map((value) => (typeof value === "number" ? number(value) : "–"))
    .join(" : ");
  const unit = unitOf(rules);
  const hasTakenFlag = unit === "win" && won;
  const rows = [
    challenge && hasResult(subject) && [t(`card.verdict.${challenge.verdict}`), both],
    [t("result.rank"), rankName(tile)],
    unit === "win" && [t(won ? "card.goal.won" : "card.goal"), `${rules.target}`],
    hasTakenFlag && [t("beaten"), number(beaten)],
    unit === "moves" && [t("score"), number(score)],
    unit === "moves" && [t("card.flags"), number(flags.length)],
    unit !== "moves" && !hasTakenFlag && [t("survived"), number(moves)],
    unit === "points" && [t(won ? "card.tile.won" : "card.tile"), `${tile}`],
  ];
  return /** @type {string[][]} */ (rows.filter(Boolean));
}
