// The strip above the board: which daily this is and the way to its next medal, what a challenge
// asks, or that the game is somebody else's.

import { t } from "../../i18n.js";
import { byId, focusBoard, h, present, setAttribute, setText, whileBusy } from "../../ui/dom.js";
import { number, unitOf } from "../../ui/words.js";
import { describeGoals, nameDaily, Track } from "./parts.js";

/** @import { App } from "../../app.js" */
/** @import { Standing } from "./occasion.js" */

/** @param {string} id A name, a track and a note on one line. */
function line(id) {
  const [name, track] = [h("strong"), new Track()];
  const [note, unseen] = [h("span", { class: "note" }), h("span", { class: "unseen" })];
  return { name, track, note, unseen, element: h("p", { id }, name, track.element, unseen, note) };
}

/** @param {Standing} standing */
function medalNote({ saved, progress }) {
  if (saved.assisted) return t("daily.assisted");
  if (!progress) return t("daily.par.pending");
  const { next, par } = progress;
  const moves = saved.figure ?? 0;
  if (next) return t(`daily.to.${next.medal}`, { count: next.moves - moves });
  return t(moves > par ? "daily.past-par" : "daily.on-par", { count: moves - par });
}

/** @param {number} lead */
const leadNote = (lead) =>
  t(`challenge.${lead > 0 ? "ahead" : lead < 0 ? "behind" : "level"}`, { gap: number(Math.abs(lead)) });

/**
 * What a win could still do for a race.
 * @param {Standing} standing
 * @param {number} moves
 */
function raceNote({ saved: { beat, verdict } }, moves) {
  if (verdict !== "behind") return t(`verdict.${verdict}`);
  if (beat === null) return t("challenge.any-win");
  const left = beat - 1 - moves;
  return t(left > 0 ? "challenge.left" : left === 0 ? "challenge.tie-now" : "challenge.too-late", { count: left });
}

export class Strip {
  #app;
  #daily = line("daily-progress");
  #challenge = line("challenge");
  #retry = h("button", { class: "link" });
  #imported = { words: h("span"), watch: h("button", { id: "watch", class: "primary" }) };
  #importedLine = h("p", { id: "imported" }, this.#imported.words, this.#imported.watch);
  /** The date whose par the coach has failed to give. */
  failedDate = "";

  /**
   * @param {App} app
   * @param {() => void} retryPar
   */
  constructor(app, retryPar) {
    this.#app = app;
    this.#daily.element.append(this.#retry);
    this.#retry.addEventListener("click", () => {
      focusBoard();
      retryPar();
    });
    const { watch } = this.#imported;
    const analyse = () => app.open("analysis", { id: app.session.state.status.saved?.id, watch: true });
    watch.addEventListener("click", () => whileBusy(watch, analyse));
  }

  /** @param {Standing} standing Draws what no move changes. */
  prepare({ saved: { daily, beat, verdict, origin }, progress }) {
    const lines = present([
      origin === "imported" && this.#importedLine,
      daily && this.#daily.element,
      verdict && this.#challenge.element,
    ]);
    const strip = byId("occasion");
    // Putting the same lines back would take the focus off their buttons.
    const isSame = lines.length === strip.children.length && lines.every((line, at) => line === strip.children[at]);
    if (!isSame) strip.replaceChildren(...lines);

    setText(this.#imported.words, t("imported.about"));
    setText(this.#imported.watch, t("imported.watch"));
    if (daily) {
      const { goals } = this.#app.saves.day(daily.date);
      const hasFailed = !progress && this.failedDate === daily.date;
      setText(this.#daily.name, nameDaily(daily));
      setText(this.#daily.unseen, describeGoals(goals));
      setText(this.#retry, t("daily.par.retry"));
      setAttribute(this.#daily.element, "data-par", progress?.par ?? false);
      this.#daily.track.setGoals(goals);
      this.#daily.note.hidden = hasFailed;
      this.#retry.hidden = !hasFailed;
    }
    if (verdict) {
      const asked = beat === null ? "none" : unitOf(this.#app.session.state.rules);
      setAttribute(this.#challenge.element, "data-value", beat ?? "none");
      setText(this.#challenge.name, t(`challenge.${asked}`, { count: beat ?? 0, beat: number(beat ?? 0) }));
    }
  }

  /** @param {Standing} standing */
  draw(standing) {
    const { saved, progress, isRace } = standing;
    const { beat, verdict } = saved;
    const reached = isRace ? this.#app.session.state.view.moves : (saved.figure ?? 0);
    if (saved.daily) {
      this.#daily.track.draw(reached, progress?.par ?? Infinity, progress?.medal);
      setText(this.#daily.note, medalNote(standing));
    }
    if (verdict) {
      this.#challenge.track.draw(reached, Math.max(1, beat ?? 0));
      setAttribute(this.#challenge.element, "data-verdict", verdict);
      setText(this.#challenge.note, isRace ? raceNote(standing, reached) : leadNote(reached - (beat ?? 0)));
    }
  }
}
