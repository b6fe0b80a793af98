// The model of the ribbon, which marks a promotion, a flag's landing, or the escort's leaving.

import { isPromotion } from "../board/ranks.js";
import { t } from "../i18n.js";
import { rankName } from "../ui/words.js";

/** @import { Change, State } from "../session.js" */

/**
 * @typedef {object} Moment
 * @property {string} text
 * @property {"honour" | "flag"} tone
 * @property {number} duration In milliseconds.
 * @property {boolean} [isSpoken] Whether a screen reader needs it, since the words for the move don't tell of it.
 */

/**
 * @typedef {object} Ribbon
 * @property {Moment | null} moment One that begins with this change.
 * @property {boolean} isPast Whether an earlier moment ends now, before its time is up.
 */

/** Smaller tiles come every few moves. */
const FIRST_HONOURED = 32;

/**
 * @param {State} state
 * @param {Change} change A move.
 * @returns {Moment | null}
 */
function momentOf({ view, rescue, status }, { previous }) {
  const isPromoted = view.topTile >= FIRST_HONOURED && isPromotion(previous.topTile, view.topTile);
  // A level's tiles earn no rank.
  const earnsRank = !status.saved?.isExercise && rescue?.direction !== null;
  const promotion = isPromoted && earnsRank ? t("promoted", { rank: rankName(view.topTile) }) : "";
  if (previous.escorted && !view.escorted) {
    return { text: [promotion, t("escort-left")].filter(Boolean).join(" · "), tone: "flag", duration: 3500 };
  }
  if (view.spawn?.flag) return { text: t("flag-landed", { count: view.flags.length }), tone: "flag", duration: 1600 };
  return promotion ? { text: promotion, tone: "honour", duration: 1600 } : null;
}

/**
 * @param {State} state
 * @param {Change} [change]
 * @returns {Ribbon}
 */
export function ribbonModel(state, change) {
  const isPast = change?.cause === "load" || change?.cause === "undo" || (!!change && !!state.status.held);
  return { moment: change?.cause === "move" && !isPast ? momentOf(state, change) : null, isPast };
}
