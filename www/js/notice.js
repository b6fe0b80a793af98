// Errors and warnings. Each stays until it is dismissed or no longer true.

import { byId, h } from "./dom.js";
import { explain, loadLaterStrings } from "./strings.js";

/** @type {Map<string, unknown>} */
const notices = new Map();

function drawNotices() {
  const lines = [...notices.values()].map((error) => h("p", {}, explain(error)));
  const notice = byId("notice");
  if (notice.textContent !== lines.map((line) => line.textContent).join("")) notice.replaceChildren(...lines);
  byId("dismiss").hidden = !notices.size;
  // Long notices scroll, and a keyboard must be able to scroll them.
  notice.tabIndex = notices.size ? 0 : -1;
}

/**
 * @param {string} topic A later notice on the same topic replaces this one.
 * @param {unknown} error
 */
export function notify(topic, error) {
  notices.set(topic, error);
  drawNotices();
  loadLaterStrings().then(drawNotices, () => {});
}

/** @param {string} topic */
export function withdraw(topic) {
  if (notices.delete(topic)) drawNotices();
}

export function dismissNotices() {
  notices.clear();
  drawNotices();
}

addEventListener("restyle", drawNotices);
