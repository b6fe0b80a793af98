// Everything around the board while the player looks through a game: the chart, the moves, the
// coach's words, and the buttons and keys that step.

import { pointer } from "../../coach/pictures.js";
import { compare, describeLuck } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { say } from "../../ui/announce.js";
import { button, choices } from "../../ui/controls.js";
import { h, icon, isTyping, isWithin, present, setAttribute, setText } from "../../ui/dom.js";
import { number, sentences } from "../../ui/words.js";
import { Chart } from "./chart.js";
import { Comparison, startOf } from "./comparison.js";
import { costliest } from "./costliest.js";
import { moveCard, moveWords } from "./move-card.js";
import { MoveList } from "./move-list.js";
import { overview } from "./overview.js";
import { SPEEDS } from "./replay.js";

const ICONS = {
  earlier: "M18 6l-6 6 6 6M7 5v9m0 4.5v.1",
  back: "M15 5l-7 7 7 7",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  forward: "M9 5l7 7-7 7",
  later: "M6 6l6 6-6 6M17 5v9m0 4.5v.1",
};

export class Explorer {
  #parts;
  #chart;
  #list;
  #place = h("span");
  #score = h("span");
  #card = h("div", { class: "move-card" });
  #overview = h("div", { class: "overview" });
  #notes = h(
    "div",
    { class: "notes", tabindex: 0, role: "group", "aria-label": t("analysis.notes") },
    this.#card,
    this.#overview,
  );
  #buttons;
  /** @type {HTMLElement[]} */
  #arrows = [];
  /** All that the card depends on, as it was when it was drawn. */
  #carded = "";
  /** The same for the overview. */
  #overviewed = "";
  /** @type {Comparison | undefined} */
  #comparison;

  /**
   * @param {object} parts
   * @param {import("../../page-board.js").PageBoard} parts.board
   * @param {import("./replay.js").Replay} parts.replay
   * @param {import("./study.js").Study} parts.study
   * @param {(indices: number[]) => void} parts.practise
   * @param {() => void} parts.branch
   */
  constructor(parts) {
    const { replay, study, branch } = (this.#parts = parts);
    this.#chart = new Chart(replay.length, (index) => replay.go(index));
    this.#list = new MoveList(replay, study);
    /** @param {keyof typeof ICONS} name @param {() => void} action */
    const control = (name, action) =>
      button(icon(ICONS[name]), action, { "aria-label": t(`analysis.${name}`), title: t(`analysis.${name}`) });
    this.#buttons = {
      earlier: control("earlier", () => this.#jump(-1)),
      back: control("back", () => this.#nudge(-1)),
      play: control("play", () => replay.toggle()),
      forward: control("forward", () => this.#nudge(1)),
      later: control("later", () => this.#jump(1)),
    };
    this.controls = Object.values(this.#buttons);
    this.tryButton = button(t("analysis.try"), branch, { class: "link" });
    if (!isTouch()) this.#notes.append(h("p", { class: "aside keys" }, t("analysis.keys")));
    const caption = h("p", { class: "place" }, h("span", {}, this.#place, " ", this.#score), this.tryButton);
    this.content = [caption, this.#chart.element, this.#list.element, this.#notes];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { replay } = this.#parts;
    /** @type {Record<string, (() => void) | false>} */
    const actions = {
      ArrowLeft: () => this.#nudge(-1),
      ArrowRight: () => this.#nudge(1),
      ArrowUp: () => this.#jump(-1),
      ArrowDown: () => this.#jump(1),
      Home: () => this.#step(0),
      End: () => this.#step(replay.length),
      " ": !isWithin(event, "button") && (() => replay.toggle()),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || isTyping(event)) return;
    event.preventDefault();
    action();
  }

  /** Shows that the board has moved. */
  drawPosition() {
    const { replay } = this.#parts;
    const { view, rules } = replay.session.state;
    this.#comparison?.leave();
    setText(this.#place, t("analysis.place", { move: number(replay.at), length: number(replay.length) }));
    setText(this.#score, rules.hasEnemies ? "" : `${t("score")} ${number(view.score)}`);
    this.tryButton.hidden = view.status !== "playing";
    const toggle = replay.isPlaying ? "pause" : "play";
    for (const name of ["aria-label", "title"]) setAttribute(this.#buttons.play, name, t(`analysis.${toggle}`));
    this.#buttons.play.querySelector("path")?.setAttribute("d", ICONS[toggle]);
    this.#list.follow();
    this.#drawMove();
  }

  /** Shows what the coach has found so far. */
  drawStudy() {
    const { replay, study, practise } = this.#parts;
    this.#chart.draw(study);
    this.#list.grade();
    const content = overview(replay, study, { go: (index) => this.#step(index), practise });
    // While the coach works, the moments that it has found must stay put under a finger.
    const overviewed = study.stage === "working" ? costliest(study.moves).map(({ index }) => index) + "." : "";
    const progress = content.at(-1);
    if (overviewed && overviewed === this.#overviewed && progress) this.#overview.lastChild?.replaceWith(progress);
    else this.#replace(this.#overview, content);
    this.#overviewed = overviewed;
    this.#drawMove();
  }

  /** Takes off the board all that belongs to the card. */
  clearBoard() {
    this.#comparison?.destroy();
    this.#comparison = undefined;
    for (const arrow of this.#arrows.splice(0)) arrow.remove();
    this.#carded = "";
  }

  #drawMove() {
    const { replay, study, board } = this.#parts;
    const { at, length, isPlaying } = replay;
    const move = study.moves.at(at);
    const direction = at < length && replay.after(at).direction;
    this.#chart.point(at, direction ? moveWords(at, direction, move) : t("analysis.end"));
    const ends = {
      earlier: study.nextSetback(at, -1) === undefined,
      back: !at,
      forward: at === length,
      later: study.nextSetback(at, 1) === undefined,
    };
    for (const [name, isAtEnd] of Object.entries(ends)) {
      // A button that became `disabled` would drop the keyboard's focus.
      setAttribute(this.#buttons[/** @type {keyof typeof ends} */ (name)], "aria-disabled", `${isAtEnd}`);
    }

    const carded = isPlaying ? "playing" : [at, !!move, study.summary?.turningPoint?.index === at].join();
    if (carded === this.#carded) return;
    if (parseInt(carded) !== parseInt(this.#carded)) this.#notes.scrollTop = 0;
    this.clearBoard();
    this.#carded = carded;
    const { session } = replay;
    if (move?.fault && !isPlaying)
      this.#comparison = new Comparison(move.fault, { board, session, start: startOf(session) });
    const card = () => (direction ? moveCard(replay, study, this.#comparison?.element) : []);
    this.#replace(this.#card, isPlaying ? [this.#speeds()] : card());
    if (isPlaying || !direction) return;
    this.#arrows.push(pointer(direction, move?.grade ?? "ungraded"));
    if (move?.fault) this.#arrows.push(pointer(session.state.mirror.direction(move.fault.best.direction), "best"));
    board.field.append(...this.#arrows);
  }

  #speeds() {
    const { replay } = this.#parts;
    const choose = (/** @type {string} */ speed) => {
      replay.speed = Number(speed);
      replay.play();
    };
    return choices("analysis.speed", SPEEDS.map(String), `${replay.speed}`, choose, (speed) => speed);
  }

  /**
   * @param {HTMLElement} element
   * @param {import("../../ui/dom.js").Child[]} content
   */
  #replace(element, content) {
    if (element.contains(document.activeElement)) this.#notes.focus({ preventScroll: true });
    element.replaceChildren(...present(content));
  }

  /** @param {1 | -1} way Along a variation, if the board shows one. */
  #nudge(way) {
    if (!this.#comparison?.step(way)) this.#step(this.#parts.replay.at + way);
  }

  /** @param {number} index */
  #step(index) {
    this.#parts.replay.go(index);
    this.#notes.scrollTop = 0;
    say(this.#words());
  }

  /** What the card shows, for a screen reader. */
  #words() {
    const { replay, study } = this.#parts;
    const { at, length, session } = replay;
    const direction = at < length && replay.after(at).direction;
    if (!direction) return t("analysis.end");
    const [move, { summary }] = [study.moves.at(at), study];
    const moment = summary?.turningPoint?.index === at && t("analysis.turning-point");
    const notes = sentences(move?.fault && compare(move.fault, session.state.mirror), move && describeLuck(move));
    return [moveWords(at, direction, move), moment, notes].filter(Boolean).join(t("list.long"));
  }

  /** @param {1 | -1} way */
  #jump(way) {
    const index = this.#parts.study.nextSetback(this.#parts.replay.at, way);
    if (index !== undefined) this.#step(index);
  }
}
