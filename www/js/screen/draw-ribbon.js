// A few words over the title for a moment. They hold nothing up.

import { byId, setAttribute, setText } from "../ui/dom.js";

let timer = 0;

const hide = () => setAttribute(byId("ribbon"), "hidden", true);

/** @param {import("./ribbon.js").Ribbon} model */
export function drawRibbon({ moment, isPast }) {
  if (isPast) hide();
  if (!moment) return;
  setText(byId("ribbon"), moment.text);
  Object.assign(byId("ribbon"), { className: moment.tone, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(hide, moment.duration);
}
