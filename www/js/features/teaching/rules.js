// What ? opens: the rules of the game on the board, each a picture and a line.

import { everyCell } from "../../board/cells.js";
import { isPiece } from "../../board/pieces.js";
import { t } from "../../i18n.js";
import { piece } from "../../page-board.js";
import { isTouch } from "../../prefs.js";
import { button } from "../../ui/controls.js";
import { openDialog, playNow } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { sentences } from "../../ui/words.js";
import { explainPiece } from "./about.js";

/** @import { Occupant } from "../../../play.js" */

export const style = "css/menu.css";

/** In pixels. */
const SIDE = 31;

/** @typedef {[words: string, ...sketch: (Occupant | string)[]]} Rule */

/** @type {(value: number, kind?: Occupant["kind"]) => Occupant} */
const tile = (value, kind = "plain") => ({ value, kind });

/**
 * @param {import("../../session.js").State} state
 * @returns {(Rule | false | "")[]}
 */
function rulesOf({ view, rules, status }) {
  const { target, hasEnemies } = rules;
  const cells = everyCell(view);
  const flag = cells.find(({ kind }) => kind === "flag");
  const lands = rules.spawn === "on";
  const meetsEnemies = hasEnemies && (lands || cells.some(({ kind }) => kind === "enemy"));
  const others = new Map(
    cells.filter(({ kind }) => isPiece(kind) && !kind.startsWith("enemy")).map((it) => [it.kind, it]),
  );
  const escort = view.escorted && lands && !hasEnemies && t("tip.escort", { tile: rules.escortUntil });
  const isForTile = !hasEnemies && rules.objective.canBeWon && status.level?.kind !== "lesson";
  return [
    [t(lands ? "rules.slide" : "rules.slide.puzzle"), tile(2), tile(2), "→", tile(4)],
    isForTile && [t("tip.classic", { target }), tile(target)],
    hasEnemies && [t("about.enemy-flag", { value: target }), tile(target), "→", tile(target, "enemy-flag")],
    !!flag && rules.guard === "on" && [t("about.flag.guarded"), flag, "⇄", "3·2·1"],
    !!flag && rules.guard === "off" && [t("about.flag.free"), flag],
    !!flag && escort && [escort, "▨▨ ←", flag],
    rules.reinforce !== "none" && [
      t(rules.objective.canBeWon ? "rules.reinforce" : "tip.siege"),
      "↓",
      tile(1200, "flag"),
      tile(1900, "flag"),
    ],
    meetsEnemies && [t("rules.capture"), tile(8), tile(4, "enemy"), "→", tile(8)],
    rules.prisoners === "on" && [t("rules.prisoner"), tile(4, "enemy"), "→", tile(4)],
    meetsEnemies && [t("rules.trade"), tile(4), tile(4, "enemy"), "→", "✕"],
    !!view.nextEnemy && [t("rule.next-up"), "? ?", tile(view.nextEnemy, "enemy")],
    ...[...others.values()].map((other) => /** @type {Rule} */ ([explainPiece(other, rules), other])),
  ];
}

/** @param {Rule} rule */
function line([words, ...sketch]) {
  const parts = sketch.map((part) =>
    typeof part === "string" ? h("span", {}, part) : piece(part.value, part.kind, SIDE),
  );
  return h("li", {}, h("div", { class: "sketch battle", "aria-hidden": "true" }, ...parts), h("p", {}, words));
}

/** @param {import("../../app.js").App} app */
export function open({ session, saves }) {
  const { rules, status } = session.state;
  const { fill, footer } = openDialog("rules");
  const lines = rulesOf(session.state).flatMap((rule) => (rule ? [line(rule)] : []));
  const keys = !isTouch() && t(status.saved?.isExercise ? "rules.keys.level" : "rules.keys");
  fill(h("ul", { class: "lines" }, ...lines), h("p", { class: "aside" }, sentences(t("rules.tap"), keys)));

  const lessons = status.saved?.isExercise ? [] : saves.campaign(rules.mode).stops.map(({ level }) => level);
  const first = lessons.find(({ stars }) => !stars) ?? lessons[0];
  const learn = () => playNow(session, () => saves.start_level(first.id, rules.mode));
  if (first)
    footer.append(button(t("rules.lessons", { count: lessons.length }), learn, { id: "learn", class: "primary" }));
}
