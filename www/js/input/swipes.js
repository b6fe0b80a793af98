// Fingers, pens and mice.

import { isWithin } from "../ui/dom.js";
import { directionOf } from "./intent.js";

/** @import { Receiver } from "./intent.js" */

/** A drag is a swipe from the first distance if its direction is clear, and from the second always. */
const CLEAR_SWIPE = 16;
const ANY_SWIPE = 28;
/** How far from the screen's side a browser may take a swipe for "back". */
const EDGE = 24;
const DRAG = /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]);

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
    // A second finger makes it a pinch. A finger may start a swipe on a button; a mouse would click it.
    const isClick = event.pointerType !== "touch" && isWithin(event, "button");
    follow(event.isPrimary && !event.button && !isClick && receiver.takes(event) ? event : undefined);
    ownsTouch = !!press;
  });

  /** @param {TouchEvent} event */
  const keepFromBrowser = (event) =>
    ownsTouch && event.touches.length === 1 && event.cancelable && event.preventDefault();
  // Left to the browser, a swipe scrolls or flings, and Chromium drops the tap that follows a fling.
  area.addEventListener("touchmove", keepFromBrowser, { passive: false });
  /** @param {TouchEvent} event */
  const onTouch = (event) => {
    const x = event.touches[0].clientX;
    if ((x < EDGE || x > innerWidth - EDGE) && !isWithin(event, "button")) keepFromBrowser(event);
  };
  area.addEventListener("touchstart", onTouch, { passive: false });
}
