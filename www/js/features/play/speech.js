// What a screen reader says after each change: merges, the spawn, where the flag is, and the result.

import { everyCell } from "../../board/cells.js";
import { rankName } from "../../board/ranks.js";
import { t } from "../../i18n.js";
import { say, sayAtPause } from "../../ui/announce.js";
import { countdownWords, rescueWords } from "../../ui/flag-words.js";
import { sentences } from "../../ui/words.js";
import { resultWords } from "./result.js";

/** @import { Placed, View } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Change, State } from "../../session.js" */

/** A longer list is no help: the grid is there to walk. */
const MOST_LISTED = 6;

/** @param {Placed} cell */
function describe({ at, value, flag }) {
  const tile = flag ? t("flag-tile", { value }) : value || t("empty");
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
  const returned = everyCell(view).filter(({ value }, place) => value && value !== before[place].value);
  return t("say.undone", { move: previous.moves, tiles: list(returned), score: view.score });
}

/**
 * @param {View} view
 * @param {View} previous
 */
function describeMove({ merges, spawn, topTile, escorted }, previous) {
  return sentences(
    merges.length && t("say.merged", { made: merges.map(({ value }) => value).join(t("list")) }),
    merges.length && topTile > previous.topTile && t("say.promoted", { rank: rankName(topTile) }),
    spawn && t("say.spawned", { tile: describe(spawn) }),
    previous.escorted && !escorted && t("tip.escort-left"),
  );
}

/** @param {State} state */
function describeAlarm(state) {
  const where = t("say.flag", { tiles: list(everyCell(state.view).filter(({ flag }) => flag)) });
  return sentences(countdownWords(state), where, rescueWords(state));
}

/** @param {State} state */
function describeResult(state) {
  const { title, cause, best, tally } = resultWords(state);
  return [title, cause, best, ...tally.map((figure) => figure.join(" "))].filter(Boolean).join(t("list.long"));
}

/**
 * @param {State} state
 * @param {Change} change
 */
function describeChange(state, { cause, previous, direction }) {
  const { view, status } = state;
  return sentences(
    cause === "load" && t("say.game", { tiles: list(everyCell(view).filter(({ value }) => value)) }),
    cause === "blocked" && !status.held && t("say.blocked", { way: t(`direction.${direction}`) }),
    cause === "undo" && describeUndo(view, previous),
    (cause === "move" || cause === "redo") && describeMove(view, previous),
    cause !== "load" && previous.guard !== null && view.guard === null && t("say.home"),
    status.held ? describeResult(state) : view.guard && describeAlarm(state),
  );
}

/** @param {App} app */
export function speakChanges(app) {
  const { session } = app;
  session.listen((change) => {
    const { state } = session;
    // The coach's own play would be a torrent of words.
    if (change.cause === "refresh" || (app.isAuto && !state.status.held)) return;
    const isRoutine = change.cause === "move" && !state.status.held && state.view.guard === null;
    if (isRoutine) sayAtPause(() => describeChange(state, change));
    else say(describeChange(state, change));
  });
}
