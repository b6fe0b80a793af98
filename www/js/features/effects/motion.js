// Motion around the tiles: a nudge, a flag's landing, and a moment for a win or a capture.

import { DIRECTIONS } from "../../board/mirror.js";
import { colours, FLAG_COLOURS } from "../../board/looks.js";
import { pageStyle } from "../../page-board.js";
import { isAnimated, slideTime } from "../../prefs.js";
import { byId, h, setText } from "../../ui/dom.js";

/** @import { App } from "../../app.js" */

/** Smaller gains come on almost every move, and floating them all is only flicker. */
const NOTABLE_GAIN = 32;

/**
 * @param {HTMLElement} element
 * @param {[number, number][]} offsets In pixels, between rest and rest.
 * @param {number} duration
 */
function jolt(element, offsets, duration) {
  element.animate({ transform: ["none", ...offsets.map(([x, y]) => `translate(${x}px,${y}px)`), "none"] }, duration);
}

/** @param {HTMLElement} field */
const shake = (field) =>
  jolt(
    field,
    [-9, 8, -6, 4].map((x) => [x, 0]),
    380,
  );

/** @param {HTMLElement} field */
function throwConfetti(field) {
  const sky = h("div", { class: "confetti", "aria-hidden": "true" });
  sky.style.cssText = "position:fixed;inset:0;z-index:5;overflow:hidden;pointer-events:none";
  const { x, y, width, height } = field.getBoundingClientRect();
  const flights = Array.from({ length: 48 }, (_, index) => {
    const scrap = sky.appendChild(h("div"));
    const { fill } = index % 4 ? colours(1 + (index % 11), pageStyle()) : FLAG_COLOURS;
    const place = `position:absolute;left:${x + width / 2}px;top:${y + height / 2}px`;
    scrap.style.cssText = `${place};width:8px;height:13px;opacity:0;background:${fill}`;
    const angle = Math.random() * 2 * Math.PI;
    const reach = (0.3 + Math.random() * 0.45) * Math.max(width, height);
    /** @type {(spread: number, fall: number) => string} */
    const at = (spread, fall) =>
      `translate(${Math.cos(angle) * reach * spread}px,${Math.sin(angle) * reach * spread + fall}px) rotate(${angle * spread * 3}rad)`;
    const path = [
      { transform: at(0, 0), opacity: 1, easing: "ease-out" },
      { transform: at(1, -40), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: at(1.15, 160), opacity: 0 },
    ];
    return scrap.animate(path, 1100 + Math.random() * 500).finished;
  });
  document.body.append(sky);
  Promise.allSettled(flights).then(() => sky.remove());
}

/** @param {App} app */
export function animateChanges({ session, board: { field, marks } }) {
  const gain = byId("gain");
  const rise = { opacity: [1, 0], transform: ["none", "translateY(-1.2rem)"] };
  const float = new Animation(new KeyframeEffect(gain, rise, { duration: 550, easing: "ease-out" }));
  field.addEventListener("held-back", () => isAnimated() && shake(field));

  session.listen(({ cause, direction }) => {
    const { view, status } = session.state;
    if (cause === "blocked" && direction && !status.held && isAnimated()) {
      jolt(field, [[DIRECTIONS[direction].across * 6, DIRECTIONS[direction].down * 6]], 150);
    }
    if (cause !== "move" || !isAnimated()) return;

    if (view.gained >= NOTABLE_GAIN) {
      setText(gain, `+${view.gained}`);
      float.currentTime = 0;
      float.play();
    }
    if (view.spawn?.flag || view.spawn?.kind)
      jolt(
        field,
        [
          [0, 0],
          [0, 0],
          [0, 5],
        ],
        420,
      );
    // It ends with the slide, since the browser works on the main thread around each end.
    if (view.guard)
      marks.badge.animate({ transform: ["scale(1.7)", "none"] }, { duration: slideTime(), easing: "ease-out" });
    if (view.status === "captured" || view.fights.some(({ kind }) => kind === "bomb")) shake(field);
    if (status.held === "won" || view.status === "won") throwConfetti(field);
  });
}
