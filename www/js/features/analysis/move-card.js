// What the coach says of one move.

import { ringedBoard } from "../../coach/pictures.js";
import { compare, describeLuck } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { nameDirection, number, sentences } from "../../ui/words.js";
import { outcomes, PICTURE_WIDTH } from "./outcomes.js";

/** @import { Explorer } from "./explorer.js" */
/** @import { Study } from "./study.js" */

/** @param {wasm_bindgen.ReviewedMove} move */
const verdict = ({ grade, forced, doomed }) =>
  t(doomed ? "analysis.doomed" : forced ? "analysis.forced" : `grade.${grade}`);

/**
 * A move in one line, for a screen reader.
 * @param {number} index
 * @param {wasm_bindgen.Direction} direction As the player sees it.
 * @param {wasm_bindgen.ReviewedMove} [move]
 */
export function moveWords(index, direction, move) {
  const name = t("analysis.move", { move: number(index + 1), way: t(`direction.${direction}`) });
  return [name, move && verdict(move), move?.badLuck && t("analysis.luck")].filter(Boolean).join(t("list"));
}

/**
 * All of the card, for a screen reader.
 * @param {Explorer} explorer
 * @param {Study} study
 */
export function moveSpeech(explorer, { moves, summary }) {
  const { at, length, session } = explorer;
  const [move, direction] = [moves.at(at), at < length && explorer.after(at).direction];
  if (!direction) return t("analysis.end");
  const moment = summary?.turningPoint?.index === at && t("analysis.turning-point");
  const notes = sentences(move?.fault && compare(move.fault, session.state.mirror), move && describeLuck(move));
  return [moveWords(at, direction, move), moment, notes].filter(Boolean).join(t("list.long"));
}

/**
 * The card for the move that the board is about to show.
 * @param {Explorer} explorer
 * @param {Study} study
 */
export function moveCard(explorer, { moves, summary }) {
  const [index, { mirror }] = [explorer.at, explorer.session.state];
  const [after, move] = [explorer.after(index), moves.at(index)];
  const luck = move?.badLuck;
  const title = h(
    "h3",
    {},
    t("analysis.move", { move: number(index + 1), way: nameDirection(after.direction ?? "up") }),
    " ",
    move &&
      h("span", { class: "grade", "data-grade": move.doomed || move.forced ? "ungraded" : move.grade }, verdict(move)),
    " ",
    summary?.turningPoint?.index === index && h("span", { class: "tag" }, t("analysis.turning-point")),
  );
  return [
    title,
    move?.fault && outcomes(explorer, move.fault),
    luck &&
      h(
        "div",
        { class: "outcome luck", "data-grade": "luck" },
        ringedBoard(after, [mirror.cell(luck.cell)], PICTURE_WIDTH),
        h("p", {}, h("strong", {}, t("analysis.luck")), " ", describeLuck(move)),
      ),
  ];
}
