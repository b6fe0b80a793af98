// The strip above the board: what a challenge asks, or that the game is somebody else's.

import { t } from "../../i18n.js";
import { byId, h, present, setAttribute, setText, whileBusy } from "../../ui/dom.js";
import { number, unitOf } from "../../ui/words.js";
import { isRace } from "./verdict.js";

/** @import { ChallengeView, RulesView } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Standing } from "./briefing.js" */

/** @param {number} lead */
const leadNote = (lead) =>
  t(`challenge.${lead > 0 ? "ahead" : lead < 0 ? "behind" : "level"}`, { gap: number(Math.abs(lead)) });

/**
 * What a win could still do for a race.
 * @param {ChallengeView} challenge
 * @param {number} moves
 * @param {RulesView} rules A puzzle may have no faster win, so there it counts toward a tie.
 */
function raceNote({ beat, verdict }, moves, rules) {
  if (verdict !== "behind") return t(`verdict.${verdict}`);
  if (beat === null) return t("challenge.any-win");
  const left = beat - 1 - moves;
  if (rules.spawn === "off" && left > 0) return t("challenge.to-tie", { count: left + 1 });
  return t(left > 0 ? "challenge.left" : left === 0 ? "challenge.tie-now" : "challenge.too-late", { count: left });
}

/**
 * @param {ChallengeView} challenge
 * @param {RulesView} rules
 */
function friendWords({ beat, assisted }, rules) {
  const words = t(`challenge.${beat === null ? "none" : unitOf(rules)}`, { count: beat ?? 0, beat: number(beat ?? 0) });
  return assisted ? t("challenge.assisted", { words }) : words;
}

/** A friend's figure, a bar that fills toward it, and how far there is to go. */
function challengeLine() {
  const [name, fill, note] = [h("strong"), h("i"), h("span", { class: "note" })];
  const track = h("span", { class: "track", "aria-hidden": "true" }, fill);
  return { name, fill, note, element: h("p", { class: "challenge" }, name, track, note) };
}

export class Strip {
  /** @type {ReturnType<typeof challengeLine>[]} */
  #challenges = [];
  #imported = { words: h("span"), watch: h("button", { id: "watch", class: "primary" }) };
  #importedLine = h("p", { id: "imported" }, this.#imported.words, this.#imported.watch);

  /** @param {App} app */
  constructor(app) {
    const { watch } = this.#imported;
    const analyse = () => app.open("analysis", { id: app.session.state.status.saved?.id, watch: true });
    watch.addEventListener("click", () => whileBusy(watch, analyse));
  }

  /** @param {Standing} standing Draws it all. */
  prepare(standing) {
    const { saved, rules } = standing;
    const { challenges, origin } = saved;
    const friends = challenges.map((challenge, at) => {
      const { element, name } = (this.#challenges[at] ??= challengeLine());
      setAttribute(element, "id", !at && "challenge");
      setAttribute(element, "data-value", challenge.beat ?? "none");
      setAttribute(element, "data-assisted", challenge.assisted);
      setText(name, friendWords(challenge, rules));
      return element;
    });
    const lines = present([origin === "imported" && this.#importedLine, ...friends]);
    const strip = byId("briefing");
    // Putting the same lines back would take the focus off their buttons.
    const isSame = lines.length === strip.children.length && lines.every((line, at) => line === strip.children[at]);
    if (!isSame) strip.replaceChildren(...lines);

    setText(this.#imported.words, t("imported.about"));
    setText(this.#imported.watch, t("imported.watch"));
    this.draw(standing);
  }

  /** @param {Standing} standing Draws what a move changes. */
  draw({ saved, view, rules }) {
    const reached = isRace(rules) ? view.moves : (saved.figure ?? 0);
    saved.challenges.forEach((challenge, at) => {
      const { element, fill, note } = this.#challenges[at];
      const beat = challenge.beat ?? 0;
      fill.style.transform = `scaleX(${Math.min(1, reached / Math.max(1, beat))})`;
      setAttribute(element, "data-verdict", challenge.verdict);
      setText(note, isRace(rules) ? raceNote(challenge, reached, rules) : leadNote(reached - beat));
    });
  }
}
