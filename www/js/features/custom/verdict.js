// The editor's line that says whether its puzzle can be won, and in how few moves.

import { solver } from "../../coach/solver.js";
import { explain, t } from "../../i18n.js";
import { h, setAttribute, setText } from "../../ui/dom.js";

/** @param {import("../../../flag2048.js").Draft} draft */
export function verdictLine(draft) {
  const [element, solve] = [h("p", { id: "solvable", role: "status" }), solver()];
  let latest = 0;

  /** @type {(kind: string, text: string) => void} */
  const draw = (kind, text) => {
    element.hidden = false;
    setAttribute(element, "data-kind", kind);
    setText(element, text);
  };

  const update = async () => {
    const asked = ++latest;
    try {
      const puzzle = draft.puzzle();
      if (!puzzle) return void (element.hidden = true);
      draw("solving", t("puzzle.solving"));
      const solution = await solve(puzzle);
      if (!solution || asked !== latest) return;
      draw(solution.kind, t(`puzzle.${solution.kind}`, { count: solution.kind === "won" ? solution.moves : 0 }));
    } catch (error) {
      if (asked === latest) draw("failed", explain(error));
    }
  };
  return { element, update };
}
