// What a screen reader says after each change: merges, the spawn, where the flag is, and the result.

import { everyCell } from "../../board/cells.js";
import { isPromotion } from "../../board/ranks.js";
import { t } from "../../i18n.js";
import { say, sayAtPause } from "../../ui/announce.js";
import { namePiece, rankName, sentences } from "../../ui/words.js";

/** @import { Placed, View } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Line } from "../../screen/line.js" */
/** @import { Result } from "../../screen/result.js" */
/** @import { Change, State } from "../../session.js" */

/** A longer list is no help: the grid is there to walk. */
const MOST_LISTED = 6;

/** @param {Placed} cell */
function describe(cell) {
  const [{ at }, tile] = [cell, namePiece(cell)];
  return t("say.at", { tile, row: at[0] + 1, column: at[1] + 1 });
}

/** @param {Placed[]} tiles */
const list = (tiles) =>
  tiles.length <= MOST_LISTED ? tiles.map(describe).join(t("list.long")) : t("say.tiles", { count: tiles.length });

/**
 * @param {View} view
 * @param {View} previous
 */
function describeUndo(view, previous) {
  const before = everyCell(previous);
  const returned = everyCell(view).filter((cell, place) => cell.value && namePiece(cell) !== namePiece(before[place]));
  return t("say.undone", { move: previous.moves, tiles: list(returned), score: view.score });
}

/**
 * @param {View} view
 * @param {View} previous
 */
function describeMove({ merges, fights, movesToEnemy, spawn, topTile, escorted }, previous) {
  return sentences(
    merges.length && t("say.merged", { made: merges.map(({ value }) => value).join(t("list")) }),
    merges.length && isPromotion(previous.topTile, topTile) && t("say.promoted", { rank: rankName(topTile) }),
    ...fights.map(({ kind, beaten }) => t(`say.fight.${kind}`, { value: beaten })),
    spawn && t("say.spawned", { tile: describe(spawn) }),
    movesToEnemy === 1 && t("say.enemy-next"),
    previous.escorted && !escorted && t("tip.escort-left"),
  );
}

/**
 * @param {View} view
 * @param {Line} line
 */
function describeAlarm(view, { headline, text }) {
  return sentences(headline, t("say.flag", { tiles: list(everyCell(view).filter(({ flag }) => flag)) }), text);
}

/** @param {Result} result */
function describeResult({ title, cause, best, tally, sections }) {
  const figures = tally.map((figure) => figure.join(" "));
  return [title, cause, best, ...figures, ...sections.flatMap(({ spoken }) => spoken)]
    .filter(Boolean)
    .join(t("list.long"));
}

/**
 * @param {State} state
 * @param {Change} change
 */
function describeChange({ view, status }, { cause, previous, direction }) {
  return sentences(
    cause === "load" && t("say.game", { tiles: list(everyCell(view).filter(({ value }) => value)) }),
    cause === "blocked" && !status.held && t("say.blocked", { way: t(`direction.${direction}`) }),
    cause === "undo" && describeUndo(view, previous),
    (cause === "move" || cause === "redo") && describeMove(view, previous),
    cause !== "load" && previous.guard !== null && view.guard === null && view.status !== "won" && t("say.home"),
  );
}

/** @param {App} app */
export function speakChanges(app) {
  const { session, screen } = app;
  session.listenLast((change) => {
    // The coach's own play would be a torrent of words.
    if (change.cause === "refresh" || app.isAuto) return;
    const { state } = session;
    const [result, { moment }] = [screen.result.model, screen.ribbon.model];
    const news = change.cause === "move" && moment?.isSpoken && moment.text;
    const standing = result ? describeResult(result) : state.view.guard && describeAlarm(state.view, screen.line.model);
    const warning = (state.view.wins.length || state.view.trades.length) && !standing && screen.line.model.text;
    if (change.cause === "move" && !news && !standing && !warning) sayAtPause(() => describeChange(state, change));
    else say(sentences(describeChange(state, change), news, standing, warning));
  });
}
