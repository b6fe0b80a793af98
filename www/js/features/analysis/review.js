// What stands around the board while the player looks through a game: the chart, the moves and the coach's words.

import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { say } from "../../ui/announce.js";
import { button, choices } from "../../ui/controls.js";
import { h, present, setText } from "../../ui/dom.js";
import { number } from "../../ui/words.js";
import { Chart } from "./chart.js";
import { SPEEDS } from "./explorer.js";
import { moveCard, moveSpeech, moveWords } from "./move-card.js";
import { MoveList } from "./move-list.js";
import { overview } from "./overview.js";
import { stepper } from "./stepper.js";

export class Review {
  #explorer;
  #study;
  #practise;
  #chart;
  #list;
  #place = h("span");
  #score = h("span");
  #branch;
  #card = h("div", { class: "move-card" });
  #overview = h("div", { class: "overview" });
  #notes = h("div", { class: "notes", tabindex: 0, role: "group", "aria-label": t("analysis.notes") });
  /** All that the card and the overview depend on, as it was when they were drawn. */
  #drawn = { card: "", overview: "" };

  /**
   * @param {import("./explorer.js").Explorer} explorer
   * @param {import("./study.js").Study} study
   * @param {{ practise: (indices: number[]) => void, branch: () => void }} actions
   */
  constructor(explorer, study, { practise, branch }) {
    this.#explorer = explorer;
    this.#study = study;
    this.#practise = practise;
    this.#chart = new Chart(explorer.length, (index) => explorer.go(index));
    this.#list = new MoveList(explorer, study);
    this.#branch = button(t("analysis.try"), branch, { class: "link" });
    this.stepper = stepper(explorer, study, this.#go);
    this.#notes.append(this.#card, this.#overview);
    if (!isTouch()) this.#notes.append(h("p", { class: "aside keys" }, t("analysis.keys")));
    const caption = h("p", { class: "place" }, h("span", {}, this.#place, " ", this.#score), this.#branch);
    this.content = [caption, this.#chart.element, this.#list.element, this.#notes];
  }

  /** Draws all of it afresh, as it comes into view. */
  show() {
    this.#drawn.card = "";
    this.drawStudy();
    this.drawPosition();
  }

  drawPosition() {
    const { at, length, session } = this.#explorer;
    const { view, rules } = session.state;
    setText(this.#place, t("analysis.place", { move: number(at), length: number(length) }));
    setText(this.#score, rules.hasEnemies ? "" : `${t("score")} ${number(view.score)}`);
    this.#branch.hidden = view.status !== "playing";
    this.#list.follow();
    this.#drawMove();
  }

  /** Shows what the coach has found so far. Its cost does not grow with the game. */
  drawStudy() {
    const study = this.#study;
    this.#chart.draw(study);
    this.#list.grade();
    const content = overview(this.#explorer, study, { go: this.#go, practise: this.#practise });
    // While the coach works, the moments that it has found must stay put under a finger.
    const moments = study.stage === "working" ? `${study.costliest.map(({ index }) => index)}.` : "";
    const progress = moments && moments === this.#drawn.overview && content.at(-1);
    if (progress) this.#overview.lastChild?.replaceWith(progress);
    else this.#replace(this.#overview, content);
    this.#drawn.overview = moments;
    this.#drawMove();
  }

  /** @param {number} index */
  #go = (index) => {
    this.#explorer.go(index);
    this.#notes.scrollTop = 0;
    say(moveSpeech(this.#explorer, this.#study));
  };

  #drawMove() {
    const [explorer, study] = [this.#explorer, this.#study];
    const { at, length, isPlaying, session } = explorer;
    const [move, direction] = [study.moves.at(at), at < length && explorer.after(at).direction];
    this.#chart.point(at, direction ? moveWords(at, direction, move) : t("analysis.end"));
    this.stepper.draw();

    const card = isPlaying ? "playing" : [at, !!move, study.summary?.turningPoint?.index === at].join();
    if (card === this.#drawn.card) return;
    if (parseInt(card) !== parseInt(this.#drawn.card)) this.#notes.scrollTop = 0;
    this.#drawn.card = card;
    explorer.leaveVariation();
    this.#replace(this.#card, isPlaying ? [this.#speeds()] : direction ? moveCard(explorer, study) : []);
    const better = move?.fault && session.state.mirror.direction(move.fault.best.direction);
    if (isPlaying || !direction) explorer.point();
    else if (better) explorer.point([direction, move.grade], [better, "best"]);
    else explorer.point([direction, move?.grade ?? "ungraded"]);
  }

  #speeds() {
    const choose = (/** @type {string} */ speed) => {
      this.#explorer.speed = Number(speed);
      this.#explorer.play();
    };
    return choices("analysis.speed", SPEEDS.map(String), `${this.#explorer.speed}`, choose, String);
  }

  /**
   * @param {HTMLElement} element
   * @param {import("../../ui/dom.js").Child[]} content
   */
  #replace(element, content) {
    if (element.contains(document.activeElement)) this.#notes.focus({ preventScroll: true });
    element.replaceChildren(...present(content));
  }
}
