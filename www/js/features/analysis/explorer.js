// The one board of the analysis view. It shows any position of a game, or a variation from there. The game is a copy,
// so nothing that is saved is touched.

import { Game } from "../../../flag2048.js";
import { pointer } from "../../coach/pictures.js";
import { t } from "../../i18n.js";
import { PageBoard } from "../../page-board.js";
import { Session } from "../../session.js";
import { h, setAttribute } from "../../ui/dom.js";

/** @import { Direction } from "../../../flag2048.js" */

/**
 * Other moves from the game's position. Here, as in all of this file, directions are as the player sees them.
 * @typedef {object} Variation
 * @property {Direction[]} moves
 * @property {string} [seed] Deals its new tiles.
 * @property {(step: number) => void} [onStep] Hears how many of its moves the board shows, and 0 as it leaves.
 */

/** Moves a second. */
export const SPEEDS = [1, 3, 10, 60];
/** Faster than this, slides would only blur. */
const FASTEST_ANIMATED = 10;

export class Explorer {
  stage = h("div", { class: "stage" });
  speed = SPEEDS[1];
  #board = new PageBoard(this.stage);
  #timer = 0;
  /** A second copy, for reading moves without moving the board. */
  #reader;
  /** @type {{ variation: Variation, session: Session } | undefined} */
  #branch;
  /** @type {HTMLElement[]} */
  #arrows = [];

  /** @param {string} record It ends where the game does, without any moves that were undone. */
  constructor(record) {
    this.record = record;
    this.session = new Session(Game.import(record));
    this.#reader = Game.import(record);
    this.#reader.set_corner(this.session.state.rules.corner);
    this.length = this.session.state.view.length;
    this.#board.follow(this.session);
  }

  /** The game's moves so far, which is also the index of the next one. */
  get at() {
    return this.session.state.view.moves;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** The option text of the position on the board, if that is a variation's. */
  get variation() {
    return this.#branch?.session.game.position_options();
  }

  /** @param {number} index The position after this move of the game, with the move. */
  after(index) {
    this.#reader.seek(index);
    return this.#reader.redo();
  }

  /** @param {number} index Goes to the position before this move, and stops there. */
  go(index) {
    this.#stop();
    if (index === this.at + 1) this.session.redo();
    else this.session.seek(Math.max(0, index));
  }

  /** Plays on at `speed`, or from the start if it is at the end. */
  play() {
    this.#stop();
    const stride = Math.ceil(this.speed / 30);
    const step = () => {
      if (this.at + stride >= this.length) this.#stop();
      if (this.speed > FASTEST_ANIMATED) this.session.seek(this.at + stride);
      else this.session.redo();
    };
    this.#timer = setInterval(step, (1000 * stride) / this.speed);
    this.session.seek(this.at === this.length ? 0 : this.at);
  }

  /** @param {Variation} variation Its last position. */
  endOf(variation) {
    const session = this.#playOut(variation);
    session.destroy();
    return session.state.view;
  }

  /** @param {Variation} variation Shows its next move, or after its last the game again. */
  follow(variation) {
    if (this.#branch?.variation !== variation) {
      this.leaveVariation();
      this.#branch = { variation, session: this.#playOut(variation) };
      this.#branch.session.seek(0);
      this.#board.follow(this.#branch.session);
      setAttribute(this.#board.field, "data-variation", t("variation"));
    }
    if (!this.stepVariation(1)) this.leaveVariation();
  }

  /**
   * Back from a variation's first move is the game again.
   * @param {1 | -1} way
   * @returns {boolean} Whether the board shows a variation that has such a step.
   */
  stepVariation(way) {
    if (!this.#branch) return false;
    const { variation, session } = this.#branch;
    const step = session.state.view.moves + way;
    if (step > variation.moves.length) return false;
    if (way > 0) session.redo();
    else session.undo();
    if (step) variation.onStep?.(step);
    else this.leaveVariation();
    return true;
  }

  leaveVariation() {
    if (!this.#branch) return;
    const { variation, session } = this.#branch;
    this.#branch = undefined;
    this.#board.follow(this.session);
    setAttribute(this.#board.field, "data-variation", false);
    session.destroy();
    variation.onStep?.(0);
  }

  /** @param {...Parameters<typeof pointer>} arrows Take the place of those on the board's edge. */
  point(...arrows) {
    for (const arrow of this.#arrows) arrow.remove();
    this.#arrows = arrows.map((arrow) => this.#board.field.appendChild(pointer(...arrow)));
  }

  destroy() {
    this.#stop();
    this.#board.destroy();
    this.session.destroy();
    this.#reader.free();
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.leaveVariation();
  }

  /** @param {Variation} variation */
  #playOut({ moves, seed }) {
    const session = new Session(new Game(this.session.game.position_options() + (seed ? `&seed=${seed}` : "")));
    for (const direction of moves) session.move(direction);
    return session;
  }
}
