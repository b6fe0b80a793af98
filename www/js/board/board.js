// A board on the page: the grid that a screen reader walks, the tiles over it, and the flag's marks.

import { language } from "../i18n.js";
import { isDark, prefs, slideTime } from "../prefs.js";
import { h } from "../ui/dom.js";
import { Grid } from "./grid.js";
import { Marks } from "./marks.js";
import { Tiles } from "./tiles.js";

/** @import { Session, State } from "../session.js" */

/** A tile's side, and the frame on both sides together, in cells. `board.css` draws them so. */
const TILE_SHARE = 0.9;
const FRAME = 0.2;
/** In pixels. */
const LARGEST_CELL = 176;
/** In a smaller one, four figures of the smallest type would run into their neighbours. */
const SMALLEST_CELL = 28;

/** @param {import("./cells.js").Position} position */
const spell = ({ board, flags, pieces }) => JSON.stringify([board, flags, pieces]);

export class Board {
  #grid = new Grid();
  grid = this.#grid.element;
  marks = new Marks();
  #tiles = new Tiles();
  /** Holds everything, and has a cell's side as its font size. A feature may add marks of its own. */
  field = h("div", { class: "field" }, this.grid, this.marks.route, this.#tiles.element, this.marks.element);
  #stage;
  #resizes = new ResizeObserver(() => this.#state && this.#draw(this.#state, false, true));
  /** @type {State | undefined} */
  #state;
  /** All that the tiles' faces and the cells' words depend on, as it was when they were drawn. */
  #style = "";
  /** @type {(() => void) | undefined} */
  #unfollow;

  /**
   * @param {HTMLElement} stage An element of class `stage`. The board grows to fit it.
   * @param {{ isMain?: boolean }} [options] The main board has the names that `docs/api.md` promises.
   */
  constructor(stage, { isMain } = {}) {
    if (isMain) {
      Object.assign(this.grid, { id: "board", tabIndex: 0 });
      this.grid.setAttribute("aria-describedby", "tip");
      this.marks.badge.id = "guard";
      this.field.id = "field";
    }
    this.#stage = stage;
    stage.replaceChildren(this.field);
    this.#resizes.observe(stage);
  }

  /** @param {Session} session Is drawn from now on, in place of any other. */
  follow(session) {
    this.#unfollow?.();
    this.#unfollow = session.listen(({ cause }) => {
      if (cause !== "blocked") this.#draw(session.state, cause === "move" || cause === "redo");
    });
  }

  destroy() {
    this.#unfollow?.();
    this.#resizes.disconnect();
  }

  /**
   * @param {State} state
   * @param {boolean} follows Whether its move starts from the position that is shown.
   * @param {boolean} [resized]
   */
  #draw(state, follows, resized = false) {
    const { view, rules } = state;
    const shown = this.#state?.view;
    this.#state = state;
    // No move changes any of this.
    const style = follows
      ? this.#style
      : [
          rules.rows,
          rules.columns,
          rules.guard,
          rules.hasEnemies && rules.target,
          state.mirror.corner,
          prefs.skin,
          isDark(),
          slideTime(),
          language,
        ].join();
    const restyled = style !== this.#style;
    this.#style = style;
    if (restyled) this.#build(state);
    const refitted = (restyled || resized) && this.#fit(state);
    if (restyled || refitted) {
      this.#tiles.restyle(parseFloat(this.field.style.fontSize) * TILE_SHARE, slideTime());
      this.#tiles.jump(view);
    } else if (follows) this.#tiles.step(view);
    else if (!shown || spell(view) !== spell(shown)) this.#tiles.jump(view);

    this.#grid.draw(state, restyled ? undefined : shown, follows);
    if (rules.guard === "on" || restyled) this.marks.draw(state);
  }

  /** @param {State} state */
  #build(state) {
    const { rows, columns, hasEnemies, target } = state.rules;
    this.#grid.build(state);
    this.field.classList.toggle("battle", hasEnemies);
    this.#tiles.goal = hasEnemies ? target : Infinity;
    // The page's layout makes room for a board of this shape.
    const page = this.#stage.parentElement;
    page?.style.setProperty("--aspect", `${(columns + FRAME) / (rows + FRAME)}`);
    page?.style.setProperty("--least-height", `${Math.ceil((rows + FRAME) * SMALLEST_CELL)}px`);
    page?.classList.toggle("many-rows", rows > 6);
  }

  /**
   * Sizes the cells to the stage. CSS can do this only with container units, which older browsers lack.
   * @param {State} state
   * @returns {boolean} Whether their size changed.
   */
  #fit({ rules: { rows, columns } }) {
    const { clientWidth, clientHeight } = this.#stage;
    const side = Math.floor(Math.min(clientWidth / (columns + FRAME), clientHeight / (rows + FRAME), LARGEST_CELL));
    const before = this.field.style.fontSize;
    this.field.style.fontSize = `${side}px`;
    return this.field.style.fontSize !== before;
  }
}
