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
  if (next) return t(`daily.to.${next.medal}`, { count: next.moves - saved.figure });
  return t(saved.figure > par ? "daily.past-par" : "daily.on-par", { count: saved.figure - par });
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
  prepare({ saved: { daily, beat, origin }, progress }) {
    const lines = present([
      origin === "imported" && this.#importedLine,
      daily && this.#daily.element,
      beat !== null && this.#challenge.element,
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
    if (beat !== null) {
      const unit = unitOf(this.#app.session.state.rules);
      setAttribute(this.#challenge.element, "data-value", beat);
      setText(this.#challenge.name, t(`challenge.${unit}`, { count: beat, beat: number(beat) }));
    }
  }

  /** @param {Standing} standing */
  draw(standing) {
    const { saved, progress } = standing;
    const { figure, beat, verdict } = saved;
    if (saved.daily) {
      this.#daily.track.draw(figure, progress?.par ?? Infinity, progress?.medal);
      setText(this.#daily.note, medalNote(standing));
    }
    if (beat !== null) {
      const gap = number(Math.abs(figure - beat));
      const side = figure > beat ? "ahead" : figure < beat ? "behind" : "level";
      this.#challenge.track.draw(figure, Math.max(1, beat));
      setAttribute(this.#challenge.element, "data-verdict", verdict ?? false);
      setText(this.#challenge.note, t(`challenge.${side}`, { gap }));
    }
  }
}
