// The result takes the place of the on-screen arrows. A finger that is still tapping there must not answer it.

import { byId, h } from "../../ui/dom.js";

/** In milliseconds. Tapping has stopped after a rest of twice its last gap, kept between these two. */
const [SHORTEST_REST, LONGEST_REST] = [900, 2500];
/** In pixels, around the arrows, for a careless finger. */
const MARGIN = 8;

/** @param {import("../../app.js").App} app */
export function shieldResult({ session }) {
  const [arrows, shield] = [byId("arrows"), h("div", { id: "shield", hidden: true })];
  byId("below").prepend(shield);
  let [lastTap, rest, timer] = [-Infinity, 0, 0];

  const noteTap = () => {
    const gap = performance.now() - lastTap;
    rest = gap > LONGEST_REST ? SHORTEST_REST : Math.max(SHORTEST_REST, Math.min(2 * gap, LONGEST_REST));
    lastTap = performance.now();
  };
  const raise = () => {
    shield.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (shield.hidden = true), rest);
  };

  arrows.addEventListener("click", noteTap);
  // Listening makes it a target, so that a browser does not steer the tap to a button nearby.
  shield.addEventListener("mousedown", (event) => {
    // The result keeps the focus.
    event.preventDefault();
    noteTap();
    raise();
  });

  session.listen(({ cause }) => {
    const { held } = session.state.status;
    if (!held && !shield.hidden) shield.hidden = true;
    if (!held || cause !== "move" || performance.now() - lastTap > rest) return;
    // The screen is drawn after this, so the arrows are still there.
    const { x, y, width, height } = arrows.getBoundingClientRect();
    const place = `left:${x - MARGIN}px;top:${y - MARGIN}px;width:${width + 2 * MARGIN}px;height:${height + 2 * MARGIN}px`;
    shield.style.cssText = `position:fixed;z-index:5;touch-action:manipulation;${place}`;
    raise();
  });
}
