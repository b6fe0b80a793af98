// A challenge's link has opened on tiles that the player may know: who won, or the game that was under way.

import { t } from "../../i18n.js";
import { readAll } from "../../library.js";
import { button } from "../../ui/controls.js";
import { nameDaily } from "../../ui/daily-name.js";
import { focusBoard, h } from "../../ui/dom.js";
import { nameRules, number, unitOf } from "../../ui/words.js";
import { openPrompt } from "./prompt.js";
import { verdictWords } from "./verdict.js";

/** @import { AnswerView, Library, RulesView, SessionStatus } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/**
 * @param {string} name
 * @param {number | null} figure
 * @param {boolean} isWinner
 * @param {RulesView} rules
 */
function side(name, figure, isWinner, rules) {
  const unit = figure === null ? t("answer.no-flag") : t(`card.${unitOf(rules)}`, { count: figure });
  const value = h("b", {}, figure === null ? "–" : number(figure));
  return h("div", { "data-winner": isWinner }, h("span", {}, name), value, h("span", {}, unit));
}

/**
 * The rematch is on the board behind it.
 * @param {App} app
 * @param {SessionStatus} saved
 * @param {AnswerView} answer
 */
function showVerdict(app, saved, { attempt, challenge, id }) {
  const { rules, view } = app.session.state;
  const { verdict, beat } = challenge;
  const [headline, detail] = verdictWords(attempt, challenge, rules);
  const { dialog, fill, footer, confirm } = openPrompt(app, "answer", focusBoard);
  fill(
    h(
      "div",
      { id: "challenge-verdict", "data-verdict": verdict },
      h("span", { class: "aside" }, saved.daily ? nameDaily(saved.daily, rules.mode) : nameRules(rules)),
      h("h3", {}, headline),
      h("p", {}, detail),
    ),
    h(
      "div",
      { class: "sides", "aria-hidden": "true" },
      side(t("answer.you"), attempt.figure, verdict === "won", rules),
      side(t("answer.friend"), beat, verdict === "lost", rules),
    ),
  );
  dialog.setAttribute("aria-describedby", "challenge-verdict");
  const reply = () => app.open("share", id ? { id, challenge } : { id: saved.id, record: attempt, challenge });
  footer.append(
    button(t("challenge.reply"), reply, { id: "answer-reply" }),
    button(t(view.moves ? "answer.resume" : "answer.rematch"), confirm, { id: "rematch", class: "primary" }),
  );
}

/**
 * A game that has left localStorage could not be resumed in the task that opened the link.
 * @param {App} app
 * @param {Library} library
 * @param {SessionStatus} saved
 */
function resumeArchived({ session, saves }, library, saved) {
  const id = library.under_way(saved.id);
  if (!id) return;
  const deal = library.game(saved.id);
  const links = saved.challenges.map(({ beat, assisted }) => deal.challenge_link(beat, assisted));
  deal.free();
  session.change(() => {
    saves.resume(library.text(id));
    for (const link of links.reverse()) saves.start(link);
    saves.take_new_challenge();
  });
}

/**
 * @param {App} app
 * @param {import("../../session.js").State} opened The game as the link left it.
 */
export async function answerChallenge(app, opened) {
  const { library } = await readAll(app);
  const { status, view } = app.session.state;
  // On a slow network the player may have played on by now, and must not be interrupted.
  if (!status.saved || status.saved.id !== opened.status.saved?.id || view.moves !== opened.view.moves) return;
  const answer = library.answer(status.saved.id);
  resumeArchived(app, library, status.saved);
  if (answer) showVerdict(app, app.session.state.status.saved ?? status.saved, answer);
}
