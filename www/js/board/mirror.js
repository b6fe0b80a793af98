// The headquarters is the game's top-left cell, but a player may see it in any corner. This turns cells
// and directions between the two. A mirror undoes itself, so one method serves both ways.

import { prefs } from "../prefs.js";

/** @import { Cell, Direction, Prospect, RescueView, RulesView, View } from "../../flag2048.js" */
/** @import { Position } from "./cells.js" */

/** Each direction's arrow, its step in columns and rows, and its opposite. */
export const DIRECTIONS = /** @type {const} */ ({
  up: { arrow: "↑", across: 0, down: -1, opposite: "down" },
  down: { arrow: "↓", across: 0, down: 1, opposite: "up" },
  left: { arrow: "←", across: -1, down: 0, opposite: "right" },
  right: { arrow: "→", across: 1, down: 0, opposite: "left" },
});

export class Mirror {
  #rules;
  #flipsRows;
  #flipsColumns;

  /** @param {RulesView} rules A game with no guard has no headquarters, and is never mirrored. */
  constructor(rules) {
    /** Where the headquarters is shown. */
    this.corner = rules.guard === "on" ? prefs.corner : "top-left";
    this.#rules = rules;
    this.#flipsRows = this.corner.startsWith("bottom");
    this.#flipsColumns = this.corner.endsWith("right");
  }

  /** @type {(cell: Cell) => Cell} */
  cell = ([row, column]) => [
    this.#flipsRows ? this.#rules.rows - 1 - row : row,
    this.#flipsColumns ? this.#rules.columns - 1 - column : column,
  ];

  /** @type {<T extends { at: Cell }>(thing: T) => T} */
  #placed = (thing) => ({ ...thing, at: this.cell(thing.at) });

  /** @type {(direction: Direction) => Direction} */
  direction = (direction) => {
    const { across, opposite } = DIRECTIONS[direction];
    return (across ? this.#flipsColumns : this.#flipsRows) ? opposite : direction;
  };

  /**
   * @param {Position} position
   * @returns {Position}
   */
  tiles({ board, flags, pieces }) {
    const rows = board.map((values) => (this.#flipsColumns ? [...values].reverse() : values));
    return {
      board: this.#flipsRows ? rows.reverse() : rows,
      flags: flags.map(this.cell),
      pieces: pieces.map(this.#placed),
    };
  }

  /**
   * @param {View} view
   * @returns {View}
   */
  view(view) {
    if (!this.#flipsRows && !this.#flipsColumns) return view;
    const placed = this.#placed;
    const prospect = (/** @type {Prospect} */ move) => ({ ...placed(move), direction: this.direction(move.direction) });
    return {
      ...view,
      ...this.tiles(view),
      road: view.road.map(this.cell),
      waysHome: view.waysHome.map(this.direction),
      safeMoves: view.safeMoves.map(this.direction),
      direction: view.direction && this.direction(view.direction),
      slides: view.slides.map(({ from, to }) => ({ from: this.cell(from), to: this.cell(to) })),
      wins: view.wins.map(prospect),
      trades: view.trades.map(prospect),
      fights: view.fights.map((fight) => ({ ...placed(fight), from: this.cell(fight.from) })),
      merges: view.merges.map(placed),
      spawn: view.spawn && placed(view.spawn),
    };
  }

  /**
   * @param {RescueView} rescue
   * @returns {RescueView}
   */
  rescue(rescue) {
    const direction = rescue.direction && this.direction(rescue.direction);
    return { ...rescue, direction, path: rescue.path.map(this.cell) };
  }
}
