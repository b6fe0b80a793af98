// What `<flag-2048>` shows: a board, with its name and figures above, and a line and two buttons below.

import { Board, extentOf } from "../board/board.js";
import { starsText } from "../board/level-words.js";
import { describeChange, describeFlag } from "../board/speech.js";
import { sentences } from "../board/words.js";
import { h, icon, setAttribute, setText } from "../ui/dom.js";
import { figuresOf, lineOf, titleOf } from "./caption.js";

/** @import { Style } from "../board/board.js" */
/** @import { State } from "./caption.js" */
/** @typedef {Parameters<typeof describeChange>[2]} Change */

const UNDO = "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
const RESTART = "M20 4v5h-5m4.4 0A8 8 0 1 0 20 13";

export class Card {
  #title = h("strong");
  #figures = h("dl");
  #stage = h("div", { class: "stage" });
  board = new Board(this.#stage);
  #headline = h("strong");
  #stars = h("span", { class: "stars", role: "img" });
  #text = h("span");
  #spoken = h("p", { class: "unseen", "aria-live": "polite" });
  #undo = h("button", {}, icon(UNDO), h("span"));
  #restart = h("button", { class: "restart" }, icon(RESTART), h("span"));
  element = h("div", { class: "flag-2048 card", role: "group", "data-skin": "army", hidden: true });

  /** @param {{ undo: () => void, restart: () => void }} game What the buttons act on. */
  constructor(game) {
    const line = h("p", { id: "line" }, this.#headline, this.#stars, this.#text);
    this.element.append(
      h("div", { class: "head" }, this.#title, this.#figures),
      this.#stage,
      h("div", { class: "foot" }, line, h("div", { class: "buttons" }, this.#undo, this.#restart)),
      this.#spoken,
    );
    // A sheet loads again when its element is moved. Until it overrides this, nothing shows and nothing grows.
    this.element.style.contain = this.#stage.style.contain = "strict";
    this.board.grid.tabIndex = 0;
    this.board.grid.setAttribute("aria-describedby", line.id);
    this.#undo.addEventListener("click", () => game.undo());
    this.#restart.addEventListener("click", () => {
      game.restart();
      this.board.grid.focus({ preventScroll: true });
    });
  }

  /**
   * @param {State} state
   * @param {Style} style
   * @param {boolean} isMove Whether it follows the state that is shown by one move.
   */
  draw(state, style, isMove) {
    const { t } = style;
    if (isMove) this.board.step(state);
    else {
      const { width, height } = extentOf(state.rules);
      this.#stage.style.aspectRatio = `${width / height}`;
      Object.assign(this.element, { hidden: false, lang: style.language });
      this.element.dataset.theme = style.isDark ? "dark" : "light";
      this.element.setAttribute("aria-label", `${t("title")}: ${titleOf(t, state)}`);
      setText(this.#spoken, "");
      setText(this.#title, titleOf(t, state));
      this.board.show(state, style);
    }
    const figure = (/** @type {[string, number]} */ [label, value]) =>
      h("div", {}, h("dt", {}, label), h("dd", { translate: "no" }, `${value}`));
    this.#figures.replaceChildren(...figuresOf(t, state).map(figure));

    const { tone, headline, text, stars } = lineOf(t, state);
    setAttribute(this.element, "data-tone", tone);
    setText(this.#headline, headline);
    setText(this.#text, text);
    setText(this.#stars, stars ? starsText(stars) : "");
    setAttribute(this.#stars, "aria-label", t("stars", { count: stars ?? 0 }));
    setAttribute(this.#stars, "hidden", !stars);
    setText(this.#undo.children[1], t("undo"));
    // A button that is truly disabled would drop the focus, and the keys with it.
    setAttribute(this.#undo, "aria-disabled", `${!state.view.moves}`);
    setText(this.#restart.children[1], t(tone === "won" ? "play-again" : tone === "lost" ? "try-again" : "start-over"));
  }

  /**
   * Tells a screen reader of a change, and of whatever is then urgent or new.
   * @param {State} state
   * @param {Change} change
   * @param {Style} style
   */
  speak(state, change, { t }) {
    const { tone, headline, text, stars } = lineOf(t, state);
    const isOldNews = tone === "task" || (state.view.status === "playing" && change.previous.won && tone === "won");
    const line = [
      headline,
      stars && t("stars", { count: stars }),
      tone === "alarm" && describeFlag(t, state.view),
      text,
    ];
    const standing = (change.cause === "load" || !isOldNews) && line.filter(Boolean).join(" ");
    const words = sentences(t, describeChange(t, state, change), standing);
    // A live region is silent when its text does not change, as after the same blocked move twice.
    if (!setText(this.#spoken, words)) setText(this.#spoken, `${words}\u00a0`);
  }
}
