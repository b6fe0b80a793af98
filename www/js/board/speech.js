// What a screen reader says of a change on a board: merges, fights, the new tile, and where the flag is.

import { everyCell } from "./cells.js";
import { isPromotion } from "./ranks.js";
import { describeLandings, namePiece, rankNames, sentences } from "./words.js";

/** @import { Direction, GameStatus, View } from "../../play.js" */
/** @import { Translate } from "./words.js" */
/** @typedef {Parameters<typeof namePiece>[1] & { at: import("../../play.js").Cell }} Tile */

/** A longer list is no help: the grid is there to walk. */
const MOST_LISTED = 6;

/** @type {(t: Translate, tile: Tile) => string} */
const place = (t, tile) => t("say.at", { tile: namePiece(t, tile), row: tile.at[0] + 1, column: tile.at[1] + 1 });

/** @type {(t: Translate, tiles: Tile[]) => string} */
const list = (t, tiles) =>
  tiles.length <= MOST_LISTED
    ? tiles.map((tile) => place(t, tile)).join(t("list.long"))
    : t("say.tiles", { count: tiles.length });

/** @type {(t: Translate, view: View, previous: View) => string} */
function describeUndo(t, view, previous) {
  const before = everyCell(previous).map((cell) => namePiece(t, cell));
  const returned = everyCell(view).filter((cell, index) => cell.value && namePiece(t, cell) !== before[index]);
  return t("say.undone", { move: previous.moves, tiles: list(t, returned), score: view.score });
}

/** @type {(t: Translate, view: View, previous: View) => string} */
function describeMove(t, view, previous) {
  const { merges, fights, movesToEnemy, spawn, topTile, escorted } = view;
  return sentences(
    t,
    merges.length && t("say.merged", { made: merges.map(({ value }) => value).join(t("list")) }),
    merges.length && isPromotion(previous.topTile, topTile) && t("say.promoted", { rank: rankNames(t, topTile)[0] }),
    ...fights.map(({ kind, beaten }) => t(`say.fight.${kind}`, { value: beaten })),
    spawn && t(view.isPrisoner ? "say.prisoner" : "say.spawned", { tile: place(t, spawn) }),
    movesToEnemy === 1 && (view.nextEnemy ? describeLandings(t, view) : t("say.enemy-next")),
    previous.escorted && !escorted && t("tip.escort-left"),
  );
}

/** @type {(t: Translate, view: View) => string} */
export const describeFlag = (t, view) =>
  t("say.flag", {
    tiles: list(
      t,
      everyCell(view).filter(({ kind }) => kind === "flag"),
    ),
  });

/**
 * @param {Translate} t
 * @param {{ view: View, status: GameStatus }} state
 * @param {{ cause: string, previous: View, direction?: Direction }} change Its cause is "load", "move", "blocked",
 *   "undo" or "redo". Nothing is said of any other.
 */
export function describeChange(t, { view, status }, { cause, previous, direction }) {
  if (cause === "load")
    return t("say.game", {
      tiles: list(
        t,
        everyCell(view).filter(({ value }) => value),
      ),
    });
  return sentences(
    t,
    cause === "blocked" && !status.held && t("say.blocked", { way: t(`direction.${direction}`) }),
    cause === "undo" && describeUndo(t, view, previous),
    (cause === "move" || cause === "redo") && describeMove(t, view, previous),
    previous.guard !== null && view.guard === null && view.status !== "won" && t("say.home"),
  );
}
