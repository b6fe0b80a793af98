// The grid under the tiles, which a screen reader walks and a script can read.

import { h, setAttribute, setText } from "../ui/dom.js";
import { cellKey, everyCell, includesCell, isSameCells, kindAt } from "./cells.js";
import { namePiece } from "./words.js";

/** @import { RulesView, View } from "../../play.js" */
/** @import { Scene } from "./board.js" */
/** @import { Translate } from "./words.js" */

/** In milliseconds. Nobody can walk the grid between moves that come faster, so its words wait for a pause. */
const PAUSE = 200;

export class Grid {
  element = h("div", { class: "grid", role: "grid", "aria-readonly": "true" });
  /** @type {HTMLElement[][]} */
  #cells = [];
  #lastMove = -Infinity;
  #timer = 0;
  /** @type {Translate} */
  #t = String;

  /**
   * @param {RulesView} rules
   * @param {Translate} t
   */
  build({ rows, columns }, t) {
    this.#t = t;
    const cell = () => h("div", { role: "gridcell" }, h("span", { class: "unseen" }));
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: columns }, cell));
    this.element.replaceChildren(...this.#cells.map((cells) => h("div", { role: "row" }, ...cells)));
    this.element.setAttribute("aria-label", t("board"));
  }

  /**
   * @param {Scene} scene
   * @param {View | undefined} shown What the cells hold now. Only those that differ are written.
   * @param {boolean} isMove
   */
  draw(scene, shown, isMove) {
    const { view, rescue } = scene;
    const marksMoved = !shown || !isSameCells(view.flags, shown.flags) || !isSameCells(view.road, shown.road);
    view.board.forEach((values, row) =>
      values.forEach((value, column) => {
        const cell = this.#cells[row][column];
        if (value !== shown?.board[row][column]) cell.setAttribute("data-value", `${value || ""}`);
        if (view.pieces.length || shown?.pieces.length)
          setAttribute(cell, "data-kind", kindAt(view.pieces, [row, column]) ?? false);
        if (marksMoved) setAttribute(cell, "data-flag", includesCell(view.flags, [row, column]));
        if (marksMoved) setAttribute(cell, "data-road", includesCell(view.road, [row, column]));
      }),
    );
    setAttribute(this.element, "data-status", view.status);
    setAttribute(this.element, "data-moves", view.moves);
    setAttribute(this.element, "data-won", view.won);
    const isAdvised = view.guard !== null && scene.rules.spawn === "on";
    setAttribute(this.element, "data-rescue", isAdvised && (rescue?.direction ?? "none"));

    clearTimeout(this.#timer);
    const now = performance.now();
    if (isMove && now - this.#lastMove < PAUSE) this.#timer = setTimeout(() => this.#writeWords(scene), PAUSE);
    else this.#writeWords(scene);
    if (isMove) this.#lastMove = now;
  }

  /** @param {Scene} scene */
  #writeWords({ view, rules, corner }) {
    const [row, column] = [
      corner.startsWith("top") ? 0 : rules.rows - 1,
      corner.endsWith("left") ? 0 : rules.columns - 1,
    ];
    const headquarters = rules.guard === "on" && cellKey([row, column]);
    for (const cell of everyCell(view)) {
      const [{ at }, content] = [cell, namePiece(this.#t, cell)];
      const words = cellKey(at) === headquarters ? this.#t("on-headquarters", { content }) : content;
      setText(this.#cells[at[0]][at[1]].children[0], words);
    }
  }
}
