// Errors and warnings. Each stays until it is dismissed or no longer true.

import { explain, t } from "../i18n.js";
import { byId, focusBoard, h, present, topDialog } from "./dom.js";

/** @typedef {{ label: () => string, run: () => unknown }} Action */

/** @param {unknown} error */
const needsReload = (error) => ["load-failed", "coach-lost", "newer-link"].includes(Object(error).kind);

/** @type {Action} */
const RELOAD = {
  label: () => t(document.documentElement.hasAttribute("data-unsaved") ? "reload.unsaved" : "reload"),
  run: () => location.reload(),
};

/** @type {Map<string, { error: unknown, action?: Action }>} */
const notices = new Map();
/** The page's own text can't tell what is shown: a translator may have changed it. */
let drawn = "";

/**
 * An error in words, and the button that mends it, if there is one.
 * @param {unknown} error
 * @param {Action} [action]
 */
export function explained(error, action = needsReload(error) ? RELOAD : undefined) {
  const button = action && h("button", { class: "link", click: action.run }, action.label());
  return present([explain(error), button && " ", button]);
}

function draw() {
  // Two things may fail for one cause.
  const distinct = new Map([...notices.values()].map((notice) => [explain(notice.error), notice]));
  // One whose words are still on their way waits for them.
  distinct.delete("");
  const lines = [...distinct.values()].map(({ error, action }) => h("p", {}, ...explained(error, action)));
  const [notice, words] = [byId("notice"), lines.map((line) => line.textContent).join("")];
  if (words !== drawn) notice.replaceChildren(...lines);
  drawn = words;
  byId("dismiss").hidden = !lines.length;
  byId("app").classList.toggle("has-notice", lines.length > 0);
  // Long notices scroll, and a keyboard must be able to scroll them.
  notice.tabIndex = lines.length ? 0 : -1;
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
  tellError(error);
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
  const message = topDialog()?.querySelector(":scope > .message");
  message?.classList.toggle("error", isError);
  message?.replaceChildren(content);
}

/** @param {unknown} error */
export const tellError = (error) => tell(h("span", {}, ...explained(error)), true);

addEventListener("restyle", draw);
addEventListener("more-words", draw);
byId("dismiss").addEventListener("click", () => {
  notices.clear();
  draw();
  focusBoard();
});
