// Follows a challenge or somebody's game as it is played, and marks the moment that a race is decided.

import { t } from "../../i18n.js";
import { playNow } from "../../ui/dialog.js";
import { number } from "../../ui/words.js";
import { withBriefing } from "./result.js";
import { rivalBoard } from "./rival.js";
import { showsRival } from "./shown.js";
import { followWithStrip } from "./strip.js";

/** In milliseconds. */
const MOMENT = 3200;

/** @param {import("../../../flag2048.js").ChallengeView} challenge One that has just been decided, with the game going on. */
function decision({ friend, verdict }) {
  const values = { beat: number(friend.figure ?? 0) };
  return t(verdict === "lost" ? "decided.lost" : friend.figure === null ? "decided.beaten" : "decided.passed", values);
}

/** @param {import("../../app.js").App} app */
export function install(app) {
  const { session, screen } = app;
  const latest = () => session.state.status.saved?.challenges[0];
  let [before, now] = [latest(), latest()];
  session.listen(({ cause }) => cause === "blocked" || ([before, now] = [now, latest()]));
  followWithStrip(app, rivalBoard(app));

  screen.result.amend((model, state) => withBriefing(model, state, app.open), true);
  screen.ribbon.amend((model, { view, status }, change) => {
    if ((change?.cause ?? "load") === "load" && latest() && !view.length && !status.level) {
      return { ...model, moment: { text: t("challenge.welcome"), tone: "honour", duration: MOMENT } };
    }
    if (change?.cause !== "move" || before?.verdict !== "behind" || status.held) return model;
    if (!now || now.verdict === "behind") return model;
    const tone = now.verdict === "lost" ? "flag" : "honour";
    return { ...model, moment: { text: decision(now), tone, duration: MOMENT, isSpoken: true } };
  });
  screen.line.amend((line, { rules }) => {
    if (now?.verdict !== "lost" || line.headline || line.advice || rules.spawn === "off") return line;
    const click = () => playNow(session, () => app.saves.try_again());
    return { ...line, text: t("decided.lost.line"), task: "", offer: { label: t("try-again"), click } };
  }, true);
  // The rival's board stands where the bests would.
  screen.figures.amend((model, state) => {
    if (!showsRival(state)) return model;
    const shown = model.figures.filter(({ tone }) => tone !== "unshown");
    const kept = shown.filter(({ id }, at) => !at || id === "next-enemy");
    return { ...model, figures: model.figures.map((it) => (kept.includes(it) ? it : { ...it, tone: "unshown" })) };
  }, true);
}
