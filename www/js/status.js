// Everything around the board: the scores, the mode, the line of advice, and the result panel.

import { WAYS } from "./board.js";
import { byId, setAttribute, setText } from "./dom.js";
import { play } from "./play.js";
import { t } from "./strings.js";

export const focusBoard = () => byId("board").focus({ preventScroll: true });

/** The button is where self-play's state lives, so it can be stopped before the coach has loaded. */
export const isAuto = () => byId("auto").getAttribute("aria-pressed") === "true";

/** @param {boolean} on */
export const setAuto = (on) => setAttribute(byId("auto"), "aria-pressed", `${on}`);

/**
 * @param {string} id
 * @param {number} value
 */
function drawNumber(id, value) {
  const element = byId(id);
  setAttribute(element, "data-value", value);
  setText(element, `${value}`);
  element.classList.toggle("long", value >= 1e7);
}

/** Teaches the mode, or says how to save the flag. */
export function tip() {
  const { view, rules } = play;
  const way = view.waysHome[0];
  if (view.guard) {
    const count = view.guard;
    return `${t("tip.away", { count })} ${way ? t("tip.way", { way: t(way), arrow: WAYS[way][0] }) : t("tip.no-way")}`;
  }
  const aim = rules.mode === "classic" ? "classic" : rules.guard === "on" ? "flag" : rules.reinforce === "none" ? "free" : "siege";
  return t(`tip.${aim}`, { target: rules.target });
}

/** The title, the cause and the tally of a game that is won or over. */
export function result() {
  const { view, rules } = play;
  const { score, moves, status, won } = view;
  const values = { score, count: moves, target: rules.target };
  const title = status === "playing" ? t("result.won") : t(`result.${status}${won ? ".won" : ""}`);
  const cause = `${won ? t("cause.won", values) : ""} ${t(`cause.${status}`)}`;
  return [title, cause.trim(), t(rules.mode === "siege" ? "tally.siege" : "tally", values)];
}

/** @param {boolean} folded Whether the panel stands aside, to let the player see the last board. */
export function foldPanel(folded) {
  if (folded) byId("tip").before(byId("panel"));
  else byId("stage").append(byId("panel"));
  setAttribute(byId("fold"), "aria-pressed", `${folded}`);
}

function drawPanel() {
  const { view, standing } = play;
  const panel = byId("panel");
  const over = view.status !== "playing";
  const open = over || standing.celebrating;
  const wasOpen = !panel.hidden;
  if (!open && !wasOpen) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !open;
  if (!open) foldPanel(false);
  const words = result();
  ["result", "cause", "tally"].forEach((id, index) => setText(byId(id), words[index]));
  byId("keep-going").hidden = over;
  byId("try-again").hidden = byId("review").hidden = byId("take-back").hidden = !over;
  byId("try-classic").hidden = view.status !== "captured";
  setAttribute(byId("take-back"), "disabled", !view.moves);
  // The panel itself takes the focus, so that a stray Enter or Space presses none of its buttons.
  if (open && !wasOpen) panel.focus({ preventScroll: true });
  else if (!open && hadFocus) focusBoard();
}

export function drawStatus() {
  const { view, rules, standing, cause } = play;
  drawNumber("score", view.score);
  drawNumber("best", standing.best);
  setText(byId("best-label"), t(!standing.counts ? "best.uncounted" : standing.assisted ? "best.assisted" : "best"));
  if (rules.mode === "siege") {
    drawNumber("survived", view.moves);
    setText(byId("survived-label"), t("survived", { record: standing.bestMoves }));
  }
  if (cause === "other") {
    byId("survived-box").hidden = rules.mode !== "siege";
    for (const button of byId("modes").children) {
      setAttribute(button, "aria-pressed", `${button.getAttribute("data-mode") === rules.mode}`);
    }
  }
  setText(byId("tip"), tip());
  byId("tip").classList.toggle("urgent", !!view.guard);
  const held = view.status !== "playing" || standing.celebrating;
  const disabled = { undo: !view.moves, redo: view.moves === view.length, hint: held, auto: held };
  for (const [id, off] of Object.entries(disabled)) {
    if (off && document.activeElement === byId(id)) focusBoard();
    setAttribute(byId(id), "disabled", off);
  }
  drawPanel();
}
