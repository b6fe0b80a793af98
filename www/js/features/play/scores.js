// The figures above the board, and the line that names unusual rules.

import { t } from "../../i18n.js";
import { prefs } from "../../prefs.js";
import { byId, setAttribute, setText } from "../../ui/dom.js";
import { duration, nameChanges } from "../../ui/words.js";

/** @import { SessionStatus } from "../../../flag2048.js" */
/** @import { State } from "../../session.js" */
/** @import { App } from "../../app.js" */

/**
 * Siege is played for moves. An assisted game shows its own best beside the one that still stands.
 * @param {State} state
 * @param {SessionStatus} saved
 * @returns {Record<string, { label: string, value: number, isShown: boolean }>} By the id of each `<dd>`.
 */
function figures({ view, rules }, { best, unassistedBest, unassistedBestMoves, counts, assisted }) {
  const [isSiege, isAssisted] = [rules.mode === "siege", counts && assisted];
  return {
    survived: { label: isAssisted ? "survived.assisted" : "survived", value: view.moves, isShown: isSiege },
    "most-moves": { label: "most-moves", value: unassistedBestMoves, isShown: isSiege },
    score: { label: "score", value: view.score, isShown: true },
    "unassisted-best": { label: "best", value: unassistedBest, isShown: isAssisted && !isSiege },
    best: { label: !counts ? "best.uncounted" : isAssisted ? "best.assisted" : "best", value: best, isShown: true },
  };
}

/** @param {App} app */
export function showScores({ session }) {
  session.listen(({ cause }) => {
    const { view, rules, status } = session.state;
    if (!status.saved) return;
    for (const [id, { label, value, isShown }] of Object.entries(figures(session.state, status.saved))) {
      const figure = byId(id);
      setAttribute(figure, "data-value", value);
      if (isShown) setText(figure, `${value}`);
      if (isShown) figure.classList.toggle("long", value >= 1e6);
      // A move changes only numbers.
      if (cause === "move") continue;
      const box = /** @type {HTMLElement} */ (figure.parentElement);
      box.hidden = !isShown;
      setText(box.children[0], t(label));
    }
    if (cause === "move" && prefs.clock === "off") return;

    byId("scores").classList.toggle("by-moves", rules.mode === "siege");
    setText(byId("custom"), `${rules.rows}×${rules.columns}`);
    setAttribute(byId("custom"), "aria-label", `${rules.rows}×${rules.columns}, ${t("custom")}`);
    const clock = prefs.clock === "on" ? [t("moves", { count: view.moves }), duration(status.saved.timePlayed)] : [];
    const facts = [...nameChanges(rules), ...clock].join(" · ");
    setText(byId("facts"), facts);
    byId("facts").hidden = !facts;
  });
}
