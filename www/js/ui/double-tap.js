// The first tap of a double tap often opens or closes something. The second must not press whatever
// has come to lie under the finger.

const LONGEST_GAP = 400;
const FARTHEST = 32;

export function ignoreDoubleTaps() {
  /** @type {{ click: MouseEvent, control: Element, label: string | null } | undefined} */
  let last;
  let isFinger = false;
  addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"), true);

  /** @param {MouseEvent} click */
  const onClick = (click) => {
    // A key's click has a detail of 0, and a label's is passed on to its field.
    if (!click.detail || !(click.target instanceof Element)) return;
    const control = click.target.closest("label,button") ?? click.target;
    const first = last;
    last = { click, control, label: control.textContent };
    // A button whose words have changed is another button.
    if (!first || (first.control === control && first.label === last.label)) return;
    // Safari does not count a finger's taps in `detail`.
    const distance = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
    const isQuick = click.timeStamp - first.click.timeStamp < LONGEST_GAP && distance < FARTHEST;
    if (isFinger ? !isQuick : click.detail < 2) return;
    last = first;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", onClick, true);
}
