// The line under a battle: what the next move could do, and each rule as it first comes up.

import { DIRECTIONS } from "../../board/mirror.js";
import { language, t } from "../../i18n.js";
import { nameDirection, sentences } from "../../ui/words.js";

/** @import { Direction, View } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { State } from "../../session.js" */

/** A rule stays up for so many moves, and then counts as taught. */
const MOVES_TO_READ = 4;

/**
 * What has just stopped one of the player's tiles, where army chess would have had a fight.
 * @param {View} view
 * @param {Direction} direction
 */
function obstacles({ cells, merges, fights, spawn }, direction) {
  const { across, down } = DIRECTIONS[direction];
  // A tile that has just merged, fought or landed has had no chance to fight.
  const isNew = new Set([...merges, ...fights, spawn].map((event) => `${event?.at}`));
  return cells.flatMap((line, row) =>
    line.flatMap((tile, column) => {
      const at = [row + down, column + across];
      const ahead =
        tile?.kind === "plain" && !isNew.has(`${[row, column]}`) && !isNew.has(`${at}`) && cells[at[0]]?.[at[1]];
      return ahead ? [`blocked.${ahead.kind}`] : [];
    }),
  );
}

/**
 * The rules that a change has shown. Those that have a string `rule.NAME` are taught.
 * @param {State} state
 * @param {Direction} [direction]
 */
function rulesShown(state, direction) {
  const { view, rules } = state;
  const pieces = view.pieces.map(({ kind }) => `meet.${kind}`);
  const met = rules.ground === "on" ? ["meet.enemy", "next-up", ...pieces] : pieces;
  // Ground has every sort of piece from the start, and its aim comes before them.
  const isOpening = rules.ground === "on" && view.moves < MOVES_TO_READ / 2;
  return [...fightsOf(state), ...(direction ? obstacles(view, direction) : []), ...(isOpening ? [] : met)];
}

/** @param {State} state */
const fightsOf = ({ view, rules }) =>
  view.fights.map(({ kind }) => (kind === "capture" && rules.prisoners === "on" ? "prisoner" : kind));

/** @param {Direction[]} ways */
const nameWays = (ways) => new Intl.ListFormat(language, { type: "disjunction" }).format(ways.map(nameDirection));

/** @param {State} state */
function warning({ view }) {
  if (view.wins.length) return t("battle.win-now", { ways: nameWays(view.wins.map((win) => win.direction)) });
  if (!view.trades.length) return "";
  const [{ value: tile, instead }] = view.trades;
  const ways = nameWays(view.trades.filter(({ value }) => value === tile).map((trade) => trade.direction));
  if (instead) return t("battle.capture-instead", { ways, tile, way: nameDirection(instead) });
  return t("battle.trade-warning", { ways, tile });
}

/** @param {App} app */
export function teachBattles({ session, saves, screen }) {
  /** @type {{ name: string, until: number } | undefined} */
  let lesson;

  /** @type {string[]} The fights that were made while the flag was out. They are taught once it is home. */
  let waiting = [];

  session.listen(({ cause, direction }) => {
    const { view, rules } = session.state;
    if (cause === "load" || cause === "undo") [lesson, waiting] = [undefined, []];
    if (!rules.hasEnemies || cause === "refresh") return;
    // While the flag is out the line is the countdown's.
    if (view.guard !== null) {
      waiting.push(...fightsOf(session.state), ...(lesson?.name.includes(".") === false ? [lesson.name] : []));
      return void (lesson = undefined);
    }
    if (lesson && view.moves >= lesson.until) {
      saves.practise(`rule.${lesson.name}`);
      lesson = undefined;
    }
    const shown = [...waiting.splice(0), ...rulesShown(session.state, direction)];
    const name = shown.find((name) => t(`rule.${name}`) && !saves.is_learnt(`rule.${name}`) && name !== lesson?.name);
    // What happens is taught as it happens, and the lesson that it cuts short comes again.
    const isNews =
      name &&
      !name.startsWith("meet.") &&
      name !== "next-up" &&
      (view.fights.length || lesson?.name.startsWith("meet."));
    if (name && (!lesson || isNews)) lesson = { name, until: view.moves + MOVES_TO_READ };
    if (cause === "blocked") screen.line.draw();
  });

  screen.line.amend((line, state) => {
    const { view, rules } = state;
    if (!rules.hasEnemies || line.headline) return line;
    const subject = lesson?.name.split(".")[1];
    const isCurrent = !subject || view.pieces.some(({ kind }) => kind === subject);
    const taught = lesson && isCurrent && t(`rule.${lesson.name}`, { target: rules.target });
    const aim =
      view.takers.length > 0 &&
      sentences(t("battle.line-up", { tile: view.topTile }), rules.guard === "on" && t("battle.line-up.guard"));
    // The first prisoner is explained at once, even over a level's task.
    if (taught && lesson?.name === "prisoner" && !view.wins.length) return { ...line, answer: line.answer ?? taught };
    return { ...line, text: warning(state) || taught || aim || line.text };
  });
}
