// The player's rank, which is their best tile in any unassisted game, and the ladder of those above it.

import { colours } from "../../board/looks.js";
import { powerOf } from "../../board/ranks.js";
import { t } from "../../i18n.js";
import { pageStyle } from "../../page-board.js";
import { byId, h, setAttribute, setText } from "../../ui/dom.js";
import { rankName } from "../../ui/words.js";

/** @import { App } from "../../app.js" */

/** Every deal has a 2, so the ladder starts at the first merge. */
const LADDER = [4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048];

/** @param {App} app A newcomer is promoted every few moves, so only what that changes is written. */
export function showCareer({ session }) {
  const [rank, aim] = [h("strong"), h("span")];
  const rungs = LADDER.map((value) => ({ value, chip: h("b", {}, h("span", {}, `${value}`)), name: h("span") }));
  const ladder = h("ol", { "aria-hidden": "true" }, ...rungs.map(({ chip, name }) => h("li", {}, chip, name)));
  byId("career").append(h("div", {}, h("p", {}, rank, " ", aim), ladder));

  let shown = "";
  session.listen(({ cause }) => {
    const tile = Math.max(2, session.state.status.saved?.careerTile ?? 0);
    const flag = session.state.rules.hasEnemies && session.state.status.saved?.careerFlag;
    if (shown === (shown = `${tile} ${flag}`) && cause !== "refresh") return;
    const next = rankName(tile * 2) === rankName(tile) ? "career.next-tile" : "career.next";
    setText(rank, t("career", { rank: rankName(tile) }));
    setText(aim, flag ? t("career.flag", { target: flag }) : t(next, { rank: rankName(tile * 2), tile: tile * 2 }));
    rungs.forEach(({ value, chip, name }, place) => {
      const { fill = "", ink = "" } = value <= tile ? colours(powerOf(value), pageStyle()) : {};
      Object.assign(chip.style, { background: fill, color: ink });
      setAttribute(ladder.children[place], "class", value <= tile ? "reached" : value === tile * 2 && "next");
      setText(name, rankName(value));
    });
  });
}
