// Find the better move: the player is put before each mistake, moves, and is told how good that was.

import { DIRECTIONS } from "../../board/mirror.js";
import { judge } from "../../coach/client.js";
import { compare, describe } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { isTouch, prefs } from "../../prefs.js";
import { say } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { attempt } from "../../ui/dialog.js";
import { h, present } from "../../ui/dom.js";
import { nameDirection, number, sentences } from "../../ui/words.js";
import { outcomes } from "./outcomes.js";

/** @import { Direction } from "../../../flag2048.js" */

/** Milliseconds for which a wrong move stays on the board. */
const LINGER = 1100;
const PAD = /** @type {const} */ (["left", "up", "down", "right"]);

export class Practice {
  #card = h("div");
  #pad = h(
    "div",
    { class: "pad" },
    ...PAD.map((way) => button(DIRECTIONS[way].arrow, () => this.move(way), { "aria-label": t(`direction.${way}`) })),
  );
  content = [h("div", { class: "practice" }, this.#card, this.#pad)];
  #next = button("", () => this.#advance());
  #explorer;
  #study;
  #indices;
  /** Which of the indices is asked. */
  #place = 0;
  /** @type {"open" | "judging" | "answered"} */
  #stage = "open";
  #isFirstTry = true;
  #found = 0;
  #timer = 0;

  /**
   * @param {import("./explorer.js").Explorer} explorer
   * @param {import("./study.js").Study} study
   * @param {number[]} indices The moves to practise, counted from 0.
   * @param {() => void} leave
   */
  constructor(explorer, study, indices, leave) {
    this.#explorer = explorer;
    this.#study = study;
    this.#indices = indices;
    this.buttons = [button(t("practice.leave"), leave), this.#next];
    this.#ask();
  }

  /** @param {Direction} direction From the real input, as the player sees it. */
  move(direction) {
    if (this.#stage !== "open") return;
    const tried = { moves: [direction] };
    if (!this.#explorer.endOf(tried).moved) return say(t("say.blocked", { way: t(`direction.${direction}`) }));
    this.#explorer.follow(tried);
    this.#judge(direction);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#explorer.leaveVariation();
  }

  /** The game's own move. */
  get #played() {
    return this.#explorer.after(this.#explorer.at).direction ?? "up";
  }

  #advance() {
    if (this.#stage === "judging") return;
    this.stop();
    if (this.#stage === "open") return this.#judge();
    if (++this.#place < this.#indices.length) return this.#ask();
    const [found, total] = [this.#found, this.#indices.length];
    const [tally, rest] = [t("practice.tally", { found, total }), t(found < total ? "practice.later" : "practice.all")];
    this.#draw([h("h3", {}, tally), h("p", {}, rest)], sentences(tally, rest));
    this.#next.hidden = true;
    this.buttons[0].className = "primary";
    this.buttons[0].focus();
  }

  #ask() {
    [this.#stage, this.#isFirstTry] = ["open", true];
    this.#explorer.go(this.#indices[this.#place]);
    const task = t("practice.task", { move: number(this.#explorer.at + 1), way: nameDirection(this.#played) });
    const [heading, how] = [this.#heading(), t(isTouch() ? "lesson.swipe" : "lesson.keys")];
    const speech = [heading[0].textContent, sentences(task, how)].join(t("list.long"));
    this.#draw([...heading, h("p", {}, task), h("p", { class: "aside" }, how)], speech);
  }

  /** @param {Direction} [tried] Nothing if the player gives up. */
  async #judge(tried) {
    const { at, session } = this.#explorer;
    const [position, played] = [session.game.serialized_position(), this.#played];
    const ask = (/** @type {Direction} */ way) => judge(position, session.state.mirror.direction(way));
    clearTimeout(this.#timer);
    this.#stage = "judging";
    await attempt(async () => {
      const judgement = await ask(tried ?? played);
      const answer = tried ? judgement?.played.right && (await ask(played)) : judgement;
      if (!judgement || !this.#card.isConnected) return;
      this.#stage = answer ? "answered" : "open";
      // A move that was saved for practice by another release may be no fault to this one.
      if (answer && !answer.played.right) this.#answer(answer, tried && judgement);
      else this.#reply(judgement);
      if (!this.#isFirstTry) return;
      this.#isFirstTry = false;
      if (tried && answer) this.#found++;
      this.#study.notePractice(at, !!(tried && answer));
    });
    if (this.#stage === "judging") this.#stage = "open";
    if (this.#stage === "open" && this.#card.isConnected) this.#timer = setTimeout(() => this.stop(), LINGER);
  }

  /** @param {wasm_bindgen.Judgement} judgement */
  #reply(judgement) {
    const verdict = this.#verdict(judgement, describe(judgement.played, judgement.horizon));
    const again = this.#stage === "open" && t("practice.again");
    const content = [...this.#heading(), verdict, again && h("p", { class: "aside" }, again)];
    this.#draw(content, sentences(verdict.textContent, again));
  }

  /**
   * @param {wasm_bindgen.Judgement} answer Of the game's move.
   * @param {wasm_bindgen.Judgement} [found] Of the player's better one.
   */
  #answer(answer, found) {
    const { mirror } = this.#explorer.session.state;
    const lead = found ? this.#verdict(found) : this.#heading()[0];
    this.#draw([lead, outcomes(this.#explorer, answer)], sentences(found && lead.textContent, compare(answer, mirror)));
    if (!found) this.#explorer.point([mirror.direction(answer.best.direction), "best"]);
  }

  #heading() {
    const [done, total] = [this.#place, this.#indices.length];
    const place = h("span", { class: "aside" }, t("practice.place", { place: done + 1, total }));
    return [h("h3", {}, t("practice"), " ", place), h("progress", { max: total, value: done, "aria-hidden": "true" })];
  }

  /**
   * @param {wasm_bindgen.Judgement} judgement
   * @param {string} [reason]
   */
  #verdict({ played: { grade, direction } }, reason) {
    const way = nameDirection(this.#explorer.session.state.mirror.direction(direction));
    const words = h("strong", {}, t(`practice.${grade}`, { way }));
    return h("p", { class: "verdict", "data-grade": grade }, words, " ", reason);
  }

  /**
   * @param {import("../../ui/dom.js").Child[]} content
   * @param {string} speech
   */
  #draw(content, speech) {
    const isOpen = this.#stage === "open";
    const onward = this.#place + 1 < this.#indices.length ? "practice.next" : "practice.finish";
    this.#explorer.point();
    this.#card.replaceChildren(...present(content));
    this.#pad.hidden = !isOpen || prefs.arrows !== "on";
    this.#next.textContent = t(isOpen ? "practice.show" : onward);
    this.#next.className = isOpen ? "" : "primary";
    if (!isOpen) this.#next.focus();
    say(speech);
  }
}
