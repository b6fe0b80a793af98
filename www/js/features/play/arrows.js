// The on-screen arrows. The result takes their place, and a finger that is still tapping must not answer it.

import { byId } from "../../ui/dom.js";

/** @import { Direction } from "../../../flag2048.js" */

/** In milliseconds. Tapping has stopped after a rest of twice its last gap, kept between these two. */
const [SHORTEST_REST, LONGEST_REST] = [900, 2500];

/** @param {import("../../app.js").App} app */
export function wireArrows({ session, input }) {
  const [arrows, shield] = [byId("arrows"), byId("shield")];
  let [lastTap, rest, timer] = [-Infinity, 0, 0];

  const noteTap = () => {
    const now = performance.now();
    const gap = now - lastTap;
    rest = gap > LONGEST_REST ? SHORTEST_REST : Math.max(SHORTEST_REST, Math.min(2 * gap, LONGEST_REST));
    lastTap = now;
  };
  const lowerAfterRest = () => {
    clearTimeout(timer);
    timer = setTimeout(() => (shield.hidden = true), rest);
  };

  arrows.addEventListener("click", ({ target }) => {
    const direction = /** @type {Element} */ (target).closest("button")?.dataset.move;
    noteTap();
    if (direction) input.send({ type: "move", direction: /** @type {Direction} */ (direction) });
  });
  // With a listener of its own it is also a target, so that a browser does not steer the tap to a button nearby.
  shield.addEventListener("mousedown", (event) => {
    event.preventDefault();
    noteTap();
    lowerAfterRest();
  });

  session.listen(({ cause }) => {
    const { held } = session.state.status;
    if (!held && !shield.hidden) shield.hidden = true;
    if (!held || cause !== "move" || performance.now() - lastTap > rest) return;
    // The screen is drawn after this, so the arrows are still there.
    const { x, y, width, height } = arrows.getBoundingClientRect();
    shield.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    shield.hidden = false;
    lowerAfterRest();
  });
}
