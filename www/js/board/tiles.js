// The tiles that the eye sees. A slide is a CSS transition, so one that is still running simply heads
// for the new place.
//
// Styling and laying out a face is most of what a move could cost. So a tile that leaves the board stays
// in the page, unseen, until its value is needed again, and every animation is on the bare box around it.

import { h } from "../ui/dom.js";
import { cellKey, everyCell } from "./cells.js";
import { faceElement } from "./face.js";
import { kindOf } from "./pieces.js";

/** @import { Cell, FightView } from "../../play.js" */
/** @import { Scene, Style } from "./board.js" */
/** @typedef {{ element: HTMLElement, value: number, kind: string, entrance?: Animation }} Tile */

/**
 * A move's animations all start and end together, and these wait inside their keyframes. The browser
 * works on the main thread around every start, delay and end, and not in between.
 * @type {Record<string, { slides: number, frames: [offset: number, opacity: number, scale: number][] }>}
 */
// prettier-ignore
const ENTRANCES = {
  spawned: { slides: 1, frames: [[0, 0, 0.3], [0.3, 0, 0.3], [1, 1, 1]] },
  merged: { slides: 1, frames: [[0, 0, 0.85], [0.25, 0, 0.85], [0.6, 1, 1.16], [1, 1, 1]] },
  landed: { slides: 3, frames: [[0, 0, 2.6], [0.8, 1, 0.94], [1, 1, 1]] },
};

/**
 * @param {string} id One of `ENTRANCES`.
 * @param {string} place A transform.
 * @param {number} slideTime
 */
function entrance(id, place, slideTime) {
  const { slides, frames } = ENTRANCES[id];
  const keyframes = frames.map(([offset, opacity, scale]) => ({
    offset,
    opacity,
    transform: `${place} scale(${scale})`,
  }));
  const effect = new KeyframeEffect(null, keyframes, { duration: slides * slideTime, easing: "ease-out" });
  return Object.assign(new Animation(effect), { id });
}

/** @param {Cell} cell */
const placeOf = ([row, column]) => `translate(${column}00%,${row}00%)`;

/** Where prisoners wait: see `.landings` in `battle.css`. */
const ABOVE = "translate(var(--landings-column),-75%) scale(0.35)";

/** @param {Animation} animation */
const effectOf = (animation) => /** @type {KeyframeEffect} */ (animation.effect);

/** @param {Tile} tile Its entrance ends, unless that has passed to another tile. */
function settle(tile) {
  if (tile.entrance && effectOf(tile.entrance).target === tile.element) tile.entrance.cancel();
  tile.entrance = undefined;
}

export class Tiles {
  element = h("div", { class: "tiles", "aria-hidden": "true" });
  /** @type {Map<number, Tile>} */
  #resting = new Map();
  /**
   * Tiles that have merged or fallen. They slide to where that was, and lie hidden there until the next move.
   * @type {Tile[]}
   */
  #ghosts = [];
  /** @type {Tile[]} */
  #spare = [];
  /**
   * By name and place. Reading keyframes costs far more than playing them again on another tile.
   * @type {Record<string, Animation>}
   */
  #entrances = {};
  #side = 0;
  #style = /** @type {Style} */ ({});
  /** @type {Cell[]} The tiles that are big enough to take the enemy's flag. */
  #takers = [];

  /**
   * Shows a position with no animation, and with new tiles.
   * @param {Scene} scene
   * @param {number} side A tile's side, in pixels.
   * @param {Style} style
   */
  show({ view, rules }, side, style) {
    [this.#side, this.#style, this.#ghosts, this.#spare, this.#entrances] = [side, style, [], [], {}];
    this.#takers = view.takers;
    this.#resting.clear();
    this.element.replaceChildren();
    this.element.style.setProperty("--landings-column", `${rules.corner === "top-right" ? 0.5 : rules.columns - 2}em`);
    this.element.classList.toggle("turning", rules.prisoners === "on");
    this.element.style.setProperty("--slide", `${style.slideTime}ms`);
    for (const { at, value, kind } of everyCell(view)) if (value) this.#add(at, value, kind);
  }

  /**
   * Plays the move that led from the position shown to this one.
   * @param {Scene} scene
   */
  step({ view: { slides, merges, fights, spawn, takers, isPrisoner, recruitedAt }, rules }) {
    this.#takers = takers;
    this.#recycleTiles();
    if (rules.prisoners === "on") this.element.querySelector(".recruit")?.classList.remove("recruit");
    for (const { from, to } of slides) {
      const tile = /** @type {Tile} */ (this.#resting.get(cellKey(from)));
      this.#resting.delete(cellKey(from));
      settle(tile);
      tile.element.classList.remove("new");
      const fight = fights.find((fight) => cellKey(fight.from) === cellKey(from));
      if (fight) this.#fight(tile, fight);
      else this.#put(tile, to);
    }
    for (const merge of merges) this.#enter(this.#add(merge.at, merge.value, kindOf(merge)), "merged");
    for (const { kind, at, beaten } of rules.prisoners === "on" ? fights : []) {
      if (kind === "capture" && `${at}` !== `${recruitedAt}`) this.#sendToWait(at, beaten);
    }
    if (!spawn) return;
    const tile = this.#add(spawn.at, spawn.value, kindOf(spawn));
    tile.element.classList.toggle("recruit", isPrisoner);
    if (isPrisoner) this.#changeSides(tile, recruitedAt, placeOf(spawn.at));
    else this.#enter(tile, kindOf(spawn) !== "plain" ? "landed" : "spawned");
  }

  /** @type {(at: Cell, value: number) => void} A prisoner that can't land yet leaves by the top of the board. */
  #sendToWait(at, value) {
    const tile = this.#take(value, "plain");
    tile.element.className = "spare";
    this.#ghosts.push(tile);
    this.#changeSides(tile, at, ABOVE);
  }

  /**
   * The enemy has turned edge on, in `battle.css`, when this tile turns out of it and flies off.
   * @param {Tile} tile
   * @param {Cell | null} from With none, it has been waiting over the board.
   * @param {string} to A transform.
   */
  #changeSides(tile, from, to) {
    const [lifted, zIndex] = [from && `${placeOf(from)} translateY(-18%)`, 3];
    const start = lifted
      ? [
          { transform: `${lifted} scale(0,1.1)`, opacity: 1, zIndex },
          { transform: `${lifted} scale(0,1.1)`, offset: 0.35 },
          { transform: `${lifted} scale(1.2,1.2)`, offset: 0.5 },
          { transform: `${lifted} scale(1.2,1.2)`, offset: 0.58, easing: "ease-in-out" },
        ]
      : [{ transform: ABOVE, opacity: 1, zIndex, easing: "ease-out" }];
    const duration = (lifted ? 4.5 : 2) * this.#style.slideTime;
    if (duration) tile.entrance = tile.element.animate([...start, { transform: to, opacity: 1, zIndex }], duration);
  }

  /**
   * @param {Tile} tile
   * @param {Cell} cell
   */
  #put(tile, cell) {
    const covered = this.#resting.get(cellKey(cell));
    if (covered) {
      covered.element.classList.replace("tile", "ghost");
      this.#ghosts.push(covered);
    }
    this.#resting.set(cellKey(cell), tile);
    tile.element.style.transform = placeOf(cell);
  }

  /**
   * @param {Tile} attacker
   * @param {FightView} fight
   */
  #fight(attacker, { at, kind, winner }) {
    const defender = /** @type {Tile} */ (this.#resting.get(cellKey(at)));
    attacker.element.style.transform = placeOf(at);
    this.#resting.delete(cellKey(at));
    for (const tile of [defender, attacker]) {
      if (winner && tile.kind === kindOf(winner)) this.#resting.set(cellKey(at), tile);
      else {
        tile.element.className = `fallen ${kind}`;
        this.#ghosts.push(tile);
      }
    }
  }

  /** @type {(value: number, kind: string, isReady?: boolean) => Tile} A spare one, if there is one. */
  #take(value, kind, isReady) {
    const index = this.#spare.findIndex((tile) => tile.value === value && tile.kind === kind);
    if (index >= 0) return this.#spare.splice(index, 1)[0];
    const face = faceElement(value, kind, this.#side, this.#style);
    if (isReady) face.classList.add("ready");
    return { element: this.element.appendChild(h("div", {}, face)), value, kind };
  }

  /** @type {(at: Cell, value: number, kind: string) => Tile} */
  #add(at, value, kind) {
    const tile = this.#take(
      value,
      kind,
      this.#takers.some((cell) => cellKey(cell) === cellKey(at)),
    );
    // A new tile has no transition, so it does not slide in from where it last lay.
    tile.element.className = kind === "flag" ? "tile flag new" : "tile new";
    this.#put(tile, at);
    return tile;
  }

  /**
   * @param {Tile} tile
   * @param {string} id One of `ENTRANCES`.
   */
  #enter(tile, id) {
    if (!this.#style.slideTime) return;
    const place = tile.element.style.transform;
    tile.entrance = this.#entrances[id + place] ??= entrance(id, place, this.#style.slideTime);
    effectOf(tile.entrance).target = tile.element;
    tile.entrance.currentTime = 0;
    tile.entrance.play();
  }

  #recycleTiles() {
    for (const ghost of this.#ghosts.splice(0)) {
      settle(ghost);
      ghost.element.className = "spare";
      this.#spare.push(ghost);
    }
  }
}
