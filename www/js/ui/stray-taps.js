// A tap often opens or closes something, and a tap on the on-screen arrows may bring the result in their place. The
// taps that follow it must not press whatever has come to lie under the finger. What lay there all along, they may press.

import { byId, topDialog } from "./dom.js";

/** In milliseconds: long enough for a slow double tap, and too short to read a new button and press it. */
const DOUBLE_TAP = 700;
/** In milliseconds. Tapping on the arrows has stopped after a rest of twice its last gap, kept between these two. */
const [SHORTEST_REST, LONGEST_REST] = [900, 2500];
/** In pixels: how far apart a double tap's taps may be, and how far beside a control a finger still presses it. */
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
 * A tap, where the next may follow it, and the controls as they were before it changed anything.
 * @param {MouseEvent} click
 * @param {Element} control
 */
function remember(click, control) {
  const arrows = control.closest("#arrows")?.getBoundingClientRect();
  const controls = [...(topDialog() ?? document).querySelectorAll(CONTROLS)];
  const reach = arrows ? arrows.width : FARTHEST;
  const nearby = controls.map(sight).filter((each) => isNear(click, each.box, reach) && isInView(each));
  return {
    area: arrows ?? new DOMRect(click.x, click.y),
    isOnArrows: !!arrows,
    controls,
    nearby,
    pressed: sight(control),
  };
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

export function ignoreStrayTaps() {
  /** @type {ReturnType<typeof remember> | undefined} */
  let first;
  let [isFinger, lastTap, rest, timer] = [false, -Infinity, 0, 0];

  /** @type {(tap: MouseEvent, control: Element) => boolean} */
  const isStray = (tap, control) => {
    if (!first) return false;
    const isQuick = tap.timeStamp - lastTap < rest && isNear(tap, first.area, first.isOnArrows ? SLACK : FARTHEST);
    // Safari does not count a finger's taps in `detail`.
    return (isFinger || first.isOnArrows ? isQuick : tap.detail > 1) && !wasThere(first, tap, control);
  };

  /** @param {number} gap Since the tap before. Until the finger rests, a result's buttons are dimmed. */
  const keepTapping = (gap) => {
    rest = gap > LONGEST_REST ? SHORTEST_REST : Math.max(SHORTEST_REST, Math.min(2 * gap, LONGEST_REST));
    byId("panel").classList.add("guarded");
    clearTimeout(timer);
    timer = setTimeout(() => byId("panel").classList.remove("guarded"), rest);
  };

  /** @param {MouseEvent} tap Its `mousedown` would move the focus. */
  const onTap = (tap) => {
    // A key's click has a detail of 0, and a label's is passed on to its field.
    if (!tap.detail || !(tap.target instanceof Element)) return;
    const control = tap.target.closest(CONTROLS) ?? tap.target;
    const isIgnored = isStray(tap, control);
    if (isIgnored) {
      tap.preventDefault();
      tap.stopPropagation();
    }
    if (tap.type !== "click" || (isIgnored && !first?.isOnArrows)) return;
    const gap = first?.isOnArrows ? tap.timeStamp - lastTap : Infinity;
    if (!isIgnored) first = remember(tap, control);
    [lastTap, rest] = [tap.timeStamp, DOUBLE_TAP];
    if (first?.isOnArrows) keepTapping(gap);
  };
  addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"), true);
  addEventListener("mousedown", onTap, true);
  addEventListener("click", onTap, true);
}
