// What the solver tells of a puzzle in play: its par, and that it can no longer be won. Neither is a hint.

import { Game } from "../../../play.js";
import { solver } from "../../coach/solver.js";
import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { notify, withdraw } from "../../ui/notices.js";
import { sentences } from "../../ui/words.js";

/** @import { Figure } from "../../screen/figures.js" */

/** @param {string} options */
function startOf(options) {
  const game = new Game(options);
  const position = game.serialized_position();
  game.free();
  return position;
}

/** @param {import("../../app.js").App} app */
export function watchPuzzles({ session, screen }) {
  const [solveStart, solveNow] = [solver(), solver()];
  /** @type {wasm_bindgen.Solution | undefined} Of the puzzle's start. A level states its own par. */
  let start;
  let isDeadEnd = false;

  const isPuzzle = () => session.state.rules.spawn === "off";

  const findPar = async () => {
    const options = session.game.options();
    const solution = await solveStart(startOf(options));
    if (!solution || session.game.options() !== options) return;
    start = solution;
    for (const part of [screen.figures, screen.result, screen.line]) part.draw();
  };

  const checkPosition = async () => {
    const position = session.game.serialized_position();
    const solution = await solveNow(position);
    if (solution) withdraw("coach");
    if (solution?.kind !== "lost" || isDeadEnd || session.game.serialized_position() !== position) return;
    isDeadEnd = true;
    screen.line.draw();
    say(sentences(screen.line.model.headline, screen.line.model.text));
  };

  /** @param {unknown} error */
  const report = (error) => notify("coach", error);

  session.listen(({ cause }) => {
    if (cause === "blocked" || cause === "refresh") return;
    const { status } = session.state;
    if (cause === "load") start = undefined;
    // No move leads out of a dead end.
    if (status.held || (cause !== "move" && cause !== "redo")) isDeadEnd = false;
    if (!isPuzzle()) return;
    if (!start && !status.level) findPar().catch(report);
    if (!status.held && !isDeadEnd) checkPosition().catch(report);
  });

  screen.line.amend((line, { view, rules }) => {
    if (!isDeadEnd && (view.moves || !start)) return line;
    if (!isDeadEnd) {
      const aim = t("campaign.aim.puzzle", { target: rules.target });
      return { ...line, task: start?.kind === "too-large" ? t("puzzle.too-large") : aim };
    }
    if (!view.moves || start?.kind === "lost") return { ...line, headline: t("puzzle.lost"), text: "" };
    return { ...line, headline: t("puzzle.dead-end"), text: t("campaign.undo"), isDeadEnd };
  });
  screen.figures.amend((model, { status }) => {
    if (!isPuzzle() || status.level) return model;
    const value = start?.kind === "won" ? start.moves : null;
    /** @type {Figure} */
    const par = { id: "par", label: "par", value, data: { for: false, exact: !!value } };
    return { ...model, figures: model.figures.map((figure) => (figure.id === "beaten" ? par : figure)) };
  });
  screen.result.amend((result, { view }) => {
    if (start?.kind !== "won") return result;
    const [[moves, , , time], par] = [result.tally, start.moves];
    const cause = view.won
      ? t(view.moves > par ? "puzzle.over-par" : "campaign.perfect.puzzle", { par })
      : result.cause;
    const watch = { id: "watch-win", label: "watch", open: "watch", isAside: true };
    const actions = view.won && view.moves > par ? [...result.actions, watch] : result.actions;
    return { ...result, cause, actions, tally: [moves, [t("par"), `${par}`], time] };
  });
}
