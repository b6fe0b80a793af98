// What a screen reader says after each move: its merges, its spawn, the guard count and the result.

import { byId, setText } from "../dom.js";
import { play } from "../play.js";
import { isAuto, result, tip } from "../status.js";
import { t } from "../strings.js";
import { holdsFlag } from "../tiles.js";

let flagWasAway = false;
let lastId = play.standing.id;

/** @param {string} text */
export function say(text) {
  const spoken = byId("spoken");
  // A live region is silent when its text does not change, as after the same blocked move twice.
  setText(spoken, spoken.textContent === text ? `${text}\u00a0` : text);
}

/** @param {Placed} placed */
function describe({ at, value, flag }) {
  return t("say.at", { tile: flag ? t("flag-tile", { value }) : value, row: at[0] + 1, column: at[1] + 1 });
}

/** @param {View} view */
function describeMove({ merges, spawn }) {
  const made = merges.map(({ value }) => value).join(t("list"));
  return [made && t("say.merged", { made }), spawn && t("say.spawned", { tile: describe(spawn) })];
}

/** @param {View} view Every tile if there are few, as at the start. Otherwise the grid is there to walk. */
function describeBoard({ board, flags }) {
  const tiles = board.flatMap((values, row) =>
    values.flatMap((value, column) => {
      const flag = holdsFlag(flags, [row, column]);
      return value ? describe({ at: [row, column], value, flag }) : [];
    }),
  );
  return t("say.game", { tiles: tiles.length <= 4 ? tiles.join(t("list.long")) : t("say.tiles", { count: tiles.length }) });
}

export function speak() {
  const { view, cause, tried, standing } = play;
  const isNewGame = standing.id !== lastId;
  const isHomeAgain = flagWasAway && view.guard === null && !isNewGame;
  [lastId, flagWasAway] = [standing.id, view.guard !== null];
  const held = view.status !== "playing" || standing.celebrating;
  if ((isAuto() && !held) || (cause === "other" && !isNewGame)) return;
  const parts = [
    isNewGame && describeBoard(view),
    cause === "blocked" && !held && t("say.blocked", { way: t(tried) }),
    cause === "undo" && t("say.undone", { score: view.score }),
    ...describeMove(view),
    isHomeAgain && t("say.home"),
    view.guard && tip(),
    held && result().join(" "),
  ];
  say(parts.filter(Boolean).join(" "));
}
