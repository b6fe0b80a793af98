// The coach at the board: a hint, and self-play.

import { WAYS } from "../board.js";
import { byId, h, setAttribute } from "../dom.js";
import { notify, withdraw } from "../notice.js";
import { catchUp, listeners, move, play, show } from "../play.js";
import { CHOICES, prefs, setPref } from "../prefs.js";
import { isAuto, setAuto } from "../status.js";
import { t } from "../strings.js";
import { ask, DIRECTIONS } from "./coach.js";
import { labelled, menu } from "./dialog.js";
import { pointer } from "./pointer.js";
import { say } from "./speech.js";

const EFFORT = { play: 1, hint: 2 };
/** @type {Record<string, number>} Milliseconds a move. */
const PACES = { slow: 800, steady: 260, quick: 70, "flat-out": 0 };

/** @type {{ position: string, arrow: HTMLElement } | undefined} */
let hinted;
let playing = false;

/** @param {View} view Tells a position from any other, whichever view of it this is. */
const identify = (view) => `${play.standing.id} ${view.moves} ${view.guard} ${view.board} ${view.flags}`;

function clearAdvice() {
  hinted?.arrow.remove();
  hinted = undefined;
  setAttribute(byId("board"), "data-hint", false);
  if (!playing) byId("advice").replaceChildren();
}

listeners.push(() => {
  if (hinted && hinted.position !== identify(play.view)) clearAdvice();
});
addEventListener("restyle", clearAdvice);

/**
 * The coach's advice on the position now, or nothing if it fails or the position changes meanwhile.
 * @param {number} effort
 */
async function consult(effort) {
  const position = identify(play.view);
  try {
    const advice = /** @type {Advice | undefined} */ (await ask({ job: "advise", question: play.player.question(), effort }));
    withdraw("coach");
    return !catchUp() && identify(play.view) === position ? advice : undefined;
  } catch (error) {
    notify("coach", error);
  }
}

/**
 * @param {Advice} advice
 * @param {number} index
 */
function comparison({ best, ratings, risks }, index) {
  const direction = DIRECTIONS[index];
  const legal = !Number.isNaN(ratings[index]);
  const risk = risks[index] >= 0.005 && t("hint.risk", { percent: Math.round(risks[index] * 100) });
  const bar = h("span", { class: "bar" });
  bar.style.setProperty("--share", `${legal ? ratings[index] : 0}`);
  const verdict = !legal ? t("hint.illegal") : index === best ? t("hint.best") : risk || `${Math.min(99, Math.round(ratings[index] * 100))}%`;
  const name = h("span", { class: "unseen" }, t(direction));
  return h("li", { class: index === best ? "best" : "" }, h("span", { "aria-hidden": "true" }, WAYS[direction][0]), name, ` ${verdict}`, bar);
}

/** @param {View} asked The position that the player asked about. */
export async function hint(asked) {
  if (identify(asked) !== identify(play.view)) return;
  const advice = await consult(EFFORT.hint);
  if (!advice) return;
  play.player.assist();
  show();
  clearAdvice();
  const direction = DIRECTIONS[advice.best];
  const reason = t(`reason.${advice.reason}`, { count: advice.horizon });
  const words = t(reason ? "hint.because" : "hint.move", { way: t(direction), reason });
  hinted = { position: identify(play.view), arrow: byId("field").appendChild(pointer(direction)) };
  setAttribute(byId("board"), "data-hint", direction);
  byId("advice").replaceChildren(h("p", {}, words), h("ul", {}, ...[2, 0, 1, 3].map((index) => comparison(advice, index))));
  say(words);
}

export async function autoPlay() {
  if (playing || !isAuto()) return;
  clearAdvice();
  playing = true;
  const pace = menu(CHOICES.pace.map((value) => [value, t(`pace.${value}`)]), prefs.pace, (value) => setPref("pace", value));
  pace.id = "pace";
  const controls = h("div", { class: "self-play" }, h("p", {}, t("auto.about")), labelled(t("pace"), pace));
  byId("advice").replaceChildren(controls);
  const { id } = play.standing;
  const goesOn = () => isAuto() && play.standing.id === id && play.view.status === "playing" && !play.standing.celebrating;
  try {
    while (goesOn()) {
      const wait = PACES[prefs.pace];
      const rest = wait && new Promise((done) => setTimeout(done, wait));
      const advice = await consult(EFFORT.play);
      if (!advice || !goesOn()) break;
      play.player.assist();
      move(DIRECTIONS[advice.best]);
      await rest;
    }
  } finally {
    playing = false;
    setAuto(false);
    controls.remove();
  }
}
