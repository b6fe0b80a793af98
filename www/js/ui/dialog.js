// The frame of every dialog.

import { t } from "../i18n.js";
import { openLayer } from "./back-button.js";
import { closeDialogs, focusBoard, h, icon, present } from "./dom.js";
import { tell, tellError, withdraw } from "./notices.js";

/** @import { Session } from "../session.js" */
/** @import { Child } from "./dom.js" */

/** In rem: the least height in which a body scrolls by itself, between the title and the buttons. */
const LEAST_BODY = 12;

let serial = 0;
export const newId = () => `part-${++serial}`;

/**
 * @param {PointerEvent} event
 * @param {HTMLDialogElement} dialog It is also the target of a press on its own scrollbar.
 */
function isOnBackdrop({ target, clientX, clientY }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/**
 * Lets a dialog scroll as a whole when its frame would crowd out its body, and brings a message and the
 * field that it is about into view. A media query knows neither how the buttons wrap nor how large the text is.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} body
 * @param {HTMLElement} message
 */
function keepInReach(dialog, body, message) {
  const frame = () => [...dialog.children].filter((part) => part !== body);
  const isShort = () => {
    const room = frame().reduce((left, part) => left - part.clientHeight, innerHeight);
    return room < LEAST_BODY * parseFloat(getComputedStyle(document.documentElement).fontSize);
  };
  const onResize = () => dialog.classList.toggle("short", isShort());
  // Going back as a message goes would lose the player's place.
  const onGrowth = () => isShort() && dialog.classList.add("short");

  const sizes = new ResizeObserver(() => requestAnimationFrame(onGrowth));
  for (const part of frame()) sizes.observe(part);
  new MutationObserver(() => {
    if (!message.textContent) return;
    onGrowth();
    for (const part of [message, body.querySelector("[aria-invalid=true]")]) part?.scrollIntoView({ block: "nearest" });
  }).observe(message, { childList: true });
  addEventListener("resize", onResize);
  dialog.addEventListener("close", () => {
    sizes.disconnect();
    removeEventListener("resize", onResize);
  });
}

/**
 * Opens a modal dialog over any that is open. Closing removes it, and the focus goes back.
 * @param {string} name Its class, and the key of its title.
 */
export function openDialog(name) {
  const title = h("h2", { id: newId(), tabindex: -1, autofocus: true });
  const close = h("button", { class: "round close", click: () => dialog.close() }, icon("M6 6l12 12M18 6 6 18"));
  const body = h("div", { class: "body" });
  /** Holds the main buttons, and stays in view while the body scrolls, unless the screen is short. */
  const footer = h("div", { class: "footer" });
  const message = h("p", { class: "message", role: "status" });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: name, "aria-labelledby": title.id },
    h("div", { class: "top" }, title, close),
    body,
    message,
    footer,
    h("p", { class: "spoken unseen", "aria-live": "polite" }),
  );
  const closed = openLayer(() => dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    closed();
  });
  // Closing waits for the click, which would otherwise land on the page behind. A drag out of a
  // field also ends in a click on the dialog, so the press must have been on the backdrop too.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = isOnBackdrop(event, dialog)));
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
  keepInReach(dialog, body, message);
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
