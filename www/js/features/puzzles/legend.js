// A puzzle may be somebody's first sight of the game, so each piece that they have not met is explained under its board.

import { everyCell } from "../../board/cells.js";
import { t } from "../../i18n.js";
import { piece } from "../../page-board.js";
import { byId, h } from "../../ui/dom.js";

/** In pixels. */
const SIDE = 26;

/** @param {import("../../app.js").App} app A win with a piece on the board has taught it. */
export function explainNewPieces({ session, saves }) {
  const legend = h("ul", { id: "legend", class: "battle" });
  byId("tip").after(legend);
  /** @type {Map<string, number>} Each one's kind, and its number. */
  let unmet = new Map();

  session.listen(({ cause }) => {
    const { view, status } = session.state;
    if (cause === "move" && view.won) for (const kind of unmet.keys()) saves.practise(`rule.meet.${kind}`);
    if (cause !== "load" && cause !== "refresh") return;
    const cells = status.saved?.tries ? everyCell(view) : [];
    const isNew = (/** @type {string} */ kind) => t(`legend.${kind}`) && !saves.is_learnt(`rule.meet.${kind}`);
    if (cause === "load")
      unmet = new Map(cells.filter(({ kind }) => isNew(kind)).map(({ kind, value }) => [kind, value]));
    const rows = [...unmet].map(([kind, value]) => h("li", {}, piece(value, kind, SIDE), t(`legend.${kind}`)));
    legend.replaceChildren(...rows);
  });
}
