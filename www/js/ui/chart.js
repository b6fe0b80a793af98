// A small chart of one figure over a run of games. Pointing at it, or the arrow keys, read a game off.

import { language, t } from "../i18n.js";
import { h, setText, svg } from "./dom.js";
import { number } from "./words.js";

/** @typedef {{ at: number, value: number, hollow?: boolean }} Point */

/** With more points than this, they are drawn smaller. */
const CROWD = 40;

/** @param {number} value The least round number that reaches it, and whose half is round too. */
function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return unit * ([1, 2, 3, 4, 6, 8].find((steps) => steps * unit >= value) ?? 10);
}

/** @param {number} time */
function nameDate(time) {
  const date = new Date(time);
  return Number.isNaN(+date) ? "" : date.toLocaleDateString(language, { dateStyle: "medium" });
}

/**
 * @param {Point[]} points
 * @param {number} top
 */
function plot(points, top) {
  const last = points.length - 1;
  const places = points.map(({ value }, index) => [last ? (100 * index) / last : 50, 100 - (100 * value) / top]);
  const radius = points.length > CROWD ? 2 : 3.5;
  const dots = places.map(([x, y], index) =>
    svg("circle", { cx: `${x}%`, cy: `${y}%`, r: radius, class: points[index].hollow ? "hollow" : false }),
  );
  // The lines stretch with the chart, while the dots stay round.
  const lines = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
    last > 0 && svg("polygon", { points: `0,100 ${places.join(" ")} 100,100` }),
    svg("polyline", { points: places.join(" ") }),
  );
  const cursor = svg("circle", { class: "cursor", r: 7 });
  return { picture: svg("svg", { "aria-hidden": "true" }, lines, cursor, ...dots), cursor, places };
}

/**
 * @param {object} chart
 * @param {string} chart.title
 * @param {Point[]} chart.points At least one, oldest first.
 * @param {string} chart.hollowMeans
 * @param {number} [chart.top] The value at the top edge.
 * @param {(value: number) => string} [chart.spell]
 */
export function chart({ title, points, hollowMeans, top, spell = number }) {
  const ceiling = top ?? roundUp(Math.max(...points.map(({ value }) => value)));
  const { picture, cursor, places } = plot(points, ceiling);
  const reading = h("span", { "aria-hidden": "true" });
  const last = points.length - 1;

  // A slider lies unseen over the picture, which gives touch, keys and speech for nothing.
  const slider = h("input", { type: "range", min: 0, max: last, value: last, "aria-label": title });
  const read = () => {
    const index = slider.valueAsNumber;
    const { at, value, hollow } = points[index];
    setText(reading, `${spell(value)} · ${nameDate(at)}`);
    slider.setAttribute(
      "aria-valuetext",
      [spell(value), nameDate(at), hollow ? hollowMeans : []].flat().join(t("list")),
    );
    cursor.setAttribute("cx", `${places[index][0]}%`);
    cursor.setAttribute("cy", `${places[index][1]}%`);
  };
  slider.addEventListener("input", read);
  slider.addEventListener("pointermove", ({ offsetX, buttons }) => {
    if (buttons) return;
    slider.valueAsNumber = Math.round((last * offsetX) / slider.offsetWidth);
    read();
  });
  read();

  const levels = [ceiling, ceiling / 2, 0].map((value) => h("span", {}, spell(value)));
  return h(
    "figure",
    { class: "history" },
    h("figcaption", {}, h("strong", {}, title), reading),
    h("div", { class: "levels", "aria-hidden": "true" }, ...levels),
    h("div", { class: "plot" }, slider, picture),
    h(
      "div",
      { class: "ends", "aria-hidden": "true" },
      h("span", {}, nameDate(points[0].at)),
      points.some(({ hollow }) => hollow) && h("span", { class: "key" }, hollowMeans),
      h("span", {}, last ? nameDate(points[last].at) : ""),
    ),
  );
}
