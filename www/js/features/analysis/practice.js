// Find the better move: the player is put before each mistake, moves, and is told how good that was.

import { Game } from "../../../flag2048.js";
import { DIRECTIONS } from "../../board/mirror.js";
import { judge } from "../../coach/client.js";
import { pointer } from "../../coach/pictures.js";
import { compare, describe } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { isTouch, prefs } from "../../prefs.js";
import { Session } from "../../session.js";
import { say } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { attempt } from "../../ui/dialog.js";
import { h, present } from "../../ui/dom.js";
import { nameDirection, number, sentences } from "../../ui/words.js";
import { Comparison, startOf } from "./comparison.js";

/** @import { Direction } from "../../../flag2048.js" */

/** Milliseconds for which a wrong move stays on the board. */
const LINGER = 1100;
const PAD = /** @type {const} */ (["left", "up", "down", "right"]);

/**
 * @typedef {object} Puzzle
 * @property {number} index The move that it stands before.
 * @property {Session} session
 * @property {ReturnType<typeof startOf>} start
 * @property {Direction} played The game's own move, as the player sees it.
 * @property {"open" | "judging" | "found" | "shown"} stage
 * @property {wasm_bindgen.Judgement} [judgement] Of the last try.
 * @property {wasm_bindgen.Judgement} [answer] Of the game's move, once the puzzle is over.
 */

/** @typedef {{ content: import("../../ui/dom.js").Child[], speech: string }} Card */

export class Practice {
  #card = h("div");
  #pad = h(
    "div",
    { class: "pad" },
    ...PAD.map((way) => button(DIRECTIONS[way].arrow, () => this.move(way), { "aria-label": t(`direction.${way}`) })),
  );
  panel = h("div", { class: "practice" }, this.#card, this.#pad);
  #next = button("", () => this.#advance());
  controls = [button(t("practice.leave"), () => this.#parts.leave()), this.#next];
  #parts;
  #indices;
  #found = 0;
  #timer = 0;
  /** @type {Puzzle | undefined} Nothing once all are done. */
  #puzzle;
  /** @type {HTMLElement | undefined} */
  #arrow;
  /** @type {Comparison | undefined} */
  #comparison;

  /**
   * @param {number[]} indices The moves to practise, counted from 0.
   * @param {object} parts
   * @param {import("../../page-board.js").PageBoard} parts.board
   * @param {import("./replay.js").Replay} parts.replay
   * @param {import("./study.js").Study} parts.study
   * @param {() => void} parts.leave
   */
  constructor(indices, parts) {
    this.#indices = indices;
    this.#parts = parts;
    this.#pose(indices[0]);
  }

  /** @param {Direction} direction From the real input, as the player sees it. */
  move(direction) {
    const puzzle = this.#puzzle;
    if (puzzle?.stage !== "open") return;
    this.#takeBack();
    puzzle.session.move(direction);
    if (!puzzle.session.state.view.moved) return say(t("say.blocked", { way: t(`direction.${direction}`) }));
    this.#judge(puzzle, direction, ({ right }) => (right ? "found" : "open"));
  }

  destroy() {
    clearTimeout(this.#timer);
    this.#arrow?.remove();
    this.#comparison?.destroy();
    this.#comparison = undefined;
    this.#puzzle?.session.destroy();
    this.#puzzle = undefined;
  }

  /** @param {number | undefined} index */
  #pose(index) {
    const { replay, board } = this.#parts;
    this.destroy();
    if (index === undefined) board.follow(replay.session);
    if (index !== undefined) {
      const session = new Session(Game.import(replay.record));
      session.seek(index);
      const played = replay.after(index).direction ?? "up";
      this.#puzzle = { index, session, played, start: startOf(session), stage: "open" };
      board.follow(session);
    }
    this.#draw();
  }

  #advance() {
    const puzzle = this.#puzzle;
    if (!puzzle) return this.#parts.leave();
    if (puzzle.stage === "judging") return;
    if (puzzle.stage !== "open") return this.#pose(this.#indices[this.#indices.indexOf(puzzle.index) + 1]);
    this.#takeBack();
    this.#judge(puzzle, puzzle.played, () => "shown");
  }

  #takeBack() {
    clearTimeout(this.#timer);
    this.#puzzle?.session.seek(this.#puzzle.index);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Direction} direction
   * @param {(judgement: wasm_bindgen.Judgement) => Puzzle["stage"]} stageAfter
   */
  async #judge(puzzle, direction, stageAfter) {
    puzzle.stage = "judging";
    await attempt(async () => {
      const ask = (/** @type {Direction} */ way) =>
        judge(puzzle.start.position, puzzle.session.state.mirror.direction(way));
      const judgement = await ask(direction);
      if (!judgement) return;
      const stage = stageAfter(judgement);
      const answer = stage === "open" ? undefined : stage === "shown" ? judgement : await ask(puzzle.played);
      if (puzzle !== this.#puzzle) return;
      const isFirstTry = !puzzle.judgement;
      // A move that was saved for practice by another release may be no fault to this one.
      Object.assign(puzzle, { judgement, stage, answer: answer?.right ? undefined : answer });
      if (isFirstTry && puzzle.stage === "found") this.#found++;
      this.#draw();
      if (isFirstTry) this.#parts.study.notePractice(puzzle.index, puzzle.stage === "found");
    });
    if (puzzle.stage === "judging") puzzle.stage = "open";
    if (puzzle === this.#puzzle && puzzle.stage === "open") this.#timer = setTimeout(() => this.#takeBack(), LINGER);
  }

  #draw() {
    const puzzle = this.#puzzle;
    const isOpen = puzzle?.stage === "open";
    const { board } = this.#parts;
    if (puzzle?.answer) this.#comparison = new Comparison(puzzle.answer, { board, ...puzzle });
    const { content, speech } = puzzle ? this.#puzzleCard(puzzle) : this.#lastCard();
    this.#card.replaceChildren(...present(content));
    this.#pad.hidden = !isOpen || prefs.arrows !== "on";
    this.panel.dataset.stage = puzzle?.stage ?? "done";
    const onward = puzzle?.index === this.#indices.at(-1) ? "practice.finish" : "practice.next";
    this.#next.textContent = t(!puzzle ? "practice.leave" : isOpen ? "practice.show" : onward);
    this.#next.className = isOpen ? "" : "primary";
    this.controls[0].hidden = !puzzle;
    if (!isOpen) this.#next.focus();
    say(speech);

    this.#arrow?.remove();
    if (puzzle?.stage !== "shown" || !puzzle.judgement) return;
    const best = puzzle.session.state.mirror.direction(puzzle.judgement.best.direction);
    this.#arrow = board.field.appendChild(pointer(best, "best"));
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {Card}
   */
  #puzzleCard({ index, session, played, stage, judgement, answer }) {
    const { mirror } = session.state;
    const [done, total] = [this.#indices.indexOf(index), this.#indices.length];
    const place = t("practice.place", { place: done + 1, total });
    const title = h("h3", {}, t("practice"), " ", h("span", { class: "aside" }, place));
    const progress = h("progress", { max: total, value: done, "aria-hidden": "true" });
    if (!judgement) {
      const task = t("practice.task", { move: number(index + 1), way: nameDirection(played) });
      const how = t(isTouch() ? "lesson.swipe" : "lesson.keys");
      return {
        content: [title, progress, h("p", {}, task), h("p", { class: "aside" }, how)],
        speech: [t("practice"), place, sentences(task, how)].join(t("list.long")),
      };
    }
    const { grade, direction } = judgement.played;
    const words = t(`practice.${grade}`, { way: nameDirection(mirror.direction(direction)) });
    /** @param {string} [reason] */
    const verdict = (reason) => h("p", { class: "verdict", "data-grade": grade }, h("strong", {}, words), " ", reason);
    if (answer) {
      const isFound = stage === "found";
      return {
        content: [isFound ? verdict() : title, this.#comparison?.element],
        speech: sentences(isFound && words, compare(answer, mirror)),
      };
    }
    const reason = describe(judgement.played, judgement.horizon);
    const again = stage === "open" && t("practice.again");
    return {
      content: [title, progress, verdict(reason), again && h("p", { class: "aside" }, again)],
      speech: sentences(words, reason, again),
    };
  }

  /** @returns {Card} */
  #lastCard() {
    const [found, total] = [this.#found, this.#indices.length];
    const tally = t("practice.tally", { found, total });
    const rest = t(found === total ? "practice.all" : "practice.later");
    return { content: [h("h3", {}, tally), h("p", {}, rest)], speech: sentences(tally, rest) };
  }
}
