// What the coach says of one move, with the played and the better result side by side.

import { boardAfter, ringedBoard } from "../../coach/pictures.js";
import { describeLuck, describe } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { nameDirection, number } from "../../ui/words.js";

/** @import { Mirror } from "../../board/mirror.js" */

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

const pictureWidth = () => (innerHeight < 700 ? 92 : 112);

/**
 * The board that a move leaves, and what to see in it.
 * @param {string} title The key of its heading.
 * @param {wasm_bindgen.Advice} advice
 * @param {number} horizon
 * @param {Mirror} mirror
 */
function outcome(title, advice, horizon, mirror) {
  return h(
    "figure",
    { "data-grade": advice.grade },
    boardAfter(advice, mirror, pictureWidth()),
    h(
      "figcaption",
      {},
      h("strong", {}, t(title, { way: nameDirection(mirror.direction(advice.direction)) })),
      h("span", {}, describe(advice, horizon)),
    ),
  );
}

/**
 * @param {wasm_bindgen.Judgement} judgement
 * @param {Mirror} mirror
 */
export function sideBySide({ played, best, horizon }, mirror) {
  return h(
    "div",
    { class: "outcomes" },
    outcome("analysis.played", played, horizon, mirror),
    played.direction !== best.direction && outcome("analysis.better", best, horizon, mirror),
  );
}

/**
 * The card for the move that the board is about to show.
 * @param {import("./replay.js").Replay} replay
 * @param {import("./study.js").Study} study
 */
export function moveCard(replay, { moves, summary }) {
  const [index, { mirror }] = [replay.at, replay.session.state];
  const [after, move] = [replay.after(index), moves.at(index)];
  const tag = (/** @type {string} */ key) => h("span", { class: "tag" }, t(key));
  const luck = move?.badLuck;
  const title = h(
    "h3",
    {},
    t("analysis.move", { move: number(index + 1), way: nameDirection(after.direction ?? "up") }),
    " ",
    move &&
      h("span", { class: "grade", "data-grade": move.doomed || move.forced ? "ungraded" : move.grade }, verdict(move)),
    " ",
    summary?.turningPoint?.index === index
      ? tag("analysis.turning-point")
      : summary?.lastBlow?.index === index && tag("analysis.last-blow"),
  );
  return [
    title,
    move?.fault && sideBySide(move.fault, mirror),
    luck &&
      h(
        "figure",
        { class: "luck", "data-grade": "luck" },
        ringedBoard(after, [mirror.cell(luck.cell)], pictureWidth()),
        h("figcaption", {}, h("strong", {}, t("analysis.luck")), h("span", {}, describeLuck(move))),
      ),
  ];
}
