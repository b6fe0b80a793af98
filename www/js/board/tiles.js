// The tiles that the eye sees. Elements live long and are reused: a move changes their transforms,
// and an animation that is still running simply heads for the new place.

import { h } from "../ui/dom.js";
import { cellKey, everyCell } from "./cells.js";
import { facePainter } from "./face.js";

/** @import { Cell, Placed, View } from "../../flag2048.js" */

export class Tiles {
  element = h("div", { class: "tiles", "aria-hidden": "true" });
  /** @type {Map<number, HTMLElement>} */
  #resting = new Map();
  /**
   * Tiles that have merged. They slide under the one they made, and lie hidden there until the next move.
   * @type {HTMLElement[]}
   */
  #ghosts = [];
  /** @type {HTMLElement[]} */
  #spare = [];
  /** @type {Map<string, ReturnType<typeof facePainter>>} */
  #painters = new Map();
  #side = 0;

  /**
   * Forgets how tiles look, after a change of size, look or language.
   * @param {number} side A tile's side, in pixels.
   */
  restyle(side) {
    this.#side = side;
    this.#painters.clear();
  }

  /**
   * Shows a position with no animation.
   * @param {View} view
   */
  jump(view) {
    this.#ghosts.push(...this.#resting.values());
    this.#resting.clear();
    this.#recycleTiles();
    for (const cell of everyCell(view)) if (cell.value) this.#add(cell, "");
  }

  /**
   * Plays the move that led from the position shown to this one.
   * @param {View} view
   */
  step({ slides, merges, spawn }) {
    this.#recycleTiles();
    for (const { from, to } of slides) {
      const tile = /** @type {HTMLElement} */ (this.#resting.get(cellKey(from)));
      this.#resting.delete(cellKey(from));
      this.#put(tile, to);
    }
    for (const merge of merges) this.#add(merge, " merged");
    if (spawn) this.#add(spawn, spawn.flag ? " landed" : " spawned");
  }

  /**
   * @param {HTMLElement} tile
   * @param {Cell} cell
   */
  #put(tile, cell) {
    const covered = this.#resting.get(cellKey(cell));
    if (covered) {
      covered.classList.replace("tile", "ghost");
      this.#ghosts.push(covered);
    }
    this.#resting.set(cellKey(cell), tile);
    tile.style.transform = `translate(${cell[1]}00%,${cell[0]}00%)`;
  }

  /**
   * @param {Placed} placed
   * @param {string} entrance
   */
  #add({ at, value, flag }, entrance) {
    const paint = this.#painters.get(`${value} ${flag}`) ?? facePainter(value, flag, this.#side);
    this.#painters.set(`${value} ${flag}`, paint);
    const tile = this.#spare.pop() ?? h("div", {}, h("b"));
    tile.className = `tile${flag ? " flag" : ""}${entrance}`;
    paint(/** @type {HTMLElement} */ (tile.firstChild));
    this.#put(tile, at);
    this.element.append(tile);
  }

  #recycleTiles() {
    for (const ghost of this.#ghosts.splice(0)) {
      ghost.remove();
      this.#spare.push(ghost);
    }
  }
}
