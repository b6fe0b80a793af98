// A level on the main board. It is the session's guest, so the game in play waits under it, untouched.

import { Attempt } from "../../../flag2048.js";
import { t } from "../../i18n.js";
import { prefs, remember } from "../../prefs.js";
import { say } from "../../ui/announce.js";
import { playNow } from "../../ui/dialog.js";
import { byId, h, icon } from "../../ui/dom.js";
import { sentences } from "../../ui/words.js";
import { courseOf, invitationTo, numberOf, nameOf, readLevels, starsOf, titleOf } from "./levels.js";
import { levelFigures, levelResult, levelTask } from "./screen.js";

/** @import { App } from "../../app.js" */
/** @import { Guest } from "../../session.js" */
/** @import { Standing } from "./screen.js" */

export { prepare } from "./levels.js";
export const style = "css/campaign.css";

/** In milliseconds. */
const MOMENT = 3000;

/** Shows whichever level is in play. There is one, from the first level on. */
class Stage {
  #app;
  #strip = h("div", { id: "level", hidden: true });
  /** @type {{ guest: Guest, attempt: Attempt, standing: Standing } | undefined} */
  #visit;

  /** @param {App} app */
  constructor(app) {
    const { session, screen, input } = app;
    this.#app = app;
    byId("above").prepend(this.#strip);
    session.listen(({ cause }) => cause === "blocked" || this.#follow(cause !== "move"));
    screen.line.amend((line, state) => {
      const task = this.#visit && levelTask(this.#visit.standing, state);
      // A level may start with the flag out, and its task must still be read.
      return task ? { ...line, task, text: line.headline && !state.view.moves ? "" : line.text } : line;
    });
    screen.ribbon.amend((ribbon, _, change) => {
      if (!this.#visit) return ribbon;
      const { attempt, wasHelped } = this.#visit.standing;
      // A level's tiles earn no rank.
      if (!change || !attempt.isHelped || wasHelped)
        return ribbon.moment?.tone === "honour" ? { ...ribbon, moment: null } : ribbon;
      const text = t("campaign.helped", { count: attempt.stars });
      return { ...ribbon, isPast: false, moment: { text, tone: "flag", duration: MOMENT, isSpoken: true } };
    });
    // Levels follow each other quickly, and no Enter is pressed in play.
    addEventListener("keydown", ({ key, target, repeat }) => {
      if (this.#visit && key === "Enter" && !repeat && target === byId("panel")) input.send({ type: "confirm" });
    });
  }

  /**
   * Call it inside `session.start`.
   * @param {Attempt} attempt
   * @param {string} [course] The mode whose lessons the player is taking.
   */
  host(attempt, course = "") {
    const view = attempt.view();
    const levels = readLevels(this.#app);
    const level = /** @type {Standing["level"]} */ (levels.find(({ id }) => id === view.level));
    /** @type {Standing} */
    const standing = { level, levels: courseOf(levels, course), course, attempt: view, wasHelped: view.isHelped };
    const startOver = () => {
      attempt.start_over();
      this.host(attempt, course);
    };
    const play = (/** @type {string} */ id) => this.host(new Attempt(id, false), course);
    /** @type {Guest} */
    const guest = {
      game: attempt.game(),
      hasCoach: level.kind !== "lesson",
      startOver,
      isHelpCostly: () =>
        level.kind === "battle" && !standing.attempt.isHelped && standing.attempt.outcome === "playing",
      invitation: () => invitationTo(standing.level),
      figures: (state) => levelFigures(standing, state),
      result: (state) => levelResult(standing, state, { startOver, play }),
    };
    this.#visit = { guest, attempt, standing };
    this.#app.session.host(guest);
    for (const name of ["level", "lastLevel"]) remember(name, level.id);
    remember("course", course);
    // After the words for the board, which a screen reader would otherwise get in their place.
    setTimeout(() => {
      if (this.#visit?.guest === guest)
        say(sentences(`${titleOf(level)}.`, levelTask(standing, this.#app.session.state)));
    });
  }

  /** @param {boolean} isRestyled Whether the level, the language or the look may be another. */
  #follow(isRestyled) {
    const { session, saves } = this.#app;
    if (this.#visit && session.state.guest !== this.#visit.guest) {
      this.#visit = undefined;
      remember("level", "");
    }
    this.#strip.hidden = !this.#visit;
    byId("app").classList.toggle("in-level", !!this.#visit);
    if (!this.#visit) return;

    const { attempt, standing } = this.#visit;
    [standing.wasHelped, standing.attempt] = [standing.attempt.isHelped, attempt.view()];
    const earned = attempt.earned();
    if (earned) {
      saves.keep([earned]);
      const levels = readLevels(this.#app);
      standing.level = levels.find(({ id }) => id === standing.level.id) ?? standing.level;
      standing.levels = courseOf(levels, standing.course);
    }
    if (earned || isRestyled) this.#drawStrip(standing);
  }

  /** @param {Standing} standing */
  #drawStrip({ level }) {
    const { session } = this.#app;
    const name = h(
      "button",
      { class: "quiet", "data-open": "campaign" },
      icon("m14 6-6 6 6 6"),
      h("b", {}, numberOf(level)),
      h("span", {}, nameOf(level)),
    );
    const leave = () => playNow(session, () => {});
    const exit = h("button", { id: "leave-level", class: "quiet", click: leave }, t("campaign.leave"));
    this.#strip.replaceChildren(name, starsOf(level), exit);
  }
}

/** @type {Stage | undefined} */
let stage;

/**
 * @param {App} app
 * @param {{ id: string, course?: string, isAsLeft?: boolean }} options After a reload, even an attempt that has ended
 *   comes back as it was left.
 */
export function open(app, { id, course, isAsLeft = false }) {
  // A level that is gone is not asked for again.
  if (isAsLeft) remember("level", "");
  const attempt = new Attempt(id, isAsLeft);
  playNow(app.session, () => (stage ??= new Stage(app)).host(attempt, isAsLeft ? prefs.course : course));
}
