// A game to step through, which can also play itself. It is a copy, so no saved game is touched.

import { Game } from "../../../flag2048.js";
import { Session } from "../../session.js";

/** Moves a second. */
export const SPEEDS = [1, 3, 10, 60];
/** Faster than this, slides would only blur. */
const FASTEST_ANIMATED = 10;

export class Replay {
  speed = SPEEDS[1];
  #timer = 0;
  /** A second copy, for reading moves without moving the board. */
  #reader;

  /** @param {string} record It ends where the game does, without any moves that were undone. */
  constructor(record) {
    this.record = record;
    this.session = new Session(Game.import(record));
    this.#reader = Game.import(record);
    this.#reader.set_corner(this.session.state.rules.corner);
    this.length = this.session.state.view.length;
  }

  /** The moves made so far, which is also the index of the next one. */
  get at() {
    return this.session.state.view.moves;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /**
   * The position after one move, with the move, as the player sees them.
   * @param {number} index
   */
  after(index) {
    this.#reader.seek(index);
    return this.#reader.redo();
  }

  /** @param {number} index Goes to the position before this move, and stops there. */
  go(index) {
    this.#pause();
    if (index === this.at + 1) this.session.redo();
    else this.session.seek(Math.max(0, index));
  }

  /** Plays on at `speed`, or from the start if it is at the end. */
  play() {
    this.#pause();
    const stride = Math.ceil(this.speed / 30);
    const step = () => {
      if (this.at + stride >= this.length) this.#pause();
      if (this.speed > FASTEST_ANIMATED) this.session.seek(this.at + stride);
      else this.session.redo();
    };
    this.#timer = setInterval(step, (1000 * stride) / this.speed);
    this.session.seek(this.at === this.length ? 0 : this.at);
  }

  toggle() {
    if (this.isPlaying) this.go(this.at);
    else this.play();
  }

  destroy() {
    this.#pause();
    this.session.destroy();
    this.#reader.free();
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }
}
