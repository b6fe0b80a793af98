// Small helpers for elements.

/** @typedef {Record<string, string | number | boolean | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const focusBoard = () => byId("board").focus({ preventScroll: true });

/** The dialog that hides the page and any other dialog, if one is open. */
export const topDialog = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open).pop();

export const isDialogOpen = () => !!document.querySelector("dialog[open]");

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {Event} event
 * @param {string} selector
 */
export const isWithin = (event, selector) => event.target instanceof Element && !!event.target.closest(selector);

/** @param {Event} event Whether it belongs to a field, and not to the game. */
export const isTyping = (event) => isWithin(event, "input:not([type=file]),textarea,select");

/** @param {Child[]} children Without the ones that a condition has left out. */
export const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else setAttribute(element, name, value);
  }
  element.append(...present(children));
  return element;
}

/**
 * Builds an element. A string child is always text. An attribute that is `false` is left out, and a
 * function listens for the event of its name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * The same for SVG.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} path A line drawing on a grid of 24. */
export const icon = (path) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));

/**
 * Writes only a change, which spares the browser a style pass.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  const text = value === true ? "" : `${value}`;
  if (value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/**
 * Writes only a change, and into the text node that is there, which is cheapest. A browser that translates the
 * page rewrites that node or swaps it for elements of its own, so the page is not asked what it says.
 * @param {Element} element
 * @param {string} text
 * @returns {boolean} Whether it was a change.
 */
export function setText(element, text) {
  if (written.get(element) === text) return false;
  written.set(element, text);
  const node = element.firstChild;
  if (node instanceof Text && !node.nextSibling) node.data = text;
  else element.textContent = text;
  return true;
}

/**
 * A disabled button would take the keyboard's focus out of the page, so the board gets it first.
 * @param {HTMLElement} button
 * @param {boolean} disabled
 */
export function setDisabled(button, disabled) {
  if (disabled && document.activeElement === button) focusBoard();
  setAttribute(button, "disabled", disabled);
}

/**
 * Marks a button as busy until its work is done. A press meanwhile does nothing.
 * @param {HTMLElement} button
 * @param {() => unknown} work
 */
export async function whileBusy(button, work) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    button.removeAttribute("aria-busy");
  }
}
