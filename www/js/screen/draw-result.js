// The result's panel. It stands beside the board, and never on it.

import { t } from "../i18n.js";
import { piece } from "../page-board.js";
import { byId, focusBoard, h, setAttribute, setText } from "../ui/dom.js";

/** @import { Action, Result, Start } from "./result.js" */

/** @param {Result} result */
function drawWords({ title, cause, best, tile, tally }) {
  byId("result-piece").replaceChildren(piece(tile, "plain", 44));
  setText(byId("result"), title);
  setText(byId("cause"), cause);
  setText(byId("new-best"), best);
  byId("new-best").hidden = !best;
  byId("tally").replaceChildren(...tally.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))));
}

/** @param {Result} result A button that is not wanted stays in the page, hidden: some are promised. */
function drawButtons({ actions, next }) {
  const row = byId("next");
  for (const button of row.children) setAttribute(button, "hidden", !actions.some(({ id }) => id === button.id));
  actions.forEach(({ id, label, values, open, isAside }, at) => {
    const button = byId(id) ?? h("button", { id });
    setText(button, t(label, values));
    setAttribute(button, "data-open", open ?? false);
    button.className = `${isAside ? "own-line " : ""}${id === next ? "primary" : isAside ? "link" : ""}`;
    // Moving a button would take the focus off it.
    if (row.children[at] !== button) row.insertBefore(button, row.children[at] ?? null);
  });
}

/** @param {(start: Start) => void} play */
export function resultRenderer(play) {
  const [panel, slot] = [byId("panel"), byId("result-sections")];
  /** @type {Action[]} */
  let actions = [];
  byId("next").addEventListener("click", ({ target }) => {
    const id = /** @type {Element} */ (target).closest("button")?.id;
    const start = actions.find((action) => action.id === id)?.start;
    if (start) play(start);
  });

  return (/** @type {Result | null} */ result) => {
    const focused = document.activeElement;
    const [wasOpen, hadFocus, wasInSlot] = [!panel.hidden, panel.contains(focused), slot.contains(focused)];
    actions = result?.actions ?? [];
    panel.hidden = !result;
    setAttribute(byId("app"), "data-result", result?.form ?? false);
    slot.replaceChildren(...(result?.sections ?? []).map((section) => section.build(section, play)));
    if (!result) return hadFocus && focusBoard();

    drawWords(result);
    drawButtons(result);
    // The panel itself takes the focus, so that a stray Enter or Space presses none of its buttons.
    if (!wasOpen || wasInSlot) ((wasInSlot && slot.querySelector("button")) || panel).focus({ preventScroll: true });
  };
}
