// The tiles that the eye sees. Elements live long and are reused: a move changes their transforms,
// and an animation that is still running simply heads for the new place.

import { h, setAttribute, setText } from "./dom.js";
import { face } from "./face.js";

/** @param {Cell} cell */
export const cellKey = ([row, column]) => row * 8 + column;

/**
 * @param {Cell[]} flags A view's flags.
 * @param {Cell} cell
 */
export const holdsFlag = (flags, cell) => flags.some((flag) => cellKey(flag) === cellKey(cell));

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
  /** @type {Map<number, ReturnType<typeof face>>} */
  #faces = new Map();
  #side = 0;

  /**
   * Forgets how tiles look, after a change of size, theme or language.
   * @param {number} side A tile's side, in pixels.
   */
  restyle(side) {
    this.#side = side;
    this.#faces.clear();
  }

  /**
   * Shows a position with no animation.
   * @param {View} view
   */
  jump(view) {
    this.#ghosts.push(...this.#resting.values());
    this.#resting.clear();
    this.#bury();
    view.board.forEach((values, row) => {
      values.forEach((value, column) => {
        if (value) this.#add({ at: [row, column], value, flag: holdsFlag(view.flags, [row, column]) }, "");
      });
    });
  }

  /**
   * Plays the move that led from the position shown to this one.
   * @param {View} view
   */
  step({ slides, merges, spawn }) {
    this.#bury();
    for (const { from, to } of slides) {
      const tile = /** @type {HTMLElement} */ (this.#resting.get(cellKey(from)));
      this.#resting.delete(cellKey(from));
      this.#put(tile, to);
    }
    for (const merge of merges) this.#add(merge, " merged");
    if (spawn) this.#add(spawn, " spawned");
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
    const name = flag ? -value : value;
    const look = this.#faces.get(name) ?? face(value, flag, this.#side);
    this.#faces.set(name, look);
    const tile = this.#spare.pop() ?? h("div", {}, h("b"));
    const front = /** @type {HTMLElement} */ (tile.firstChild);
    tile.className = `tile${flag ? " flag" : ""}${entrance}`;
    front.style.cssText = `line-height:${this.#side}px;${look.style}`;
    setAttribute(front, "data-rank", look.rank || false);
    setText(front, look.text);
    this.#put(tile, at);
    this.element.append(tile);
  }

  #bury() {
    for (const ghost of this.#ghosts.splice(0)) {
      ghost.remove();
      this.#spare.push(ghost);
    }
  }
}
