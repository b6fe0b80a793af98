// The line under a battle: what the next move could do, and each rule as it first comes up.

import { everyCell } from "../../board/cells.js";
import { DIRECTIONS } from "../../board/mirror.js";
import { language, t } from "../../i18n.js";
import { prefs, remember } from "../../prefs.js";
import { nameDirection } from "../../ui/words.js";

/** @import { Direction, View } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { State } from "../../session.js" */

/** A rule stays up for so many moves, and then counts as taught. */
const MOVES_TO_READ = 4;
/** The pieces that are introduced on sight. */
const MET = ["enemy", "mine", "bomb"];

/**
 * What has just stopped one of the player's tiles, where army chess would have had a fight.
 * @param {View} view
 * @param {Direction} direction
 */
function obstacles(view, direction) {
  const { across, down } = DIRECTIONS[direction];
  const cells = everyCell(view);
  const spawned = `${view.spawn?.at}`;
  return cells.flatMap(({ at: [row, column], value, flag, kind }) => {
    const ahead = cells.find(({ at }) => at[0] === row + down && at[1] === column + across);
    const hasMet = value && !flag && !kind && ahead?.kind && ![`${[row, column]}`, `${ahead.at}`].includes(spawned);
    const isStronger = ahead?.kind === "mine" ? value > 2 : ahead && ahead.value > value;
    return hasMet && isStronger ? [`blocked.${ahead.kind}`] : [];
  });
}

/**
 * The rules that a change has shown. Each has the string `rule.NAME`.
 * @param {View} view
 * @param {Direction} [direction]
 */
function rulesShown(view, direction) {
  const fights = view.fights.map(({ kind }) => kind).filter((kind) => kind !== "flag");
  const pieces = view.pieces.map(({ kind }) => kind).filter((kind) => MET.includes(kind));
  return [...fights, ...(direction ? obstacles(view, direction) : []), ...pieces.map((kind) => `meet.${kind}`)];
}

/** @param {Direction[]} ways */
const nameWays = (ways) => new Intl.ListFormat(language, { type: "disjunction" }).format(ways.map(nameDirection));

/** @param {State} state */
function warning({ view, rules }) {
  if (view.wins.length) return t("battle.win-now", { ways: nameWays(view.wins.map((win) => win.direction)) });
  if (!view.trades.length || rules.spawn === "off") return "";
  return t("battle.trade-warning", { ways: nameWays(view.trades.map((trade) => trade.direction)), tile: view.topTile });
}

/** @param {App} app */
export function teachBattles({ session, screen }) {
  /** @type {{ name: string, until: number } | undefined} */
  let lesson;

  session.listen(({ cause, direction }) => {
    const { view, rules } = session.state;
    // While the flag is out the line is the countdown's, and a lesson would be stale by the time that it showed.
    if (cause === "load" || cause === "undo" || view.guard !== null) lesson = undefined;
    if (!rules.hasEnemies || cause === "refresh" || view.guard !== null) return;
    if (lesson && view.moves >= lesson.until) {
      remember(`done.rule.${lesson.name}`, "1");
      lesson = undefined;
    }
    const name = rulesShown(view, direction).find((name) => !prefs[`done.rule.${name}`] && name !== lesson?.name);
    // What happens is taught as it happens, and the lesson that it cuts short comes again.
    const isNews = name && !name.startsWith("meet.") && (view.fights.length || lesson?.name.startsWith("meet."));
    if (name && (!lesson || isNews)) lesson = { name, until: view.moves + MOVES_TO_READ };
    if (cause === "blocked") screen.line.draw();
  });

  screen.line.amend((line, state) => {
    const { view, rules } = state;
    if (!rules.hasEnemies || line.headline) return line;
    const subject = lesson?.name.split(".")[1];
    const isCurrent = !subject || view.pieces.some(({ kind }) => kind === subject);
    const taught = lesson && isCurrent && t(`rule.${lesson.name}`, { target: rules.target });
    const aim = view.topTile >= rules.target && t("battle.line-up", { tile: view.topTile });
    return { ...line, text: warning(state) || taught || aim || line.text };
  });
}
