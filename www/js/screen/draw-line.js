// The line under the board.

import { byId, focusBoard, setAttribute, setText } from "../ui/dom.js";

/** @import { Line } from "./line.js" */

/** @type {Line["advice"]} */
let shownAdvice;

/** @param {Node[]} content */
function fill(content) {
  byId("advice").replaceChildren(...content);
  byId("app").classList.toggle("has-advice", content.length > 0);
}

/** @param {Node[][]} forms The fullest one that does not squeeze the board is shown, or else the last. */
function drawAdvice(forms) {
  const below = byId("below");
  if (byId("advice").contains(document.activeElement)) focusBoard();
  below.className = below.style.minHeight = "";
  if (forms.length < 2) return fill(forms[0] ?? []);

  /** @param {Node[]} content */
  const heightWith = (content) => {
    fill(content);
    return below.getBoundingClientRect().height;
  };
  const room = heightWith([]);
  if (!forms.some((form) => heightWith(form) <= room + 1)) below.className = "cramped";
  below.style.minHeight = `${room}px`;
}

/** @param {Line} model */
export function drawLine({ headline, text, task = "", offer, advice }) {
  setText(byId("tip-headline"), headline);
  setText(byId("tip-text"), headline ? text || task : task || text);
  setText(byId("tip-offer"), offer?.label ?? "");
  setAttribute(byId("tip-offer"), "hidden", !offer);
  byId("tip-offer").onclick = offer?.click ?? null;
  setAttribute(byId("tip"), "class", !!headline && "urgent");
  if (advice !== shownAdvice) drawAdvice(advice?.() ?? []);
  shownAdvice = advice;
}
