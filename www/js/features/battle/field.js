// What the main screen adds to a battle: the news of a tile that is big enough, the line that teaches, and a puzzle's par.

import { t } from "../../i18n.js";
import { watchPuzzles } from "./puzzle.js";
import { teachBattles } from "./tips.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  app.screen.ribbon.amend((ribbon, { view }, change) => {
    const isReady = change?.cause === "move" && view.takers.length && !change.previous.takers.length;
    if (!isReady || view.status !== "playing") return ribbon;
    return { ...ribbon, moment: { text: t("battle.ready"), tone: "flag", duration: 2200, isSpoken: true } };
  });
  teachBattles(app);
  watchPuzzles(app);
}
