// The figures above the board, and the line that names unusual rules.

import { t } from "../../i18n.js";
import { prefs } from "../../prefs.js";
import { byId, setAttribute, setText } from "../../ui/dom.js";
import { duration, nameChanges } from "../../ui/words.js";

/** @import { App } from "../../app.js" */

/**
 * @param {string} id Of a `<dd>` in a box with its `<dt>`.
 * @param {string} label
 * @param {number} value
 * @param {boolean} isShown
 */
function drawFigure(id, label, value, isShown) {
  const figure = byId(id);
  const box = /** @type {HTMLElement} */ (figure.parentElement);
  setAttribute(box, "hidden", !isShown);
  setText(box.children[0], label);
  setAttribute(figure, "data-value", value);
  setText(figure, `${value}`);
  figure.classList.toggle("long", value >= 1e6);
}

/** @param {App} app */
export function showScores({ session }) {
  session.listen(() => {
    const { view, rules, status } = session.state;
    if (!status.saved) return;
    const { best, unassistedBest, unassistedBestMoves, counts, timePlayed } = status.saved;
    const isSiege = rules.mode === "siege";
    const isAssisted = counts && status.saved.assisted;
    const bestLabel = t(!counts ? "best.uncounted" : isAssisted ? "best.assisted" : "best");
    // Siege is played for moves. An assisted game shows its own best beside the one that still stands.
    drawFigure("survived", t(isAssisted ? "survived.assisted" : "survived"), view.moves, isSiege);
    drawFigure("most-moves", t("most-moves"), unassistedBestMoves, isSiege);
    drawFigure("score", t("score"), view.score, true);
    drawFigure("unassisted-best", t("best"), unassistedBest, isAssisted && !isSiege);
    drawFigure("best", bestLabel, best, !isSiege);

    setText(byId("custom"), `${rules.rows}×${rules.columns}`);
    setAttribute(byId("custom"), "aria-label", `${rules.rows}×${rules.columns}, ${t("custom")}`);
    const clock = prefs.clock === "on" ? [t("moves", { count: view.moves }), duration(timePlayed)] : [];
    const facts = [...nameChanges(rules), ...clock].join(" · ");
    setText(byId("facts"), facts);
    setAttribute(byId("facts"), "hidden", !facts);
  });
}
