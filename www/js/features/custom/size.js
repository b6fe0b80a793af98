// The two menus that choose a board's size.

import { t } from "../../i18n.js";
import { labelled, menu, row } from "../../ui/controls.js";

/** @type {[number, string][]} */
const SIDES = [2, 3, 4, 5, 6, 7, 8].map((side) => [side, `${side}`]);

/**
 * @param {import("../../../flag2048.js").Draft} draft
 * @param {() => unknown} [changed]
 */
export function sizeMenus(draft, changed) {
  /** @param {"rows" | "columns"} name */
  const side = (name) => {
    const choose = (/** @type {string} */ value) => {
      const { rows, columns } = draft.view().rules;
      draft.set("size", name === "rows" ? `${value}x${columns}` : `${rows}x${value}`);
      changed?.();
    };
    return labelled(t(name), menu(SIDES, draft.view().rules[name], choose));
  };
  return row(side("rows"), side("columns"));
}
