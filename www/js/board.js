// A board on the page: the grid that a screen reader walks, the tiles over it, and the headquarters.

import { h, setAttribute, setText } from "./dom.js";
import { t } from "./strings.js";
import { cellKey, holdsFlag, Tiles } from "./tiles.js";

/** Each direction's arrow, and its step in columns and rows. */
export const WAYS = /** @type {const} */ ({ up: ["↑", 0, -1], down: ["↓", 0, 1], left: ["←", -1, 0], right: ["→", 1, 0] });

/** A tile's side as a share of its cell's. `page.css` sets the gap. */
const TILE_SHARE = 0.9;

export class Board {
  tiles = new Tiles();
  /** Says "HQ", or counts down while the flag is away. */
  badge = h("span");
  #headquarters = h("div", { class: "headquarters", "aria-hidden": "true" }, this.badge);
  #route = h("div", { class: "route", hidden: true });
  #ways = [0, 1].map(() => h("div", { class: "way", hidden: true }));
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Map<number, number>} */
  #told = new Map();
  /** @type {[View, Rules] | undefined} */
  #shown;
  #grid;
  #field;
  #frame;

  /**
   * @param {HTMLElement} grid Inside a `.field`, inside a `.stage`.
   * @param {HTMLElement} frame The ancestor whose layout depends on the board's shape.
   */
  constructor(grid, frame) {
    this.#grid = grid;
    this.#frame = frame;
    this.#field = /** @type {HTMLElement} */ (grid.parentElement);
    this.tiles.element.append(this.#route, ...this.#ways);
    this.#field.append(this.tiles.element, this.#headquarters);
    new ResizeObserver(() => this.redraw()).observe(grid);
  }

  /** Draws the same position afresh, after a change of size, theme or language. */
  redraw() {
    if (!this.#shown) return;
    this.#measure();
    this.draw(...this.#shown, false);
  }

  /**
   * @param {View} view
   * @param {Rules} rules
   * @param {boolean} follows Whether the view's move starts from the position that is shown.
   */
  draw(view, rules, follows) {
    if (this.#cells.length !== rules.rows || this.#cells[0].length !== rules.columns) this.#build(rules);
    this.#shown = [view, rules];
    if (follows) this.tiles.step(view);
    else {
      this.#told.clear();
      this.tiles.jump(view);
    }
    this.#tell(view, rules);
    this.#raiseAlarm(view, rules);
    setAttribute(this.#grid, "data-status", view.status);
    setAttribute(this.#grid, "data-moves", view.moves);
    setAttribute(this.#grid, "data-won", view.won);
  }

  #measure() {
    this.tiles.restyle(parseFloat(getComputedStyle(this.#field).fontSize) * TILE_SHARE);
  }

  /** @param {Rules} rules */
  #build({ rows, columns }) {
    const cell = () => h("div", { role: "gridcell" }, h("div", { class: "unseen" }));
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: columns }, cell));
    this.#grid.replaceChildren(...this.#cells.map((cells) => h("div", { role: "row" }, ...cells)));
    this.#frame.style.cssText = `--rows:${rows};--columns:${columns}`;
    this.#measure();
  }

  /**
   * Writes what has changed into the cells.
   * @param {View} view
   * @param {Rules} rules
   */
  #tell(view, { mode }) {
    this.#cells.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        const key = cellKey([row, column]);
        const value = view.board[row][column];
        const flag = holdsFlag(view.flags, [row, column]);
        if (this.#told.get(key) === (flag ? -value : value)) return;
        this.#told.set(key, flag ? -value : value);
        setAttribute(cell, "data-value", value || "");
        setAttribute(cell, "data-flag", flag);
        const content = flag ? t("flag-tile", { value }) : `${value || t("empty")}`;
        setText(cell.children[0], key || mode === "classic" ? content : t("on-headquarters", { content }));
      });
    });
  }

  /**
   * While the flag is away: the countdown, a trail home, and an arrow for each move that gets there.
   * @param {View} view
   * @param {Rules} rules
   */
  #raiseAlarm({ guard, flags, waysHome }, { mode }) {
    const away = guard !== null;
    this.#field.classList.toggle("away", away);
    setAttribute(this.#headquarters, "hidden", mode === "classic");
    setAttribute(this.badge, "data-value", guard ?? "");
    setText(this.badge, `${guard ?? t("hq")}`);
    setAttribute(this.#route, "hidden", !away);
    const nearest = [...flags].sort((a, b) => a[0] + a[1] - b[0] - b[1]);
    if (away) this.#route.style.cssText = `width:${nearest[0][1] - 0.025}em;height:${nearest[0][0]}em;margin:-.05em`;
    this.#ways.forEach((way, index) => {
      const direction = waysHome[index];
      setAttribute(way, "hidden", !direction);
      if (!direction) return;
      const [arrow, across, down] = WAYS[direction];
      const [row, column] = nearest.find((cell) => !cell[across ? 0 : 1]) ?? nearest[0];
      const share = (/** @type {number} */ cells, /** @type {number} */ of) => (100 * cells) / of;
      way.style.left = `${share(column + 0.5 + across * 0.55, this.#cells[0].length)}%`;
      way.style.top = `${share(row + 0.5 + down * 0.55, this.#cells.length)}%`;
      setText(way, arrow);
    });
  }
}
