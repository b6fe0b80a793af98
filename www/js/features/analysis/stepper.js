// The buttons and keys that step through a game.

import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { icon, isTyping, isWithin, setAttribute } from "../../ui/dom.js";

const ICONS = {
  earlier: "M18 6l-6 6 6 6M7 5v9m0 4.5v.1",
  back: "M15 5l-7 7 7 7",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  forward: "M9 5l7 7-7 7",
  later: "M6 6l6 6-6 6M17 5v9m0 4.5v.1",
};

/**
 * @param {import("./explorer.js").Explorer} explorer
 * @param {import("./study.js").Study} study
 * @param {(index: number) => void} go Goes to a move, and tells of it.
 */
export function stepper(explorer, study, go) {
  const step = (/** @type {1 | -1} */ way) => explorer.stepVariation(way) || go(explorer.at + way);
  const jump = (/** @type {1 | -1} */ way) => study.hasSetback(explorer.at, way) && go(study.setback(explorer.at, way));
  const toggle = () => (explorer.isPlaying ? explorer.go(explorer.at) : explorer.play());
  const actions = [() => jump(-1), () => step(-1), toggle, () => step(1), () => jump(1)];
  const buttons = actions.map((action) => button(icon(""), action));

  const draw = () => {
    const { at, length, isPlaying } = explorer;
    /** @type {[keyof typeof ICONS, isOpen: boolean][]} */
    const states = [
      ["earlier", study.hasSetback(at, -1)],
      ["back", at > 0],
      [isPlaying ? "pause" : "play", true],
      ["forward", at < length],
      ["later", study.hasSetback(at, 1)],
    ];
    states.forEach(([name, isOpen], index) => {
      for (const label of ["aria-label", "title"]) setAttribute(buttons[index], label, t(`analysis.${name}`));
      // A button that became `disabled` would drop the keyboard's focus.
      setAttribute(buttons[index], "aria-disabled", `${!isOpen}`);
      buttons[index].querySelector("path")?.setAttribute("d", ICONS[name]);
    });
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const action = {
      ArrowUp: () => jump(-1),
      ArrowLeft: () => step(-1),
      " ": !isWithin(event, "button") && toggle,
      ArrowRight: () => step(1),
      ArrowDown: () => jump(1),
      Home: () => go(0),
      End: () => go(explorer.length),
    }[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || isTyping(event)) return;
    event.preventDefault();
    action();
  };
  return { buttons, draw, onKey };
}
