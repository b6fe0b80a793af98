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

/** @param {Node[][]} forms The fullest one that there is room for is shown, or else the last. */
function drawAdvice(forms) {
  const [below, root] = [byId("below"), document.documentElement];
  if (byId("advice").contains(document.activeElement)) focusBoard();
  if (forms.length < 2) return fill(forms[0] ?? []);
  const overflow = () => below.scrollHeight - below.clientHeight + root.scrollHeight;
  fill([]);
  const allowed = overflow() + 1;
  for (const form of forms) {
    fill(form);
    if (overflow() <= allowed) return;
  }
}

/** @param {Line} model */
export function drawLine({ headline, text, task = "", answer, isDeadEnd = false, offer, advice }) {
  setText(byId("tip-headline"), headline);
  setText(byId("tip-text"), answer ?? (headline ? text || task : task || text));
  setText(byId("tip-offer"), offer?.label ?? "");
  setAttribute(byId("tip-offer"), "hidden", !offer);
  byId("tip-offer").onclick = offer?.click ?? null;
  setAttribute(byId("tip"), "class", headline ? "urgent" : !!(task || answer) && "task");
  byId("app").classList.toggle("dead-end", isDeadEnd);
  if (advice !== shownAdvice) drawAdvice(advice?.() ?? []);
  shownAdvice = advice;
}
