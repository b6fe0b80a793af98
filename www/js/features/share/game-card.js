// What the picture of a game holds.

import { t } from "../../i18n.js";
import { prefs } from "../../prefs.js";
import { SQUARES } from "../../ui/battle-row.js";
import { nameRules, number, unitOf } from "../../ui/words.js";
import { box } from "./painter.js";
import { FLAG } from "./pieces.js";
import { caveats, dare, honours, rowOf } from "./words.js";

/** @import { Subject } from "./subject.js" */

/** @param {Subject} subject A battle: a square for each enemy, and then the flag. */
function marksOf(subject) {
  const { squares, more, won } = rowOf(subject);
  const marks = squares.map((fate) => ({ path: box(0, 0, 100, 100, 25), colour: SQUARES[fate].colour }));
  return [...marks, ...(more ? [`+${more}`] : []), { path: FLAG, colour: won ? "--flag" : "--soft" }];
}

/** @type {(subject: Subject) => import("./card.js").Card} A battle that is not won shows the enemies beaten. */
export function gameCard(subject) {
  const { game, figure, beaten, moves, rules } = subject;
  game.set_corner(prefs.corner);
  const [view, count, kind] = [game.view(), figure ?? beaten, dare(subject)];
  return {
    name: nameRules(rules),
    figure: number(count),
    unit: t(`card.${figure === null ? "beaten" : unitOf(rules)}`, { count }),
    note: moves ? caveats(subject).join(" · ") : "",
    emblem:
      view.status === "won"
        ? { value: rules.target, kind: "enemy-flag" }
        : { value: Math.max(2, view.topTile), kind: "plain" },
    cells: view.cells,
    isBattle: rules.hasEnemies,
    honours: honours(subject, view).slice(0, 4),
    marks: rules.hasEnemies && moves > 0 ? marksOf(subject) : [],
    ask: t(`card.ask.${kind}`),
    scan: t(`card.scan.${kind === "play" || kind === "fresh" ? kind : "beat"}`),
  };
}
