// A hint: an arrow on the board, and under it every move with its grade and what it would do. In a puzzle
// the first press gives only a nudge.

import { DIRECTIONS } from "../../board/mirror.js";
import { hint, nudge } from "../../coach/client.js";
import { boardAfter, pointer } from "../../coach/pictures.js";
import { account } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { byId, h, setAttribute, setText } from "../../ui/dom.js";
import { nameDirection, sentences } from "../../ui/words.js";
import { consult, identify } from "./consult.js";

/** @param {wasm_bindgen.Hint} hint */
function headline({ moves, horizon, doom }) {
  if (doom) return t(`hint.doom.${doom}`, { count: horizon });
  const [best, ...equals] = moves.filter(({ right }) => right).map((move) => nameDirection(move.direction));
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
  const rows = hint.moves.map((advice, index) =>
    h(
      "li",
      {},
      picture?.(advice),
      h("span", { class: "grade", "data-grade": advice.grade }, ...label(advice)),
      h("span", {}, account(hint, index)),
    ),
  );
  return [
    h("p", { class: "headline" }, headline(hint)),
    h("ul", { class: picture ? "rows pictured" : "rows" }, ...rows),
  ];
}

/** @param {wasm_bindgen.Hint} hint */
function asTabs(hint) {
  const words = h("p", { "aria-live": "polite" });
  /** @param {number} chosen */
  const choose = (chosen) => {
    tabs.forEach((tab, index) => setAttribute(tab, "aria-pressed", `${index === chosen}`));
    words.textContent = account(hint, chosen);
  };
  const tabs = hint.moves.map((advice, index) =>
    h("button", { class: "grade", "data-grade": advice.grade, click: () => choose(index) }, ...label(advice)),
  );
  choose(0);
  return [h("ul", { class: "tabs" }, ...tabs.map((tab) => h("li", {}, tab))), words];
}

/**
 * @param {wasm_bindgen.Hint} hint As the player sees it.
 * @param {import("../../board/mirror.js").Mirror} mirror
 * @returns {Node[][]} The fullest first.
 */
function forms(hint, mirror) {
  if (hint.doom) return [[h("p", { class: "headline" }, headline(hint))]];
  return [asRows(hint, (advice) => boardAfter(advice, mirror, 84)), asRows(hint), asTabs(hint)];
}

/** @type {(nudge: wasm_bindgen.Nudge, state: import("../../session.js").State) => string} A level may have its own for its start. */
const nudgeWords = ({ kind, value }, { view, status }) =>
  (!view.moves && t(`level.${status.level?.id}.nudge`)) || t(`nudge.${kind}`, { value });

export class Hints {
  #app;
  /** @type {{ hint?: wasm_bindgen.Hint, nudge?: wasm_bindgen.Nudge, position: string } | undefined} */
  #shown;
  /** @type {(() => Node[][]) | undefined} */
  #advice;
  /** @type {HTMLElement | undefined} */
  #arrow;

  /** @param {import("../../app.js").App} app */
  constructor(app) {
    const { screen } = app;
    this.#app = app;
    app.session.listen(({ cause }) => {
      if (!this.#shown || cause === "blocked") return;
      if (cause === "load" || this.#shown.position !== identify(app.session)) this.#shown = undefined;
      this.#update();
    });
    screen.line.amend((line) => (this.#advice ? { ...line, advice: this.#advice } : line));
    addEventListener("resize", () => this.#shown && this.#redraw());
  }

  /** @param {() => boolean} isWanted Asked when the answer has come. */
  async ask(isWanted) {
    const { session } = this.#app;
    const asked = identify(session);
    const idea = session.state.rules.spawn === "off" && !this.#shown && (await consult(this.#app, nudge));
    if (idea) return void (isWanted() && this.#nudge(idea));
    const answer = asked === identify(session) && (await consult(this.#app, hint));
    if (!answer || !isWanted()) return;
    this.#shown = { hint: answer, position: identify(session) };
    // That a puzzle is lost is no help: the page says so unasked.
    const isFree = answer.doom && session.state.rules.spawn === "off";
    // The change draws the hint too.
    session.change(() => isFree || session.game.assist());
    const seen = this.#asSeen(answer);
    say(sentences(headline(seen), !seen.doom && account(seen, 0)));
  }

  /** @param {wasm_bindgen.Nudge} idea */
  #nudge(idea) {
    const { session } = this.#app;
    this.#shown = { nudge: idea, position: identify(session) };
    session.change(() => session.game.assist());
    say(nudgeWords(idea, session.state));
  }

  clear() {
    this.#shown = undefined;
    this.#redraw();
  }

  /** @param {wasm_bindgen.Hint} hint */
  #asSeen(hint) {
    const { mirror } = this.#app.session.state;
    return { ...hint, moves: hint.moves.map((move) => ({ ...move, direction: mirror.direction(move.direction) })) };
  }

  /** Marks the board, and makes the advice anew, so that the line fits it again when it is next drawn. */
  #update() {
    const { board, session } = this.#app;
    const [seen, idea] = [this.#shown?.hint && this.#asSeen(this.#shown.hint), this.#shown?.nudge];
    const direction = seen?.moves[0].direction;
    this.#advice = seen
      ? () => forms(seen, session.state.mirror)
      : idea && (() => [[h("p", { id: "nudge", class: "headline" }, nudgeWords(idea, session.state))]]);
    setText(byId("hint-step"), t(idea ? "hint.show" : "hint"));
    setAttribute(board.grid, "data-hint", direction ?? false);
    this.#arrow?.remove();
    this.#arrow = direction && !seen?.doom ? board.field.appendChild(pointer(direction, "best")) : undefined;
  }

  #redraw() {
    this.#update();
    this.#app.screen.line.draw();
  }
}
