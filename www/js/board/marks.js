// What the board shows about a guarded flag: its headquarters, the countdown, the way home, and which
// outward moves are safe.

import { h, setAttribute, setText, svg } from "../ui/dom.js";
import { DIRECTIONS } from "./mirror.js";

export class Marks {
  /** Names the headquarters, or counts down while the flag is away. */
  badge = h("span", { class: "badge" });
  #edges = [h("div"), h("div")];
  #arrow = h("div", { class: "way", translate: "no" });
  #line = svg("polyline");
  /** It goes under the tiles, so that it hides none. */
  route = svg("svg", { class: "route", "aria-hidden": "true" }, this.#line);
  element = h("div", { "aria-hidden": "true" }, h("div", { class: "hq" }), this.badge, ...this.#edges, this.#arrow);

  /**
   * @param {import("./board.js").Scene} scene
   * @param {import("./words.js").Translate} t
   */
  draw(scene, t) {
    const { view, rules, rescue } = scene;
    const { corner } = rules;
    const away = view.guard !== null;
    setAttribute(this.element, "class", `marks ${corner}${away ? " away" : ""}`);
    setAttribute(this.element, "hidden", rules.guard === "off");
    setAttribute(this.badge, "data-value", view.guard ?? "");
    setText(this.badge, `${view.guard ?? t("hq")}`);

    /** @type {import("../../play.js").Direction[]} */
    const outward = [corner.endsWith("left") ? "right" : "left", corner.startsWith("top") ? "down" : "up"];
    outward.forEach((direction, index) => {
      const isSafe = !away && view.safeMoves.includes(direction);
      setAttribute(this.#edges[index], "class", `edge ${direction}${isSafe ? " safe" : ""}`);
    });

    setAttribute(this.route, "viewBox", `-0.5 -0.5 ${rules.columns} ${rules.rows}`);
    setAttribute(this.#line, "points", rescue?.path.map(([row, column]) => `${column},${row}`).join(" ") ?? "");
    if (rescue?.direction && !view.wins.length) this.point(scene, rescue.direction, rescue.path[0]);
    else setAttribute(this.#arrow, "hidden", true);
  }

  /**
   * Shows an arrow beside a flag, until the marks are next drawn.
   * @param {import("./board.js").Scene} scene
   * @param {import("../../play.js").Direction} direction
   * @param {import("../../play.js").Cell} cell
   */
  point({ rules }, direction, [row, column]) {
    const { arrow, across, down } = DIRECTIONS[direction];
    setAttribute(this.#arrow, "hidden", false);
    // Beside the flag it stands clear of the numbers: level with the emblem, or among small tiles above it.
    const beside = Math.max(rules.rows, rules.columns) > 5 ? 0.08 : 0.3;
    this.#arrow.style.left = `${(100 * (column + 0.5 + across / 2)) / rules.columns}%`;
    this.#arrow.style.top = `${(100 * (row + (across ? beside : 0.5 + down / 2))) / rules.rows}%`;
    setText(this.#arrow, arrow);
  }
}
