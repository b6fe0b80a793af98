// What a tap on the editor's board puts there. Plain tiles have one grid. A battle has a row of pieces, with a row of
// numbers for those that bear one.

import { tables } from "../../../flag2048.js";
import { isPiece } from "../../board/pieces.js";
import { t } from "../../i18n.js";
import { piece } from "../../page-board.js";
import { choices } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { namePiece } from "../../ui/words.js";

const FLAG_VALUE = 1500;
const NUMBERS = Array.from({ length: 12 }, (_, power) => `${2 << power}`);
/** As many as fit in one row on the narrowest phone. */
const BATTLE_NUMBERS = NUMBERS.slice(0, 10);
/** In pixels. */
const SIDE = 30;

/**
 * @typedef {object} Brush
 * @property {string} kind A piece's, or "empty".
 * @property {string} text As board text writes it.
 * @property {number} value As a view has it.
 */

/** @param {string} kind */
const factsOf = (kind) => tables().pieces.find((piece) => piece.kind === kind);

/** @param {string} kind Whether the player chooses its number. */
const hasNumber = (kind) => kind !== "flag" && !!factsOf(kind)?.hasNumber;

/** @type {(kind: string, number: string) => Brush} */
function brushOf(kind, number) {
  const facts = factsOf(kind);
  if (!facts) return { kind, text: "0", value: 0 };
  if (!facts.hasNumber) return { kind, text: facts.mark, value: 1 };
  const value = kind === "flag" ? FLAG_VALUE : Number(number);
  return { kind, text: facts.mark + value, value };
}

/** @param {Brush} brush */
const nameBrush = ({ kind, value }) =>
  kind === "flag"
    ? t("editor.flag")
    : namePiece({ value, flag: false, kind: isPiece(kind) && value ? kind : undefined });

export class Brushes {
  element = h("div", { class: "brushes" });
  #kind = "plain";
  #number = "2";
  /** @type {boolean | undefined} */
  #isBattle;

  get chosen() {
    return brushOf(this.#kind, this.#number);
  }

  /** @param {boolean} isBattle */
  show(isBattle) {
    if (isBattle === this.#isBattle) return;
    this.#isBattle = isBattle;
    const isOffered = isBattle ? BATTLE_NUMBERS.includes(this.#number) : !factsOf(this.#kind)?.needsEnemies;
    if (!isOffered) [this.#kind, this.#number] = ["plain", "2"];
    this.element.classList.toggle("battle", isBattle);
    this.element.replaceChildren(...(isBattle ? this.#battleRows() : [this.#plainGrid()]));
  }

  #plainGrid() {
    const others = tables().pieces.filter(({ kind, needsEnemies }) => kind !== "plain" && !needsEnemies);
    const brushes = [
      ...["empty", ...others.map(({ kind }) => kind)].map((kind) => brushOf(kind, NUMBERS[0])),
      ...NUMBERS.map((number) => brushOf("plain", number)),
    ];
    const byText = Object.fromEntries(brushes.map((brush) => [brush.text, brush]));
    const choose = (/** @type {string} */ text) => {
      this.#kind = byText[text].kind;
      if (hasNumber(this.#kind)) this.#number = `${byText[text].value}`;
    };
    const texts = brushes.map(({ text }) => text);
    return choices("brush", texts, this.chosen.text, choose, (text) => nameBrush(byText[text]));
  }

  #battleRows() {
    const offered = ["empty", ...tables().pieces.map(({ kind }) => kind)];
    const caption = h("p", { class: "aside", "aria-hidden": "true" });
    const labels = Object.fromEntries(offered.map((kind) => [kind, h("span")]));
    // The radio buttons stay as they are, and so keep the focus.
    const draw = () => {
      for (const kind of offered) {
        const brush = brushOf(kind, this.#number);
        labels[kind].replaceChildren(piece(brush.value, kind, SIDE), h("span", { class: "unseen" }, nameBrush(brush)));
      }
      for (const radio of kinds.querySelectorAll("input")) radio.checked = radio.value === this.#kind;
      for (const radio of numbers.querySelectorAll("input")) {
        radio.checked = hasNumber(this.#kind) && radio.value === this.#number;
      }
      setText(caption, t("editor.brush", { piece: nameBrush(this.chosen) }));
    };
    const chooseKind = (/** @type {string} */ kind) => {
      this.#kind = kind;
      draw();
    };
    const chooseNumber = (/** @type {string} */ number) => {
      this.#number = number;
      chooseKind(hasNumber(this.#kind) ? this.#kind : "plain");
    };
    const kinds = choices("brush", offered, this.#kind, chooseKind, (kind) => labels[kind]);
    const numbers = choices("brush-number", BATTLE_NUMBERS, this.#number, chooseNumber, String);
    for (const row of [kinds, numbers]) row.querySelector("legend")?.classList.add("unseen");
    draw();
    return [caption, kinds, numbers];
  }
}
