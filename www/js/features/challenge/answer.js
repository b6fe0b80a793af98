// A link has been opened. A reply says who won, the same to everyone, and a challenge finds the game that was under way.

import { Game, Race } from "../../../flag2048.js";
import { fetchText, loadStyle } from "../../assets.js";
import { t } from "../../i18n.js";
import { keep, loadLibrary, readAll } from "../../library.js";
import { supplyFor } from "../../puzzle-files.js";
import { button } from "../../ui/controls.js";
import { attempt, openDialog, playNow } from "../../ui/dialog.js";
import { h, present } from "../../ui/dom.js";
import { titleLevel } from "../../ui/level-name.js";
import { openReplay } from "../../ui/replay.js";
import { nameRules, number, unitOf } from "../../ui/words.js";
import { resultWords } from "./verdict.js";

/** @import { ReplyView, RulesView, SideView } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

export const style = "css/briefing.css";
export const prepare = () => Promise.all([loadLibrary(), loadStyle("css/replay.css")]);

/** @type {(name: string, side: SideView, isWinner: boolean, rules: RulesView) => HTMLElement} */
function sideOf(name, side, isWinner, rules) {
  const count = side.figure ?? side.beaten;
  const unit = side.figure === null ? "answer.beaten" : `card.${unitOf(rules)}`;
  const words = count === null ? t("challenge.none") : t(unit, { count });
  const note = side.assisted ? t("challenge.assisted", { words }) : words;
  const value = h("b", {}, count === null ? "–" : number(count));
  return h("div", { "data-winner": isWinner }, h("bdi", {}, name), value, h("span", {}, note));
}

/** @param {ReplyView} reply */
function verdictOf({ rules, level, answers, sender, verdict }) {
  const winner = verdict === "won" ? answers : verdict === "lost" && sender;
  const headline = winner && winner.name ? t("verdict.lost", { name: winner.name }) : t(`answer.verdict.${verdict}`);
  return h(
    "div",
    { id: "challenge-verdict", "data-verdict": verdict },
    h("p", { class: "aside" }, level ? titleLevel(level) : nameRules(rules)),
    h("h3", {}, headline),
    h(
      "div",
      { class: "sides" },
      sideOf(answers.name || t("answer.sender"), answers, winner === answers, rules),
      sideOf(sender.name || t("answer.replier"), sender, winner === sender, rules),
    ),
  );
}

/** @type {(app: App, race: Race, reply: ReplyView) => Promise<void>} Only its buttons depend on who reads it. */
async function showReply(app, race, reply) {
  const { rules, sender } = reply;
  const { dialog, fill, footer } = openDialog("answer");
  fill(verdictOf(reply));
  dialog.classList.add("prompt");
  dialog.setAttribute("aria-describedby", "challenge-verdict");
  dialog.addEventListener("close", () => race.free());
  attempt(() => race.check());
  const { library } = await readAll(app);
  if (!dialog.open) return;

  const [comeback, rematch] = [library.comeback(race), race.rematch()];
  const play = async () => {
    await supplyFor(app.saves, rematch);
    playNow(app.session, () => app.saves.start(rematch));
  };
  const title = t("challenge.game", { name: sender.name || t("answer.replier") });
  const watch = () => openReplay(app.input, /** @type {Game} */ (race.game()), title);
  const sendBack = (/** @type {string} */ id) => {
    keep(app, library, library.challenged(id, race));
    return app.open("share", { id });
  };
  const better = comeback && t("answer.comeback", { result: resultWords(library.entry(comeback), rules) });
  const label = t(library.under_way(race) ? "games.resume" : "answer.play");
  const buttons = [
    reply.mayWatch && button(t("answer.watch"), watch, { id: "watch-reply" }),
    button(label, play, { id: "rematch", class: !better && "primary" }),
    better && button(better, () => sendBack(comeback), { id: "answer-reply", class: "primary" }),
  ];
  footer.append(...present(buttons));
}

/** @type {(app: App, race: Race) => Promise<void>} A game that has left localStorage could not be resumed at once. */
async function resumeArchived(app, race) {
  const { session, saves } = app;
  const { library } = await readAll(app);
  const id = library.under_way(race);
  // On a slow network the player may have played on by now, and must not be interrupted.
  const { view, status } = session.state;
  const isWaiting = !view.length && !status.level && session.game.options() === race.options();
  if (id && isWaiting) session.change(() => saves.resume(library.challenged(id, race)[1]));
  race.free();
}

/** @type {(app: App, options: { link: string }) => Promise<void>} */
export async function open(app, { link }) {
  const path = Game.file_needed(link);
  const race = Race.read(link, path ? await fetchText(path) : "");
  const reply = race?.reply();
  if (race) await (reply ? showReply(app, race, reply) : resumeArchived(app, race));
}
