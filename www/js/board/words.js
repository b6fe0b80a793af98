// What is on a board, in words. Each function takes the strings of a language first.

import { DIRECTIONS } from "./mirror.js";
import { isPiece, kindOf } from "./pieces.js";
import { rankOf } from "./ranks.js";

/** @import { Direction } from "../../play.js" */
/** @import { Scene } from "./board.js" */
/** @typedef {string | false | null | undefined | 0} Part */

/**
 * A string with its `{names}` filled in, or "" if there is none.
 * @typedef {(key: string, values?: Record<string, string | number>) => string} Translate
 */

/** @type {(t: Translate, ...parts: Part[]) => string} Joined as the language joins sentences. */
export const sentences = (t, ...parts) => parts.filter(Boolean).join(t("sentence-gap"));

/** @type {(t: Translate, direction: Direction) => string} As "left ←". */
export const nameDirection = (t, direction) => `${t(`direction.${direction}`)}\u00a0${DIRECTIONS[direction].arrow}`;

/**
 * A level with no name of its own goes by its chapter's, as "Daily No. 12" does.
 * @type {(t: Translate, level: Pick<import("../../play.js").LevelView, "id" | "chapter" | "number">) => string}
 */
export const nameLevel = (t, { id, chapter, number }) =>
  t(`level.${id}`) || t(`chapter.${chapter}`, { number: number[1] }) || chapter;

/** @type {(t: Translate, value: number) => string[]} A tile's rank, then any shorter forms for small tiles. */
export const rankNames = (t, value) => t(`rank.${rankOf(value)}`).split("|");

/**
 * As a screen reader says it.
 * @param {Translate} t
 * @param {{ value: number, kind?: string, flag?: boolean }} tile
 */
export function namePiece(t, tile) {
  const [{ value }, kind] = [tile, kindOf(tile)];
  if (isPiece(kind)) return t(`piece.${kind}`, { value }) || kind;
  return kind === "flag" ? t("flag-tile", { value }) : `${value || t("empty")}`;
}

/** @type {(t: Translate, view: Scene["view"]) => string} What is known to land, or "". */
export const describeLandings = (t, { prisoners, nextEnemy, movesToEnemy }) =>
  sentences(
    t,
    prisoners.length && t("next-up.prisoners", { values: prisoners.join(t("list")) }),
    nextEnemy && t("next-up.enemy", { value: nextEnemy, count: Number(movesToEnemy) }),
  );

/**
 * The alarm for a flag that is out.
 * @param {Translate} t
 * @param {Scene} scene
 */
export function countdownWords(t, { view, rules, rescue }) {
  if (rules.spawn === "off") return t("away.puzzle", { count: view.guard ?? 0 });
  if (rescue && !rescue.direction) return t("away.lost");
  return t(view.guard === 1 ? "away.last" : "away", { count: view.guard ?? 0 });
}

/**
 * The advice for it: the move, and how sure that is.
 * @param {Translate} t
 * @param {Scene} scene
 */
export function rescueWords(t, { view, rescue }) {
  if (!rescue) return "";
  const blocked = rescue.blocked && t("rescue.blocked");
  if (!rescue.direction) return sentences(t, blocked, t("rescue.none"));
  const way = nameDirection(t, rescue.direction);
  if (view.wins.length) return t("rescue.take", { way });
  if (view.waysHome.includes(rescue.direction)) return t("rescue.now", { way });
  const percent = Math.min(99, Math.max(1, Math.round(rescue.chance * 100)));
  return sentences(t, blocked, t(rescue.chance < 1 ? "rescue.chance" : "rescue.first", { way, percent }));
}
