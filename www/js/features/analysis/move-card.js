// What the coach says of one move.

import { ringedBoard } from "../../coach/pictures.js";
import { describeLuck } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { nameDirection, number } from "../../ui/words.js";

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

const PICTURE_WIDTH = 84;

/**
 * The card for the move that the board is about to show.
 * @param {import("./replay.js").Replay} replay
 * @param {import("./study.js").Study} study
 * @param {HTMLElement} [comparison] With the better move.
 */
export function moveCard(replay, { moves, summary }, comparison) {
  const [index, { mirror }] = [replay.at, replay.session.state];
  const [after, move] = [replay.after(index), moves.at(index)];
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
    comparison,
    luck &&
      h(
        "div",
        { class: "outcome luck", "data-grade": "luck" },
        ringedBoard(after, [mirror.cell(luck.cell)], PICTURE_WIDTH),
        h("p", {}, h("strong", {}, t("analysis.luck")), " ", describeLuck(move)),
      ),
  ];
}
