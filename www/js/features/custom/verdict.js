// The editor's line that says whether its puzzle can be won, and in how few moves.

import { Game } from "../../../flag2048.js";
import { solver } from "../../coach/solver.js";
import { explain, t } from "../../i18n.js";
import { h, setAttribute, setText } from "../../ui/dom.js";

/** @param {import("../../../flag2048.js").Draft} draft Throws if its board is no game. */
function positionOf(draft) {
  const game = new Game(draft.position().replace(/&end$/, ""));
  const position = game.serialized_position();
  game.free();
  return position;
}

export class Verdict {
  element = h("p", { id: "solvable", role: "status" });
  #solve = solver();
  #asked = 0;

  /**
   * @param {import("../../../flag2048.js").Draft} draft
   * @param {boolean} isPuzzle
   */
  async show(draft, isPuzzle) {
    const asked = ++this.#asked;
    this.element.hidden = !isPuzzle;
    if (!isPuzzle) return;
    this.#draw("solving", t("puzzle.solving"));
    try {
      const solution = await this.#solve(positionOf(draft));
      if (!solution || asked !== this.#asked) return;
      this.#draw(solution.kind, t(`puzzle.${solution.kind}`, { count: solution.kind === "won" ? solution.moves : 0 }));
    } catch (error) {
      if (asked === this.#asked) this.#draw("failed", explain(error));
    }
  }

  /**
   * @param {string} kind
   * @param {string} text
   */
  #draw(kind, text) {
    setAttribute(this.element, "data-kind", kind);
    setText(this.element, text);
  }
}
