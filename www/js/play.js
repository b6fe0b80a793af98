// The game in play. Input calls these intents, and whatever draws or speaks listens for the result.

import { notify, withdraw } from "./notice.js";

/** @typedef {"move" | "blocked" | "undo" | "redo" | "other"} Cause */

/** Filled in by `begin`. */
export const play = /** @type {{ player: import("../flag2048.js").Player, view: View, rules: Rules, standing: Standing, cause: Cause, tried: Direction }} */ ({});

/** @type {(() => void)[]} */
export const listeners = [];
let wasSaved = true;

/**
 * Tells every listener what is on the board now, in the same task as the input.
 * @param {Cause} [cause]
 * @param {View} [view]
 */
export function show(cause = "other", view = play.player.view()) {
  const { player } = play;
  Object.assign(play, { view, cause, standing: player.standing() });
  if (cause === "other") play.rules = player.rules();
  for (const notice of player.take_notices()) notify(`${notice.kind}`, notice);
  const fault = player.save_fault();
  if (!fault) withdraw("saving");
  else if (wasSaved) notify("saving", fault);
  wasSaved = !fault;
  for (const listener of listeners) listener();
}

/** Shows what another tab has played, if one has. A move aimed at the old board is then not made. */
export function catchUp() {
  const behind = play.player.catch_up();
  if (behind) {
    show();
    notify("tab", { kind: "caught-up" });
  } else withdraw("tab");
  return behind;
}

/** @param {Direction} direction */
export function move(direction) {
  if (catchUp()) return;
  const view = play.player.move_dir(direction);
  play.tried = direction;
  show(view.moved ? "move" : "blocked", view);
}

/** @param {"undo" | "redo"} step */
export function retrace(step) {
  if (catchUp()) return;
  const view = play.player[step]();
  if (view.moved) show(step, view);
}

export function keepGoing() {
  if (catchUp()) return;
  play.player.keep_going();
  show();
}

/**
 * Runs something that may put another game in play. Throws what it throws.
 * @template T
 * @param {() => T} change
 */
export function changeGame(change) {
  try {
    const result = change();
    withdraw("input");
    return result;
  } finally {
    show();
  }
}

/** @param {string} text Option text, or a link's fragment. */
export function start(text) {
  try {
    changeGame(() => play.player.start(text));
  } catch (error) {
    notify("input", error);
  }
}
