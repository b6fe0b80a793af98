// What a tap on the editor's board puts there: a row of pieces, and a row of numbers for those that bear one.

import { tables } from "../../../flag2048.js";
import { isPiece } from "../../board/pieces.js";
import { t } from "../../i18n.js";
import { piece } from "../../page-board.js";
import { choices } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { namePiece } from "../../ui/words.js";

const FLAG_VALUE = 1500;
const NUMBERS = Array.from({ length: 12 }, (_, power) => `${2 << power}`);
/** In pixels. */
const SIDE = 30;

/**
 * @param {string} kind A piece's, or "empty".
 * @param {string} number
 * @returns Its `text` is as a board's text writes it, and its `value` as a view has it.
 */
function brushOf(kind, number) {
  const facts = tables().pieces.find((piece) => piece.kind === kind);
  if (!facts) return { kind, text: "0", value: 0 };
  if (!facts.hasNumber) return { kind, text: facts.mark, value: 1 };
  if (kind === "flag") return { kind, text: facts.mark + FLAG_VALUE, value: FLAG_VALUE };
  return { kind, text: facts.mark + number, value: Number(number), takesNumber: true };
}

/** @param {{ kind: string, value: number }} brush */
function nameBrush({ kind, value }) {
  if (kind === "flag") return t("editor.flag");
  return namePiece({ value, flag: false, kind: isPiece(kind) && value ? kind : undefined });
}

export class Brushes {
  element = h("div", { class: "brushes" });
  chosen = brushOf("plain", NUMBERS[0]);
  #number = NUMBERS[0];
  /** @type {boolean | undefined} */
  #isBattle;

  /** @param {boolean} isBattle */
  show(isBattle) {
    if (isBattle === this.#isBattle) return;
    this.#isBattle = isBattle;
    const pieces = tables().pieces.filter(({ needsEnemies }) => isBattle || !needsEnemies);
    const offered = ["empty", ...pieces.map(({ kind }) => kind)];
    const caption = h("p", { class: "aside", "aria-hidden": "true" });
    const labels = Object.fromEntries(offered.map((kind) => [kind, h("span")]));

    /** @param {string} kind The radio buttons stay as they are, and so keep the focus. */
    const choose = (kind) => {
      const { takesNumber } = (this.chosen = brushOf(kind, this.#number));
      for (const brush of offered.map((each) => brushOf(each, this.#number))) {
        const name = h("span", { class: "unseen" }, nameBrush(brush));
        labels[brush.kind].replaceChildren(piece(brush.value, brush.kind, SIDE), name);
      }
      for (const radio of this.element.querySelectorAll("input")) {
        radio.checked = radio.value === kind || (!!takesNumber && radio.value === this.#number);
      }
      setText(caption, t("editor.brush", { piece: nameBrush(this.chosen) }));
    };
    const chooseNumber = (/** @type {string} */ number) => {
      this.#number = number;
      choose(this.chosen.takesNumber ? this.chosen.kind : "plain");
    };

    const kinds = choices("brush", offered, "", choose, (kind) => labels[kind]);
    this.element.replaceChildren(caption, kinds, choices("brush-number", NUMBERS, "", chooseNumber, String));
    for (const legend of this.element.querySelectorAll("legend")) legend.className = "unseen";
    choose(offered.includes(this.chosen.kind) ? this.chosen.kind : "plain");
  }
}
