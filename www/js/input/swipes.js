// Fingers, pens and mice.

import { isWithin } from "../ui/dom.js";
import { directionOf } from "./intent.js";

/** @import { Receiver } from "./intent.js" */

/** A drag is a swipe from the first distance if its direction is clear, and from the second always. */
const CLEAR_SWIPE = 16;
const ANY_SWIPE = 28;
/** How far from the screen's side a browser may take a swipe for "back". */
const EDGE = 24;
/** In milliseconds. A finger that has been down for longer is resting, and the next is no pinch. */
const REST = 400;
const DRAG = /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]);

/** @param {number} x */
const isAtEdge = (x) => x < EDGE || x > innerWidth - EDGE;

/** @param {PointerEvent} event On a page that is zoomed in, a finger pans, unless all of its board is in view. */
function isPanning({ pointerType, target }) {
  if (pointerType !== "touch" || !visualViewport || visualViewport.scale < 1.05) return false;
  const { offsetLeft: x, offsetTop: y, width, height } = visualViewport;
  const box = /** @type {Element} */ (target).closest(".field")?.getBoundingClientRect();
  return !box || box.left < x || box.top < y || box.right > x + width || box.bottom > y + height;
}

/**
 * @param {GlobalEventHandlers} area The window, or the element that swipes start in.
 * @param {Receiver} receiver
 */
export function listenForSwipes(area, receiver) {
  /**
   * The press that may yet become a swipe.
   * @type {PointerEvent | undefined}
   */
  let press;
  /** @type {PointerEvent | undefined} The first of the fingers that are down. */
  let first;
  let ownsTouch = false;

  /** @param {PointerEvent} event */
  const onDrag = (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    const isClear = Math.abs(across) > 2 * Math.abs(down) || Math.abs(down) > 2 * Math.abs(across);
    const isSwipe = event.type !== "pointercancel" && Math.hypot(across, down) >= (isClear ? CLEAR_SWIPE : ANY_SWIPE);
    if (isSwipe || event.type !== "pointermove") follow(undefined);
    if (isSwipe) receiver.send({ type: "move", direction: directionOf(across, down) });
  };

  /** @param {PointerEvent | undefined} event A drag may leave its area, so the window hears it for as long as it lasts. */
  const follow = (event) => {
    press = event;
    for (const type of DRAG) {
      if (press) addEventListener(type, onDrag, true);
      else removeEventListener(type, onDrag, true);
    }
  };

  area.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) first = event;
    const isPinch = !event.isPrimary && !!first && event.timeStamp - first.timeStamp < REST && !isAtEdge(first.x);
    // A finger may start a swipe on a button; a mouse would click it.
    const isClick = event.pointerType !== "touch" && isWithin(event, "button");
    const isOurs = !isPinch && !event.button && !isClick && !isPanning(event) && receiver.takes(event);
    follow(isOurs ? event : undefined);
    ownsTouch = !!press;
  });

  /** @param {TouchEvent} event */
  const keepFromBrowser = (event) => ownsTouch && event.cancelable && event.preventDefault();
  // Left to the browser, a swipe scrolls or flings, and Chromium drops the tap that follows a fling.
  area.addEventListener("touchmove", keepFromBrowser, { passive: false });
  /** @param {TouchEvent} event */
  const onTouch = (event) => {
    if (isAtEdge(event.changedTouches[0].clientX) && !isWithin(event, "button")) keepFromBrowser(event);
  };
  area.addEventListener("touchstart", onTouch, { passive: false });
}
