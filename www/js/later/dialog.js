// The frame of every dialog, and the controls that they share.

import { closeDialogs, h } from "../dom.js";
import { changeGame } from "../play.js";
import { focusBoard, setAuto } from "../status.js";
import { explain, t } from "../strings.js";

let serial = 0;
const newId = () => `part-${++serial}`;

/**
 * Opens a modal dialog over any that is open. Closing removes it, and the focus goes back.
 * @param {string} name Its class, and the key of its title.
 */
export function openDialog(name) {
  setAuto(false);
  const title = h("h2", { id: newId(), tabindex: -1, autofocus: true });
  const close = h("button", { class: "close", click: () => dialog.close() }, "✕");
  const body = h("div", { class: "body" });
  const message = h("p", { class: "message", role: "status" });
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { class: name, "aria-labelledby": title.id }, h("div", { class: "top" }, title, close), body, message);
  dialog.addEventListener("close", () => dialog.remove());
  // Closing waits for the click, which would otherwise land on the page behind. A drag out of a
  // field also ends in a click on the dialog, so the press must have been on the backdrop too.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedBackdrop && event.target === dialog && dialog.close());

  /** @param {...(Node | string | false)} content */
  const fill = (...content) => {
    title.textContent = t(name);
    close.setAttribute("aria-label", t("close"));
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren(...content.filter((part) => part !== false));
    if (hadFocus) title.focus({ preventScroll: true });
  };
  fill();
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, body, fill };
}

/**
 * Shows a line at the foot of the top dialog, since the page behind it is out of reach.
 * @param {string} text
 * @param {boolean} [isError]
 */
export function tell(text, isError = false) {
  const message = [...document.querySelectorAll("dialog[open] > .message")].at(-1);
  message?.classList.toggle("error", isError);
  message?.replaceChildren(text);
}

/** @param {() => unknown} action If it throws, the dialog says why. */
export async function attempt(action) {
  try {
    tell("");
    await action();
  } catch (error) {
    tell(explain(error), true);
  }
}

export function backToBoard() {
  closeDialogs();
  focusBoard();
}

/** @param {() => unknown} change Puts a game in play. The dialogs close unless it throws. */
export function playNow(change) {
  changeGame(change);
  backToBoard();
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string | boolean>} [attributes]
 */
export const button = (label, action, attributes = {}) =>
  h("button", { type: "button", click: () => attempt(action), ...attributes }, label);

/** @param {...(Node | false)} controls */
export const row = (...controls) => h("div", { class: "row" }, ...controls);

/**
 * A row of radio buttons.
 * @param {string} name The key of its label. Each value's label is `NAME.VALUE`.
 * @param {readonly string[]} values
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {(value: string) => string} [label]
 */
export function choices(name, values, chosen, choose, label = (value) => t(`${name}.${value}`)) {
  const group = newId();
  const radios = values.map((value) => {
    const input = h("input", { type: "radio", name: group, value, checked: value === chosen, change: () => attempt(() => choose(value)) });
    return h("label", {}, input, h("span", {}, label(value)));
  });
  return h("fieldset", { name }, h("legend", {}, t(name)), h("div", { class: "choices" }, ...radios));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) => h("label", { class: "labelled" }, h("span", {}, label), control);

/**
 * @param {[string | number, string][]} options Each one's value and label.
 * @param {string | number} chosen
 * @param {(value: string) => unknown} choose
 */
export function menu(options, chosen, choose) {
  const items = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  /** @type {HTMLSelectElement} */
  const select = h("select", { change: () => attempt(() => choose(select.value)) }, ...items);
  return select;
}

/**
 * @param {{ rows: number, columns: number }} size Changed in place.
 * @param {() => unknown} [changed]
 */
export function sizeMenus(size, changed) {
  /** @type {[number, string][]} */
  const sides = [2, 3, 4, 5, 6, 7, 8].map((side) => [side, `${side}`]);
  /** @param {"rows" | "columns"} name */
  const side = (name) =>
    labelled(t(name), menu(sides, size[name], (value) => {
      size[name] = Number(value);
      changed?.();
    }));
  return row(side("rows"), side("columns"));
}

/** @param {[string, string][]} pairs Each figure's label and value. */
export const figures = (pairs) =>
  h("dl", { class: "figures" }, ...pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))));
