// The first tap of a double tap often opens or closes something. The second must not press whatever
// has come to lie under the finger. What lay there all along, it may press.

import { topDialog } from "./dom.js";

/** In milliseconds: long enough for a slow double tap, and too short to read a new button and press it. */
const LONGEST_GAP = 700;
/** In pixels: how far apart the taps may be, and how far beside a control a finger still presses it. */
const [FARTHEST, SLACK] = [32, 8];
const CONTROLS = "label,button,summary";

/** @typedef {{ control: Element, label: string | null, box: DOMRect }} Sighting */

/** @type {(control: Element) => Sighting} */
const sight = (control) => ({ control, label: control.textContent, box: control.getBoundingClientRect() });

/** @type {(click: MouseEvent, box: DOMRect, reach: number) => boolean} */
const isNear = ({ clientX: x, clientY: y }, { left, right, top, bottom }, reach) =>
  x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;

/** @param {Sighting} sighting Whether nothing hides it. */
const isInView = ({ control, box }) =>
  control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));

/**
 * A tap, and the controls as they were before it changed anything.
 * @param {MouseEvent} click
 * @param {Element} control
 */
function remember(click, control) {
  const controls = [...(topDialog() ?? document).querySelectorAll(CONTROLS)];
  const nearby = controls.map(sight).filter((each) => isNear(click, each.box, FARTHEST) && isInView(each));
  return { click, controls, nearby, pressed: sight(control) };
}

/**
 * Whether a second tap is on something that was there at the first.
 * @param {ReturnType<typeof remember>} first
 * @param {MouseEvent} click
 * @param {Element} control
 */
function wasThere({ controls, nearby, pressed }, click, control) {
  // A button whose words have changed is another button. One that was drawn again just as it was is the same,
  // but its like from another row of a list is not.
  const isSame = (/** @type {Sighting} */ earlier) =>
    earlier.control.isConnected
      ? earlier.control === control && earlier.label === control.textContent
      : earlier.control.isEqualNode(control) && !controls.includes(control);
  return isSame(pressed) || nearby.some((earlier) => isNear(click, earlier.box, SLACK) && isSame(earlier));
}

export function ignoreDoubleTaps() {
  /** @type {ReturnType<typeof remember> | undefined} */
  let first;
  let isFinger = false;
  addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"), true);

  /** @type {(click: MouseEvent, control: Element) => boolean} */
  const isStray = (click, control) => {
    if (!first) return false;
    // Safari does not count a finger's taps in `detail`.
    const distance = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
    const isQuick = click.timeStamp - first.click.timeStamp < LONGEST_GAP && distance < FARTHEST;
    return (isFinger ? isQuick : click.detail > 1) && !wasThere(first, click, control);
  };

  /** @param {MouseEvent} click */
  const onClick = (click) => {
    // A key's click has a detail of 0, and a label's is passed on to its field.
    if (!click.detail || !(click.target instanceof Element)) return;
    const control = click.target.closest(CONTROLS) ?? click.target;
    if (isStray(click, control)) {
      click.preventDefault();
      click.stopPropagation();
    } else first = remember(click, control);
  };
  addEventListener("click", onClick, true);
}
