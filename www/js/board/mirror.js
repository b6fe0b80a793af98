// Directions, and the turning of the coach's cells and moves to the corner that the player sees the headquarters in.
// A game turns its own views. A mirror undoes itself, so one method serves both ways.

/** @import { Cell, Direction, RulesView } from "../../flag2048.js" */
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

  /** @param {RulesView} rules */
  constructor(rules) {
    this.corner = rules.corner;
    this.#rules = rules;
    this.#flipsRows = this.corner.startsWith("bottom");
    this.#flipsColumns = this.corner.endsWith("right");
  }

  /** @type {(cell: Cell) => Cell} */
  cell = ([row, column]) => [
    this.#flipsRows ? this.#rules.rows - 1 - row : row,
    this.#flipsColumns ? this.#rules.columns - 1 - column : column,
  ];

  /** @type {(direction: Direction) => Direction} */
  direction = (direction) => {
    const { across, opposite } = DIRECTIONS[direction];
    return (across ? this.#flipsColumns : this.#flipsRows) ? opposite : direction;
  };

  /**
   * @param {Position} position
   * @returns {Position}
   */
  tiles({ cells }) {
    const rows = cells.map((row) => (this.#flipsColumns ? [...row].reverse() : row));
    return { cells: this.#flipsRows ? rows.reverse() : rows };
  }
}
