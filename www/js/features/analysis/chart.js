// The game's safety, move by move. It is also the slider that picks a move, with or without the coach.

import { t } from "../../i18n.js";
import { h, setAttribute, svg } from "../../ui/dom.js";
import { markOf } from "./study.js";

/** A longer game is drawn in this many stretches, each by its lowest point and its gravest mark. */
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
  element = h("div", { class: "safety", role: "slider", tabindex: 0, "aria-valuemin": 0 }, this.#plot, this.#name);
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
  draw({ moves, summary }) {
    // A move is drawn at what it left, so that a mistake shows as a dip even if it went unpunished.
    const safeties = [...moves.map((move) => move.left), ...(summary ? [summary.finalSafety] : [])];
    // Squaring spreads out the top of the scale, where most of a game is spent.
    const values = safeties.map((safety) => safety ** 2);
    const stretch = Math.ceil((this.#length + 1) / STRETCHES);
    const points = [];
    this.#marked = [];
    for (let start = 0; start < values.length; start += stretch) {
      const indices = values.slice(start, start + stretch).map((_, offset) => start + offset);
      const lowest = indices.reduce((a, b) => (values[b] < values[a] ? b : a));
      points.push([this.#across(lowest), 100 - 100 * values[lowest]]);
      const gravity = (/** @type {number} */ index) => GRAVITY.indexOf((moves[index] && markOf(moves[index])) ?? "");
      const gravest = indices.reduce((a, b) => (gravity(b) > gravity(a) ? b : a));
      if (gravity(gravest) >= 0) this.#marked.push(gravest);
    }
    setAttribute(this.#line, "points", points.join(" "));
    setAttribute(
      this.#area,
      "points",
      [[points[0]?.[0] ?? 0, 100], ...points, [points.at(-1)?.[0] ?? 0, 100]].join(" "),
    );
    const marks = this.#marked.map((index) => {
      const mark = h("i", { "data-grade": `${markOf(moves[index])}` });
      Object.assign(mark.style, { left: `${this.#across(index)}%`, bottom: `${100 * values[index]}%` });
      return mark;
    });
    this.#marks.replaceChildren(...marks);
    this.#name.textContent = values.length ? t("analysis.safety") : "";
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
    const distance = (/** @type {number} */ index) => Math.abs(left + (width * this.#across(index)) / 100 - clientX);
    const [near] = this.#marked.filter((index) => distance(index) < REACH).sort((a, b) => distance(a) - distance(b));
    return near ?? Math.round(((clientX - left) / width) * this.#length);
  }
}
