// Follows a challenge or somebody's game as it is played, and marks the moment that a friend is passed.

import { t } from "../../i18n.js";
import { loadFeature } from "../../load.js";
import { notify } from "../../ui/notices.js";
import { number } from "../../ui/words.js";
import { withBriefing } from "./result.js";
import { Strip } from "./strip.js";
import { isRace } from "./verdict.js";

/** @import { SessionStatus } from "../../../flag2048.js" */
/** @import { State } from "../../session.js" */
/** @typedef {{ saved: SessionStatus, view: State["view"], rules: State["rules"] }} Standing */

/** In milliseconds. */
const MOMENT = 2600;

/** @type {(before: Standing, after: Standing) => string} A race is passed only by the win, which has its own moment. */
function achievement(before, { saved, rules }) {
  const passed = saved.challenges.find(
    ({ verdict }, at) => before.saved.challenges[at]?.verdict === "behind" && ["passed", "won"].includes(verdict),
  );
  return passed && !isRace(rules) ? t("challenge.passed.moment", { beat: number(passed.beat ?? 0) }) : "";
}

/** @param {import("../../app.js").App} app */
export function install(app) {
  const { session, saves } = app;
  const strip = new Strip(app);
  const read = () => ({ ...session.state, saved: /** @type {SessionStatus} */ (session.state.status.saved) });
  let [before, standing] = [read(), read()];

  session.listen(({ cause }) => {
    if (cause === "blocked") return;
    [before, standing] = [standing, read()];
    if (cause === "move") return strip.draw(standing);
    strip.prepare(standing);
    const [link, opened] = [saves.take_new_challenge(), session.state];
    if (!link) return;
    loadFeature(import("./answer.js"), "css/dialogs.css")
      .then(({ answerChallenge }) => answerChallenge(app, opened, link))
      .catch((error) => notify("briefing", error));
  });
  app.screen.result.amend((model) => withBriefing(model, standing, app.open));
  app.screen.ribbon.amend((model, _, change) => {
    const text = change?.cause === "move" && achievement(before, standing);
    return text ? { ...model, moment: { text, tone: "honour", duration: MOMENT, isSpoken: true } } : model;
  });
}
