// What a screen reader says after each change: merges, the spawn, where the flag is, and the result.

import { describeChange, describeFlag } from "../../board/speech.js";
import { t } from "../../i18n.js";
import { say, sayAtPause } from "../../ui/announce.js";
import { isDialogOpen } from "../../ui/dom.js";
import { sentences } from "../../ui/words.js";

/** @import { View } from "../../../play.js" */
/** @import { App } from "../../app.js" */
/** @import { Line } from "../../screen/line.js" */
/** @import { Result } from "../../screen/result.js" */

/** @type {(view: View, line: Line) => string} */
const describeAlarm = (view, { headline, text }) => sentences(headline, describeFlag(t, view), text);

/** @param {Result} result */
function describeResult({ title, cause, best, tally, sections }) {
  const figures = tally.map((figure) => figure.join(" "));
  return [title, cause, best, ...figures, ...sections.flatMap(({ spoken }) => spoken)]
    .filter(Boolean)
    .join(t("list.long"));
}

/** @param {App} app */
export function speakChanges(app) {
  const { session, screen } = app;
  session.listenLast((change) => {
    // The coach's own play would be a torrent of words.
    if (change.cause === "refresh" || app.isAuto) return;
    const { state } = session;
    const [result, { moment }] = [screen.result.model, screen.ribbon.model];
    const news = change.cause === "move" && moment?.isSpoken && moment.text;
    const { view } = state;
    const line = screen.line.model;
    const standing = () =>
      result
        ? describeResult(result)
        : view.guard
          ? describeAlarm(view, line)
          : (view.wins.length || view.trades.length) && line.text;
    const words = () => sentences(describeChange(t, state, change), news, standing());
    // A dialog that has started a game is about to close.
    if (change.cause === "move" ? !news && !result : isDialogOpen()) sayAtPause(words);
    else say(words());
  });
}
