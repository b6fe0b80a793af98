// Errors and warnings. Each stays until it is dismissed or no longer true.

import { explain } from "../i18n.js";
import { byId, focusBoard, h } from "./dom.js";

/** @typedef {{ label: () => string, run: () => unknown }} Action */

/** @type {Map<string, { error: unknown, action?: Action }>} */
const notices = new Map();

function draw() {
  const lines = [...notices.values()].map(({ error, action }) =>
    h(
      "p",
      {},
      explain(error),
      action && " ",
      action && h("button", { class: "link", click: action.run }, action.label()),
    ),
  );
  const notice = byId("notice");
  if (notice.textContent !== lines.map((line) => line.textContent).join("")) notice.replaceChildren(...lines);
  byId("dismiss").hidden = !notices.size;
  byId("app").classList.toggle("has-notice", notices.size > 0);
  // Long notices scroll, and a keyboard must be able to scroll them.
  notice.tabIndex = notices.size ? 0 : -1;
}

/**
 * Shows a notice under the board, and at the foot of the top dialog if one hides the page.
 * @param {string} topic A later notice on the same topic replaces this one.
 * @param {unknown} error From Rust, or `{ kind, details }` for the string `error.KIND`.
 * @param {Action} [action] A button after its words.
 */
export function notify(topic, error, action) {
  notices.set(topic, { error, action });
  draw();
  tell(explain(error), true);
}

/** @param {string} topic */
export function withdraw(topic) {
  if (notices.delete(topic)) draw();
}

/**
 * Shows a line at the foot of the top dialog.
 * @param {string | Node} content
 * @param {boolean} [isError]
 */
export function tell(content, isError = false) {
  const message = [...document.querySelectorAll("dialog[open] > .message")].pop();
  message?.classList.toggle("error", isError);
  message?.replaceChildren(content);
}

addEventListener("restyle", draw);
byId("dismiss").addEventListener("click", () => {
  notices.clear();
  draw();
  focusBoard();
});
