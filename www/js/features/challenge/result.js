// What a challenge or somebody's game makes of the result: its verdicts, and the next step.

import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { verdictWords } from "./verdict.js";

/** @import { ChallengeView } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Result } from "../../screen/result.js" */
/** @import { Standing } from "./briefing.js" */

/**
 * With several friends, each has a reply of their own.
 * @param {{ challenge: ChallengeView, isLatest: boolean, open?: App["open"], spoken: string[] }} section
 */
const buildVerdict = ({ challenge, isLatest, open, spoken: [headline, detail] }) =>
  h(
    "p",
    { id: isLatest && "challenge-verdict", class: "outcome verdict", "data-verdict": challenge.verdict },
    h("strong", {}, headline),
    h("span", {}, detail),
    open && h("button", { class: "link", click: () => open("share", { challenge }) }, t("challenge.reply")),
  );

/** @type {(result: Result, standing: Standing, open?: App["open"]) => Result} */
export function withBriefing(result, { saved, rules }, open) {
  const { challenges, origin } = saved;
  const verdicts = challenges.map((challenge, at) => ({
    build: buildVerdict,
    challenge,
    isLatest: !at,
    open: challenges.length > 1 ? open : undefined,
    spoken: verdictWords(saved, challenge, rules),
  }));
  const next = origin === "imported" ? "review" : challenges[0]?.verdict === "won" && "share-result";
  return {
    ...result,
    sections: [...result.sections, ...verdicts],
    form: challenges.length ? "extended" : result.form,
    actions: result.actions.map((action) =>
      challenges.length === 1 && action.id === "share-result" ? { ...action, label: "challenge.reply" } : action,
    ),
    // A win that can go on has its own next step.
    next: (result.next !== "keep-going" && next) || result.next,
  };
}
