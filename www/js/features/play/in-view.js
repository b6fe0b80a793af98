// Where the page has to scroll, as with large text, a start shows the board, an alarm its words, and an end its result.

import { byId } from "../../ui/dom.js";

/** @param {import("../../app.js").App} app */
export function keepInView({ session, screen }) {
  let shown = "";
  // Asking on every move whether the page scrolls would cost it a layout.
  let isWhole = false;
  const measure = () => (isWhole = document.documentElement.scrollHeight <= innerHeight + 1);
  addEventListener("resize", measure);

  /** @param {string[]} ids The last one wins, if there is no room for all. */
  const show = (...ids) =>
    requestAnimationFrame(() => measure() || ids.forEach((id) => byId(id).scrollIntoView({ block: "nearest" })));

  session.listenLast(({ cause }) => {
    const subject = screen.result.model ? "result" : screen.line.model.headline ? "alarm" : "board";
    if (subject === "result" && (subject !== shown || cause === "load")) show("panel", "verdict");
    else if (subject === "alarm" && subject !== shown && !isWhole) show("tip", "tip-headline", "stage");
    else if (cause === "load" || (shown === "result" && subject !== shown)) show("tip", "stage");
    shown = subject;
  });
}
