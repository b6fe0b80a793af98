// What a challenge or somebody's game makes of the result: its verdicts, and the next step.

import { MOST_STARS } from "../../board/level-words.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { verdictWords } from "./verdict.js";

/** @import { App } from "../../app.js" */
/** @import { Result } from "../../screen/result.js" */

/**
 * @typedef {object} Verdict
 * @property {string} verdict
 * @property {string[]} words Those of `verdictWords`.
 * @property {[label: string, dialog: string, options: object][]} links
 */

const REPLY = { id: "share-result", label: "challenge.reply", open: "share" };

/** @param {{ verdicts: Verdict[], open: App["open"] }} section The latest friend's is in view, and the others fold away. */
function buildVerdicts({ verdicts, open }) {
  const [latest, ...others] = verdicts.map(({ verdict, words: [headline, own, name, theirs], links }, at) =>
    h(
      "div",
      { class: "outcome", "data-verdict": verdict },
      h(
        "p",
        { id: !at && "challenge-verdict", "data-verdict": verdict },
        h("strong", {}, headline),
        " ",
        h("span", {}, h("span", {}, own), " · ", h("span", {}, h("bdi", {}, name), theirs)),
      ),
      ...links.map(([label, ...dialog]) => h("button", { class: "link", click: () => open(...dialog) }, t(label))),
    ),
  );
  const summary = h("summary", {}, t("challenge.others.all", { count: others.length }));
  return h("div", { class: "verdicts" }, latest, others.length > 0 && h("details", {}, summary, ...others));
}

/** @type {(result: Result, state: import("../../session.js").State, open: App["open"]) => Result} */
export function withBriefing(result, { view, rules, status: { saved, level } }, open) {
  if (saved?.origin === "imported" && result.next !== "keep-going") result = { ...result, next: "review" };
  // A puzzle that is not won yet is taken back and tried again, and its friend's moves stay hidden.
  const isPuzzle = rules.spawn === "off";
  if (!saved?.challenges.length || (isPuzzle && level && !view.won)) return result;

  const own = { figure: saved.figure, beaten: view.beaten, assisted: saved.assisted };
  /** @type {Verdict[]} */
  const verdicts = saved.challenges.map((challenge, index) => {
    const { mayWatch } = challenge;
    const links = [
      mayWatch && [
        isPuzzle && level && level.stars < MOST_STARS ? "challenge.watch.hint" : "challenge.watch.theirs",
        "rival",
        { index },
      ],
      index ? ["challenge.reply", "share", { answering: index }] : mayWatch && ["challenge.watch.own", "rival", {}],
    ];
    const words = verdictWords(own, challenge, rules);
    return { verdict: challenge.verdict, words, links: /** @type {Verdict["links"]} */ (links.filter(Boolean)) };
  });
  // These would crowd a small screen. The map is one step back, and the corner is in Settings.
  const actions = result.actions
    .filter(({ id }) => id !== "open-map" && id !== "offer-corner")
    .map((action) => (action.id === REPLY.id ? REPLY : action));
  if (!actions.includes(REPLY)) actions.splice(1, 0, REPLY);
  const section = { build: buildVerdicts, verdicts, open, spoken: verdicts[0].words };
  // A win that can go on has its own next step.
  const isReplyNext = result.next !== "keep-going" && (view.status === "won" || verdicts[0].verdict === "won");
  return {
    ...result,
    sections: [...result.sections, section],
    form: "extended",
    actions,
    next: isReplyNext || !actions.some(({ id }) => id === result.next) ? REPLY.id : result.next,
  };
}
