// A small line chart, as SVG.

import { h, setAttribute } from "../dom.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 110, 8];
const MOST_POINTS = 200;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  return element;
}

/**
 * @param {object} chart
 * @param {number[]} chart.values
 * @param {number} chart.top The value at the top edge.
 * @param {string} chart.caption
 * @param {[string, string]} chart.ends What the left and right ends stand for.
 * @param {{ index: number, label?: string, hollow?: boolean }[]} chart.marks
 */
export function chart({ values, top, caption, ends, marks }) {
  const x = (/** @type {number} */ index) => MARGIN + (WIDTH - 2 * MARGIN) * (index / (values.length - 1 || 1));
  const y = (/** @type {number} */ value) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * value) / (top || 1);
  // A long series is drawn as the means of its stretches.
  const stretch = Math.ceil(values.length / MOST_POINTS);
  const drawn = (/** @type {number} */ index) => {
    const part = values.slice(index - (index % stretch), index - (index % stretch) + stretch);
    return part.reduce((sum, value) => sum + value) / part.length;
  };
  const points = values.flatMap((_, index) => (index % stretch && index < values.length - 1 ? [] : `${x(index)},${y(drawn(index))}`)).join(" ");
  const svg = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": caption });
  svg.append(
    shape("polygon", { class: "area", points: `${x(0)},${y(0)} ${points} ${x(values.length - 1)},${y(0)}` }),
    shape("path", { class: "axis", d: `M${MARGIN} ${y(0)}H${WIDTH - MARGIN}M${MARGIN} ${y(top || 1)}H${WIDTH - MARGIN}` }),
    shape("polyline", { points }),
  );
  for (const { index, label, hollow } of marks) {
    const [cx, cy] = [x(index), y(drawn(index))];
    svg.append(shape("circle", { cx, cy, r: label ? 7 : 3, class: label ? "numbered" : hollow ? "hollow" : "" }));
    if (label) svg.appendChild(shape("text", { x: cx, y: cy + 3.5 })).append(label);
  }
  return h("figure", { class: "chart" }, h("figcaption", {}, caption), svg, h("div", {}, ...ends.map((end) => h("span", {}, end))));
}
