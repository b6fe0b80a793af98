// What the page says about a flag that is away. The tip and speech say the same.

import { t } from "../i18n.js";
import { nameDirection, sentences } from "./words.js";

/** @import { State } from "../session.js" */

/** @param {State} state The advice alone: the move, and how sure it is. */
export function rescueWords({ view, rescue }) {
  if (!rescue) return "";
  if (!rescue.direction) return sentences(rescue.blocked && t("rescue.blocked"), t("rescue.none"));
  const way = nameDirection(rescue.direction);
  if (view.wins.length) return t("rescue.take", { way });
  if (view.waysHome.includes(rescue.direction)) return t("rescue.now", { way });
  const percent = Math.min(99, Math.max(1, Math.round(rescue.chance * 100)));
  return sentences(
    rescue.blocked && t("rescue.blocked"),
    t(rescue.chance < 1 ? "rescue.chance" : "rescue.first", { way, percent }),
  );
}

/** @param {State} state */
export function countdownWords({ view, rescue }) {
  if (rescue && !rescue.direction) return t("away.lost");
  return t(view.guard === 1 ? "away.last" : "away", { count: view.guard ?? 0 });
}
