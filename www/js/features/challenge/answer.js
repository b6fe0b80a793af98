// A challenge's link has opened on tiles that the player may know: who won, or the game that was under way.

import { t } from "../../i18n.js";
import { readAll } from "../../library.js";
import { button } from "../../ui/controls.js";
import { focusBoard, h } from "../../ui/dom.js";
import { openPrompt } from "../../ui/prompt.js";
import { nameRules, number, unitOf } from "../../ui/words.js";
import { verdictWords } from "./verdict.js";

/** @import { AnswerView, ChallengeView, Library, ReplyView, RulesView, SessionStatus } from "../../../flag2048.js" */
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
 * The game on the link's tiles is on the board behind it.
 * @param {App} app
 * @param {number | null} figure That of the side which the challenge is sent to.
 * @param {ChallengeView} challenge
 * @param {{ words: string[], names: string[], aside: string | false }} text A headline and a detail; each side's name.
 */
function openVerdict(app, figure, { verdict, beat }, { words, names, aside }) {
  const { rules } = app.session.state;
  const prompt = openPrompt(app.input, "answer", focusBoard);
  prompt.fill(
    h(
      "div",
      { id: "challenge-verdict", "data-verdict": verdict },
      h("span", { class: "aside" }, nameRules(rules)),
      h("h3", {}, words[0]),
      words[1] && h("p", {}, words[1]),
    ),
    h(
      "div",
      { class: "sides", "aria-hidden": !!words[1] && "true" },
      side(names[0], figure, verdict === "won", rules),
      side(names[1], beat, verdict === "lost", rules),
    ),
    aside && h("p", { class: "aside" }, aside),
  );
  prompt.dialog.setAttribute("aria-describedby", "challenge-verdict");
  return prompt;
}

/**
 * Sets the player's own attempt against the link's figure.
 * @param {App} app
 * @param {AnswerView} answer
 * @param {ReplyView} [reply] If the link is one.
 */
function showAnswer(app, { game, challenge }, reply) {
  const { rules, view } = app.session.state;
  const mayBeOwnLink = challenge.verdict === "tied" && reply?.answers !== game.figure;
  const { footer, confirm } = openVerdict(app, game.figure, challenge, {
    words: verdictWords(game, challenge, rules),
    names: [t("answer.you"), t("answer.friend")],
    aside: mayBeOwnLink && t("answer.own-link"),
  });
  const share = () => app.open("share", { id: game.id, challenge });
  footer.append(
    button(t("challenge.reply"), share, { id: "answer-reply", hidden: !game.hasMoves }),
    button(t(view.moves ? "answer.resume" : "answer.rematch"), confirm, { id: "rematch", class: "primary" }),
  );
}

/**
 * This browser has neither game, so the reader may be the challenger, or anyone else in the chat.
 * @param {App} app
 * @param {ReplyView} reply
 */
function showReply(app, { answers, challenge }) {
  const replier = t("answer.replier");
  const { footer, confirm } = openVerdict(app, answers, challenge, {
    words: [t(`answer.verdict.${challenge.verdict}`)],
    names: [t("answer.sender"), challenge.assisted ? t("challenge.assisted", { words: replier }) : replier],
    aside: t("answer.from-link"),
  });
  footer.append(button(t("answer.play"), confirm, { id: "rematch", class: "primary" }));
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
 * @param {string} link Its fragment.
 */
export async function answerChallenge(app, opened, link) {
  const { library } = await readAll(app);
  const { status, view } = app.session.state;
  // On a slow network the player may have played on by now, and must not be interrupted.
  if (!status.saved || status.saved.id !== opened.status.saved?.id || view.moves !== opened.view.moves) return;
  const [answer, reply] = [library.answer(status.saved.id), library.reply(link)];
  resumeArchived(app, library, status.saved);
  const now = app.session.state;
  if (answer) showAnswer(app, answer, reply);
  else if (reply && !now.view.moves) showReply(app, reply);
}
