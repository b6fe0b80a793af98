// The game's safety, move by move. It is also the slider that picks a move, with or without the coach.

import { t } from "../../i18n.js";
import { h, setAttribute, svg } from "../../ui/dom.js";
import { markOf } from "./study.js";

/** A longer game is drawn in this many stretches, each by its highest and lowest points and its gravest mark. */
const STRETCHES = 240;
/** A press this many pixels from a mark picks the mark. */
const REACH = 9;
const GRAVITY = ["luck", "mistake", "blunder"];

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

  /** @param {import("./study.js").Study} study */
  draw({ moves, studied, summary }) {
    const stretch = Math.ceil((this.#length + 1) / STRETCHES);
    /** @type {[number, number][]} */
    const found = [];
    this.#marked = [];
    for (let start = this.#length - studied; start < this.#length; start += stretch) {
      const part = moves.slice(start, start + stretch);
      const highest = part.reduce((a, b) => (b.safety >= a.safety ? b : a));
      const lowest = part.reduce((a, b) => (b.left < a.left ? b : a));
      // What a move left is drawn half a step on, so that a mistake shows as a dip even if it went unpunished.
      /** @type {typeof found} */
      const both = [
        [highest.index, highest.safety],
        [lowest.index + 0.5, lowest.left],
      ];
      found.push(...both.sort((a, b) => a[0] - b[0]));
      const gravity = (/** @type {wasm_bindgen.ReviewedMove} */ move) => GRAVITY.indexOf(markOf(move) ?? "");
      const gravest = part.reduce((a, b) => (gravity(b) > gravity(a) ? b : a));
      if (markOf(gravest)) this.#marked.push(gravest.index);
    }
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
