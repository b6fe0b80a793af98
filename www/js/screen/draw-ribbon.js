// A few words on the board's edge for a moment. They hold nothing up.

import { byId, h, setAttribute, setText } from "../ui/dom.js";

const ribbon = h("p", { id: "ribbon", "aria-hidden": "true", hidden: true });
let timer = 0;

const hide = () => (ribbon.hidden = true);

/** @param {import("./ribbon.js").Ribbon} model */
export function drawRibbon({ moment, isPast, edge }) {
  if (!ribbon.isConnected) byId("stage").append(ribbon);
  setAttribute(ribbon, "data-edge", edge);
  if (isPast) hide();
  if (!moment) return;
  setText(ribbon, moment.text);
  Object.assign(ribbon, { className: moment.tone, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(hide, moment.duration);
}
