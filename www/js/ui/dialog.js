// The frame of every dialog.

import { t } from "../i18n.js";
import { syncHistory } from "./back-button.js";
import { closeDialogs, focusBoard, h, icon, present } from "./dom.js";
import { tell, tellError, withdraw } from "./notices.js";

/** @import { Session } from "../session.js" */
/** @import { Child } from "./dom.js" */

let serial = 0;
export const newId = () => `part-${++serial}`;

/**
 * Opens a modal dialog over any that is open. Closing removes it, and the focus goes back.
 * @param {string} name Its class, and the key of its title.
 */
export function openDialog(name) {
  const title = h("h2", { id: newId(), tabindex: -1, autofocus: true });
  const close = h("button", { class: "round close", click: () => dialog.close() }, icon("M6 6l12 12M18 6 6 18"));
  const body = h("div", { class: "body" });
  /** Holds the main buttons, and stays in view while the body scrolls. */
  const footer = h("div", { class: "footer" });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: name, "aria-labelledby": title.id },
    h("div", { class: "top" }, title, close),
    body,
    h("p", { class: "message", role: "status" }),
    footer,
    h("p", { class: "spoken unseen", "aria-live": "polite" }),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    syncHistory();
  });
  // Closing waits for the click, which would otherwise land on the page behind. A drag out of a
  // field also ends in a click on the dialog, so the press must have been on the backdrop too.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedBackdrop && event.target === dialog && dialog.close());

  /** @param {...Child} content Replaces the body. */
  const fill = (...content) => {
    title.textContent = t(name);
    close.setAttribute("aria-label", t("close"));
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren(...present(content));
    if (hadFocus && !body.contains(document.activeElement)) title.focus({ preventScroll: true });
  };
  fill();
  document.body.append(dialog);
  dialog.showModal();
  title.focus();
  syncHistory();
  dispatchEvent(new Event("dialog-opened"));
  return { dialog, title, body, footer, fill };
}

/** @param {() => unknown} action If it throws, the dialog says why. */
export async function attempt(action) {
  try {
    tell("");
    await action();
  } catch (error) {
    tellError(error);
  }
}

/**
 * @param {Session} session
 * @param {() => unknown} change Puts a game in play. The dialogs close unless it throws.
 */
export function playNow(session, change) {
  session.change(change);
  withdraw("input");
  closeDialogs();
  focusBoard();
}
