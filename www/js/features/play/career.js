// The player's rank, which is their best tile in any unassisted game, and the ladder of those above it.

import { colours } from "../../board/looks.js";
import { powerOf } from "../../board/ranks.js";
import { t } from "../../i18n.js";
import { pageStyle } from "../../page-board.js";
import { byId, h } from "../../ui/dom.js";
import { rankName } from "../../ui/words.js";

/** @import { App } from "../../app.js" */

/** Every deal has a 2, so the ladder starts at the first merge. */
const LADDER = [4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048];

/**
 * @param {number} value
 * @param {number} careerTile
 */
function rung(value, careerTile) {
  const state = value <= careerTile ? "reached" : value === careerTile * 2 ? "next" : "";
  const chip = h("b", {}, h("span", {}, `${value}`));
  const { fill, ink } = colours(powerOf(value), pageStyle());
  if (state === "reached") chip.style.cssText = `background:${fill};color:${ink}`;
  return h("li", { class: state }, chip, h("span", {}, rankName(value)));
}

/** @param {App} app */
export function showCareer({ session }) {
  let shown = "";
  session.listen(({ cause }) => {
    const tile = Math.max(2, session.state.status.saved?.careerTile ?? 0);
    const flag = session.state.rules.hasEnemies && session.state.status.saved?.careerFlag;
    if (shown === (shown = `${tile} ${flag}`) && cause !== "refresh") return;
    const isAtTop = rankName(tile * 2) === rankName(tile);
    const aim = flag
      ? t("career.flag", { target: flag })
      : t(isAtTop ? "career.next-tile" : "career.next", { rank: rankName(tile * 2), tile: tile * 2 });
    const words = h("p", {}, h("strong", {}, t("career", { rank: rankName(tile) })), " ", h("span", {}, aim));
    const ladder = h("ol", { "aria-hidden": "true" }, ...LADDER.map((value) => rung(value, tile)));
    byId("career").replaceChildren(h("div", {}, words, ladder));
  });
}
