// Keys and swipes, as intents.

import { isDialogOpen } from "./dom.js";
import { move, retrace } from "./play.js";
import { focusBoard } from "./status.js";

/**
 * By place on the keyboard, so that WASD is the same four keys on every layout.
 * @type {Record<string, Direction>}
 */
const BY_PLACE = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right", KeyH: "left", KeyJ: "down", KeyK: "up", KeyL: "right" };
/**
 * By name, which is how people who use HJKL know them.
 * @type {Record<string, Direction>}
 */
const BY_NAME = { arrowup: "up", arrowleft: "left", arrowdown: "down", arrowright: "right", h: "left", j: "down", k: "up", l: "right" };

/** A drag is a swipe from the first distance if its direction is clear, and from the second always. */
const CLEAR_SWIPE = 16;
const ANY_SWIPE = 28;
/** How far from the screen's side a browser may take a swipe for "back". */
const EDGE = 24;

/**
 * @param {Event} event
 * @param {string} selector
 */
export const isWithin = (event, selector) => event.target instanceof Element && !!event.target.closest(selector);

/** @param {Event} event Whether it belongs to a dialog or a field, and not to the game. */
export const isElsewhere = (event) =>
  isDialogOpen() || isWithin(event, "input:not([type=file]),textarea,select,[contenteditable]");

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (isElsewhere(event) || event.altKey || event.isComposing) return;
  const key = `${event.key}`.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    // On a layout with no Latin letters, the key's place stands in for its name.
    const letter = /^[a-z]$/.test(key) ? key : event.code.slice(3).toLowerCase();
    if (letter !== "z" && (letter !== "y" || event.metaKey)) return;
    retrace(letter === "y" || event.shiftKey ? "redo" : "undo");
  } else {
    const direction = BY_NAME[key] ?? BY_PLACE[event.code];
    if (!direction) return;
    // Whoever plays has left the button, and a stray Space must not press it.
    if (isWithin(event, "#start button")) focusBoard();
    move(direction);
  }
  event.preventDefault();
}

/**
 * The drag that may yet become a swipe.
 * @type {PointerEvent | undefined}
 */
let drag;

/** @param {PointerEvent} event */
function onPress(event) {
  // A second finger makes it a pinch. A finger may start a swipe on a button; a mouse would click it.
  const onControl = event.pointerType !== "touch" && isWithin(event, "button");
  drag = event.isPrimary && !event.button && !onControl && !isElsewhere(event) ? event : undefined;
}

/** @param {PointerEvent} event */
function onDrag(event) {
  if (event.pointerId !== drag?.pointerId) return;
  const across = event.clientX - drag.clientX;
  const down = event.clientY - drag.clientY;
  const [short, long] = [Math.abs(across), Math.abs(down)].sort((a, b) => a - b);
  const isSwipe = Math.hypot(across, down) >= (long > 2 * short ? CLEAR_SWIPE : ANY_SWIPE);
  if (isSwipe || event.type === "pointerup") drag = undefined;
  if (isSwipe) move(long === Math.abs(across) ? (across < 0 ? "left" : "right") : down < 0 ? "up" : "down");
}

/** @param {TouchEvent} event */
function onTouch(event) {
  const x = event.touches[0].clientX;
  const atEdge = event.touches.length === 1 && (x < EDGE || x > innerWidth - EDGE);
  if (atEdge && event.cancelable && !isElsewhere(event) && !isWithin(event, "button")) event.preventDefault();
}

export function listenForMoves() {
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", onPress);
  addEventListener("pointermove", onDrag);
  addEventListener("pointerup", onDrag);
  addEventListener("pointercancel", () => (drag = undefined));
  addEventListener("touchstart", onTouch, { passive: false });
}
