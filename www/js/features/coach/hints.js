// A hint: an arrow on the board, and under it every move with its grade and what it would do.

import { DIRECTIONS } from "../../board/mirror.js";
import { hint } from "../../coach/client.js";
import { boardAfter, pointer } from "../../coach/pictures.js";
import { describe, isRight } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { byId, focusBoard, h, setAttribute } from "../../ui/dom.js";
import { nameDirection, sentences } from "../../ui/words.js";
import { consult, identify } from "./consult.js";

/** @param {wasm_bindgen.Hint} hint */
function headline({ moves, horizon, doom }) {
  if (doom) return t(`hint.doom.${doom}`, { count: horizon });
  const [best, ...equals] = moves.filter(({ grade }) => isRight(grade)).map((move) => nameDirection(move.direction));
  const move = t("hint.move", { way: best });
  if (!equals.length) return move;
  if (equals.length > 1 && equals.length === moves.length - 1) return sentences(move, t("hint.all-equal"));
  return sentences(move, t("hint.equal", { ways: equals.join(t("list")) }));
}

/** @param {wasm_bindgen.Advice} advice */
const label = ({ direction, grade }) => [
  h("b", { "aria-hidden": "true" }, DIRECTIONS[direction].arrow),
  h("span", { class: "unseen" }, `${t(`direction.${direction}`)} `),
  t(`grade.${grade}`),
];

/**
 * @param {wasm_bindgen.Hint} hint
 * @param {(advice: wasm_bindgen.Advice) => HTMLElement} [picture]
 */
function asRows(hint, picture) {
  const rows = hint.moves.map((advice) =>
    h(
      "li",
      {},
      picture?.(advice),
      h("span", { class: "grade", "data-grade": advice.grade }, ...label(advice)),
      h("span", {}, describe(advice, hint.horizon)),
    ),
  );
  return [
    h("p", { class: "headline" }, headline(hint)),
    h("ul", { class: picture ? "rows pictured" : "rows" }, ...rows),
  ];
}

/** @param {wasm_bindgen.Hint} hint */
function asTabs({ moves, horizon }) {
  const words = h("p", { "aria-live": "polite" });
  /** @param {number} chosen */
  const choose = (chosen) => {
    tabs.forEach((tab, index) => setAttribute(tab, "aria-pressed", `${index === chosen}`));
    words.textContent = describe(moves[chosen], horizon);
  };
  const tabs = moves.map((advice, index) =>
    h("button", { class: "grade", "data-grade": advice.grade, click: () => choose(index) }, ...label(advice)),
  );
  choose(0);
  return [h("ul", { class: "tabs" }, ...tabs.map((tab) => h("li", {}, tab))), words];
}

/**
 * @param {Node[]} content
 * @returns {number} The height that everything under the board then takes.
 */
function fill(content) {
  byId("advice").replaceChildren(...content);
  byId("app").classList.toggle("has-advice", content.length > 0);
  const below = byId("below");
  below.classList.remove("cramped");
  below.style.minHeight = "";
  return below.getBoundingClientRect().height;
}

export class Hints {
  #app;
  /** @type {{ hint: wasm_bindgen.Hint, position: string } | undefined} */
  #shown;
  /** @type {HTMLElement | undefined} */
  #arrow;

  /** @param {import("../../app.js").App} app */
  constructor(app) {
    this.#app = app;
    app.session.listen(({ cause }) => {
      if (!this.#shown || cause === "blocked") return;
      if (this.#shown.position === identify(app.session)) this.#draw();
      else this.clear();
    });
    addEventListener("resize", () => this.#draw());
  }

  /** @param {() => boolean} isWanted Asked when the answer has come. */
  async ask(isWanted) {
    const { session, saves } = this.#app;
    const answer = await consult(this.#app, hint);
    if (!answer || !isWanted()) return;
    this.#shown = { hint: answer, position: identify(session) };
    // The change draws the hint too.
    session.change(() => saves.assist());
    const seen = this.#asSeen(answer);
    say(sentences(headline(seen), !seen.doom && describe(seen.moves[0], seen.horizon)));
  }

  clear() {
    if (!this.#shown) return;
    this.#shown = undefined;
    this.#arrow?.remove();
    if (byId("advice").contains(document.activeElement)) focusBoard();
    fill([]);
    setAttribute(byId("board"), "data-hint", false);
  }

  /** @param {wasm_bindgen.Hint} hint */
  #asSeen(hint) {
    const { mirror } = this.#app.session.state;
    return { ...hint, moves: hint.moves.map((move) => ({ ...move, direction: mirror.direction(move.direction) })) };
  }

  #draw() {
    if (!this.#shown) return;
    const seen = this.#asSeen(this.#shown.hint);
    const best = seen.moves[0].direction;
    const { mirror } = this.#app.session.state;
    const room = fill([]);
    if (seen.doom) fill([h("p", { class: "headline" }, headline(seen))]);
    else {
      // The fullest form that does not squeeze the board.
      const forms = [asRows(seen, (advice) => boardAfter(advice, mirror, 84)), asRows(seen), asTabs(seen)];
      if (!forms.some((form) => fill(form) <= room + 1)) byId("below").classList.add("cramped");
    }
    byId("below").style.minHeight = `${room}px`;
    setAttribute(byId("board"), "data-hint", best);
    this.#arrow?.remove();
    if (!seen.doom) this.#arrow = this.#app.board.field.appendChild(pointer(best, "best"));
  }
}
