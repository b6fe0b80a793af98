// A move beside the better one: the board that each leaves, why they differ, and a line of play after each
// to step through on the large board.

import { Game } from "../../../flag2048.js";
import { DIRECTIONS } from "../../board/mirror.js";
import { variations } from "../../coach/client.js";
import { boardAfter } from "../../coach/pictures.js";
import { contrast } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { Session } from "../../session.js";
import { say } from "../../ui/announce.js";
import { attempt } from "../../ui/dialog.js";
import { h, present, setAttribute } from "../../ui/dom.js";
import { nameDirection, sentences } from "../../ui/words.js";

const PICTURE_WIDTH = 84;
/** Milliseconds before the lines are asked for, so that stepping past a move costs the coach nothing. */
const DWELL = 150;
const SIDES = /** @type {const} */ (["played", "better"]);

/** @typedef {{ session: Session, steps: HTMLElement[] }} Line */

export class Comparison {
  element = h("div", { class: "outcomes" });
  #parts;
  #timer = 0;
  /** @type {Line[]} */
  #lines = [];
  /** @type {Line | undefined} The one that the board shows. */
  #shown;

  /**
   * @param {wasm_bindgen.Judgement} judgement
   * @param {object} parts
   * @param {import("../../page-board.js").PageBoard} parts.board
   * @param {Session} parts.session What the board shows otherwise.
   * @param {{ position: string, options: string }} parts.start The position before the move, for the coach and for a `Game`.
   */
  constructor(judgement, parts) {
    this.#parts = parts;
    const { mirror } = parts.session.state;
    const words = contrast(judgement);
    const rows = SIDES.map(() => h("div", { class: "variation" }));
    const figures = [judgement.played, judgement.best].map((advice, side) => {
      const title = t(`analysis.${SIDES[side]}`, { way: nameDirection(mirror.direction(advice.direction)) });
      const caption = h("p", {}, h("strong", {}, title), " ", words[side]);
      return h(
        "div",
        { class: "outcome", role: "group", "aria-label": title, "data-grade": advice.grade },
        boardAfter(advice, mirror, PICTURE_WIDTH),
        caption,
        rows[side],
      );
    });
    const isPuzzle = parts.session.state.rules.spawn === "off";
    this.element.append(...figures, h("p", { class: "aside" }, t(isPuzzle ? "variation.exact" : "variation.about")));
    this.#timer = setTimeout(() => attempt(() => this.#load(judgement.played.direction, rows)), DWELL);
  }

  /**
   * Steps along the line that the board shows. Back from its first move is the game again.
   * @param {1 | -1} way
   * @returns {boolean} Whether it took the step. One past the end of a variation is left to the game.
   */
  step(way) {
    const line = this.#shown;
    if (!line) return false;
    const moves = line.session.state.view.moves + way;
    if (moves > line.steps.length) return false;
    if (moves) this.#show(line, moves);
    else {
      this.leave();
      say(t("variation.left"));
    }
    return true;
  }

  /** Gives the board back to the game. */
  leave() {
    if (!this.#shown) return;
    this.#mark(undefined, 0);
    this.#parts.board.follow(this.#parts.session);
  }

  destroy() {
    this.leave();
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const { session } of this.#lines.splice(0)) session.destroy();
  }

  /**
   * @param {wasm_bindgen.Direction} direction
   * @param {HTMLElement[]} rows
   */
  async #load(direction, rows) {
    const { position, options } = this.#parts.start;
    const found = await variations(position, direction);
    if (!found || !this.#timer) return;
    this.#lines = SIDES.map((side, index) => {
      const session = new Session(new Game(`${options}&seed=${found.seed}`));
      /** @type {Line} */
      const line = { session, steps: [] };
      line.steps = found[side].map(session.state.mirror.direction).map((way, step) => {
        session.move(way);
        const click = () => (line.steps[step].hasAttribute("aria-current") ? this.leave() : this.#show(line, step + 1));
        const label = t("variation.step", { move: step + 1, way: t(`direction.${way}`) });
        return h("button", { "aria-label": label, click }, DIRECTIONS[way].arrow);
      });
      const { status } = session.state.view;
      const ending = status !== "playing" && h("span", {}, t(status === "won" ? "variation.won" : "variation.lost"));
      rows[index].append(...present([...line.steps, ending]));
      return line;
    });
  }

  /**
   * @param {Line} line
   * @param {number} moves
   */
  #show(line, moves) {
    const { session, steps } = line;
    session.seek(moves - 1);
    if (line !== this.#shown) this.#parts.board.follow(session);
    session.redo();
    this.#mark(line, moves);
    const { status } = session.state.view;
    say(
      sentences(`${steps[moves - 1].getAttribute("aria-label")}`, status !== "playing" && t(`games.status.${status}`)),
    );
  }

  /**
   * @param {Line | undefined} shown
   * @param {number} moves
   */
  #mark(shown, moves) {
    this.#shown = shown;
    setAttribute(this.#parts.board.field, "data-variation", !!shown && t("variation"));
    for (const line of this.#lines) {
      line.steps.forEach((step, at) =>
        setAttribute(step, "aria-current", line === shown && at + 1 === moves && "step"),
      );
    }
  }
}

/** @param {Session} session Where it stands, as a comparison takes it. */
export const startOf = ({ game }) => ({ position: game.serialized_position(), options: game.position_options() });
