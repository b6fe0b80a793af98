// The graded moves. Only those around the board's position exist, so a long game costs no more.

import { DIRECTIONS } from "../../board/mirror.js";
import { GLYPHS } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { h, setAttribute, setText } from "../../ui/dom.js";
import { moveWords } from "./move-card.js";

/** The list holds the page of moves that the board is in, and one on each side. */
const PAGE = 120;

export class MoveList {
  element = h("ol", { class: "moves", "aria-label": t("analysis.moves") });
  #explorer;
  #study;
  #first = -1;
  /** @type {{ button: HTMLElement, glyph: HTMLElement, direction: wasm_bindgen.Direction }[]} */
  #items = [];
  /** @type {HTMLElement | undefined} */
  #current;

  /**
   * @param {import("./explorer.js").Explorer} explorer
   * @param {import("./study.js").Study} study
   */
  constructor(explorer, study) {
    this.#explorer = explorer;
    this.#study = study;
  }

  /** Marks the move that the board is about to show, and scrolls to it. */
  follow() {
    const { at, length } = this.#explorer;
    const hadFocus = this.element.contains(document.activeElement);
    const first = Math.max(0, Math.floor(at / PAGE) - 1) * PAGE;
    if (first !== this.#first) this.#build(first);
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    const current = (this.#current = this.#items[Math.min(at, length - 1) - first]?.button);
    if (!current) return;
    current.tabIndex = 0;
    setAttribute(current, "aria-current", at < length && "step");
    if (hadFocus) current.focus({ preventScroll: true });
    const { clientWidth, clientHeight } = this.element;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = current;
    this.element.scrollTo(offsetLeft - (clientWidth - offsetWidth) / 2, offsetTop - (clientHeight - offsetHeight) / 2);
  }

  grade() {
    this.#items.forEach(({ button, glyph, direction }, offset) => {
      const index = this.#first + offset;
      const move = this.#study.moves.at(index);
      const grade = move?.grade ?? "ungraded";
      if (button.dataset.grade === grade) return;
      button.dataset.grade = grade;
      button.classList.toggle("unlucky", !!move?.badLuck);
      setText(glyph, move ? GLYPHS[move.grade] : "");
      setAttribute(button, "aria-label", moveWords(index, direction, move));
    });
  }

  /** @param {number} first */
  #build(first) {
    const explorer = this.#explorer;
    this.#first = first;
    this.#items = Array.from({ length: Math.min(3 * PAGE, explorer.length - first) }, (_, offset) => {
      const index = first + offset;
      const direction = explorer.after(index).direction ?? "up";
      const glyph = h("b");
      const parts = [h("small", {}, `${index + 1}`), DIRECTIONS[direction].arrow, glyph];
      return { button: h("button", { tabindex: -1, click: () => explorer.go(index) }, ...parts), glyph, direction };
    });
    this.element.replaceChildren(...this.#items.map(({ button }) => h("li", {}, button)));
    this.grade();
  }
}
