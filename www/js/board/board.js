// A board: the grid that a screen reader walks, the tiles over it, and the marks of the flag and of a battle.
// It draws what it is handed, and knows of no game, page or setting.

import { h, setAttribute } from "../ui/dom.js";
import { landingsOf, prospectsOf } from "./battle.js";
import { Grid } from "./grid.js";
import { Marks } from "./marks.js";
import { Tiles } from "./tiles.js";
import { describeLandings } from "./words.js";

/** @import { RescueView, RulesView, View } from "../../play.js" */

/**
 * A position, with its cells and directions as the player sees them.
 * @typedef {object} Scene
 * @property {View} view
 * @property {RulesView} rules
 * @property {RescueView} [rescue] The way home of a flag that is out.
 */

/**
 * @typedef {object} Style
 * @property {string} look One of those in `looks.js`.
 * @property {boolean} isDark
 * @property {number} slideTime In milliseconds, or 0 for no animation.
 * @property {string} language
 * @property {import("./words.js").Translate} t That language's strings.
 */

/** A tile's side, and the frame on both sides together, in cells. `board.css` draws them so. */
const TILE_SHARE = 0.9;
const FRAME = 0.2;

/** @param {RulesView} rules The height of the row over the board that shows what lands next, in cells. */
const stripOf = ({ rows, columns, ground, prisoners }) =>
  ground === "on" || prisoners === "on" ? Math.max(rows, columns) / 9 : 0;

/** @param {RulesView} rules The size of its board with the frame and that row, in cells. */
export const extentOf = (rules) => ({ width: rules.columns + FRAME, height: rules.rows + FRAME + stripOf(rules) });

/** @type {(scene: Scene, style: Style) => string} All that no move changes. */
const settingOf = ({ rules }, style) => JSON.stringify([rules, style]);

export class Board {
  #grid = new Grid();
  #tiles = new Tiles();
  #prospects = h("div", { class: "marks battlefield", "aria-hidden": "true" });
  #landings = h("div", { class: "landings" });
  grid = this.#grid.element;
  marks = new Marks();
  /** Holds everything, and has a cell's side as its font size. Its owner may add marks of its own. */
  field = h("div", { class: "field" });
  #stage;
  #largestCell;
  #cell = -1;
  #resizes = new ResizeObserver(() => {
    if (!this.#fit()) return;
    this.#drawTiles();
    this.#drawBattle(this.#scene);
  });
  /** @type {Scene} */
  #scene = /** @type {any} */ (undefined);
  /** @type {Style} */
  #style = /** @type {any} */ (undefined);

  /**
   * @param {HTMLElement} stage An element of class `stage`. The board grows to fit it.
   * @param {number} [largestCell] In pixels.
   */
  constructor(stage, largestCell = Infinity) {
    this.#stage = stage;
    this.#largestCell = largestCell;
    this.field.append(
      this.grid,
      this.marks.route,
      this.#tiles.element,
      this.marks.element,
      this.#prospects,
      this.#landings,
    );
    stage.replaceChildren(this.field);
  }

  /**
   * Shows any position at once. Tiles that already stand for it go on with their slide.
   * @param {Scene} scene
   * @param {Style} style
   */
  show(scene, style) {
    const shown = this.#scene;
    const isRestyled = !shown || settingOf(scene, style) !== settingOf(shown, this.#style);
    [this.#scene, this.#style] = [scene, style];
    if (isRestyled) {
      this.#grid.build(scene.rules, style.t);
      this.#resizes.observe(this.#stage);
      this.#fit();
      this.field.classList.toggle("battle", scene.rules.hasEnemies);
      this.field.classList.toggle("guarded", scene.rules.guard === "on" && scene.rules.reinforce === "none");
    }
    if (isRestyled || JSON.stringify(scene.view.cells) !== JSON.stringify(shown.view.cells)) this.#drawTiles();
    this.#grid.draw(scene, isRestyled ? undefined : shown.view, false);
    this.marks.draw(scene, style.t);
    this.#drawBattle(scene);
  }

  /** @param {Scene} scene Its view has the move that led there from the position shown, which is played. */
  step(scene) {
    this.#grid.draw(scene, this.#scene.view, true);
    this.#scene = scene;
    this.#tiles.step(scene);
    if (scene.rules.guard === "on") this.marks.draw(scene, this.#style.t);
    if (scene.rules.hasEnemies) this.#drawBattle(scene);
  }

  destroy() {
    this.#resizes.disconnect();
  }

  /** @param {Scene} scene */
  #drawBattle({ view, rules }) {
    const side = Math.floor(0.8 * stripOf(rules) * this.#cell);
    const words = describeLandings(this.#style.t, view);
    this.#prospects.replaceChildren(...prospectsOf(view));
    this.#landings.replaceChildren(...(side > 0 ? landingsOf(view, side, this.#style) : []));
    setAttribute(this.#landings, "role", !!words && "img");
    setAttribute(this.#landings, "aria-label", words || false);
    setAttribute(this.field, "data-can-take", view.takers.length > 0);
  }

  #drawTiles() {
    this.#tiles.show(this.#scene, this.#cell * TILE_SHARE, this.#style);
  }

  /**
   * Sizes the cells to the stage. CSS can do this only with container units, which older browsers lack.
   * @returns {boolean} Whether their size changed.
   */
  #fit() {
    const { width, height } = extentOf(this.#scene.rules);
    const { clientWidth, clientHeight } = this.#stage;
    const before = this.#cell;
    this.#cell = Math.floor(Math.min(clientWidth / width, clientHeight / height, this.#largestCell));
    this.field.style.fontSize = `${this.#cell}px`;
    this.field.style.marginTop = `${stripOf(this.#scene.rules)}em`;
    return this.#cell !== before;
  }
}
