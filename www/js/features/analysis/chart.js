// The game's safety, move by move. It is also the slider that picks a move, with or without the coach.

import { t } from "../../i18n.js";
import { h, setAttribute, svg } from "../../ui/dom.js";
import { markOf } from "./study.js";

/** A longer game is drawn in this many stretches, each by its highest and lowest points and its gravest mark. */
const STRETCHES = 240;
/** A press this many pixels from a mark picks the mark. */
const REACH = 9;

/** @typedef {wasm_bindgen.ReviewedMove} Move */

/** @param {Move} move */
const gravity = (move) => ["luck", "mistake", "blunder"].indexOf(markOf(move) ?? "");

export class Chart {
  #area = svg("polygon");
  #line = svg("polyline");
  #marks = h("div");
  #cursor = h("div", { class: "cursor" });
  #plot = h(
    "div",
    { class: "plot", "aria-hidden": "true" },
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, this.#area, this.#line),
    this.#cursor,
    this.#marks,
  );
  #name = h("span", { class: "name", "aria-hidden": "true" });
  #scale = h("div", { class: "scale", "aria-hidden": "true" }, ...["100%", "50%", "0"].map((at) => h("span", {}, at)));
  element = h(
    "div",
    { class: "safety", role: "slider", tabindex: 0, "aria-valuemin": 0 },
    this.#scale,
    this.#plot,
    this.#name,
  );
  #length;
  /** @type {{ highest: Move, lowest: Move, gravest: Move }[]} They fill in from the end. */
  #stretches = [];
  /** How many moves are in them. */
  #read = 0;
  /** @type {number[]} */
  #marked = [];

  /**
   * @param {number} length
   * @param {(index: number) => void} pick
   */
  constructor(length, pick) {
    this.#length = length;
    setAttribute(this.element, "aria-label", t("analysis.chart"));
    setAttribute(this.element, "aria-valuemax", length);
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      pick(this.#indexAt(event));
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) pick(this.#indexAt(event));
    });
  }

  /** @param {import("./study.js").Study} study Only the moves that have come since the last call are read. */
  draw({ moves, studied, summary }) {
    if (studied < this.#read) [this.#stretches, this.#read] = [[], 0];
    while (this.#read < studied) this.#add(moves[this.#length - ++this.#read]);
    // What a move left is drawn half a step on, so that a mistake shows as a dip even if it went unpunished.
    const found = this.#stretches.flatMap(({ highest, lowest }) => [
      [highest.index, highest.safety],
      [lowest.index + 0.5, lowest.left],
    ]);
    found.sort((a, b) => a[0] - b[0]);
    this.#marked = this.#stretches.flatMap(({ gravest }) => (markOf(gravest) ? gravest.index : []));
    if (summary) found.push([this.#length, summary.finalSafety]);
    const points = found.map(([index, safety]) => [this.#across(index), 100 - 100 * safety]);
    setAttribute(this.#line, "points", points.join(" "));
    setAttribute(
      this.#area,
      "points",
      [[points[0]?.[0] ?? 0, 100], ...points, [points.at(-1)?.[0] ?? 0, 100]].join(" "),
    );
    const marks = this.#marked.map((index) => {
      const mark = h("i", { "data-grade": `${markOf(moves[index])}` });
      Object.assign(mark.style, { left: `${this.#across(index + 0.5)}%`, bottom: `${100 * moves[index].left}%` });
      return mark;
    });
    this.#marks.replaceChildren(...marks);
    this.#name.textContent = studied ? t("analysis.safety") : "";
    this.element.classList.toggle("studied", studied > 0);
  }

  /**
   * @param {number} index
   * @param {string} words What a screen reader says of it.
   */
  point(index, words) {
    this.#cursor.style.left = `${this.#across(index)}%`;
    setAttribute(this.element, "aria-valuenow", index);
    setAttribute(this.element, "aria-valuetext", words);
  }

  /** @param {Move} move */
  #add(move) {
    const place = Math.floor(move.index / Math.ceil((this.#length + 1) / STRETCHES));
    const stretch = (this.#stretches[place] ??= { highest: move, lowest: move, gravest: move });
    if (move.safety > stretch.highest.safety) stretch.highest = move;
    if (move.left <= stretch.lowest.left) stretch.lowest = move;
    if (gravity(move) >= gravity(stretch.gravest)) stretch.gravest = move;
  }

  /** @param {number} index */
  #across(index) {
    return (100 * index) / (this.#length || 1);
  }

  /** @param {PointerEvent} event */
  #indexAt({ clientX }) {
    const { left, width } = this.#plot.getBoundingClientRect();
    const distance = (/** @type {number} */ index) =>
      Math.abs(left + (width * this.#across(index + 0.5)) / 100 - clientX);
    const [near] = this.#marked.filter((index) => distance(index) < REACH).sort((a, b) => distance(a) - distance(b));
    return near ?? Math.round(((clientX - left) / width) * this.#length);
  }
}
