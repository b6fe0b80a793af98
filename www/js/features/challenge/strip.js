// The strip above the board: what a challenge asks, or that the game is somebody else's.

import { t } from "../../i18n.js";
import { prefs, remember } from "../../prefs.js";
import { byId, h, icon, present, setAttribute, setText, whileBusy } from "../../ui/dom.js";
import { number, unitOf } from "../../ui/words.js";
import { hasRival } from "./shown.js";
import { headline, nameFriend, resultWords } from "./verdict.js";

/** @import { ChallengeView } from "../../../flag2048.js" */
/** @import { State } from "../../session.js" */

const EYE = "M2 12q10-13 20 0-10 13-20 0zm10-2.5a2.5 2.5 0 1 0 .01 0z";

/** @type {(challenge: ChallengeView, state: State) => string} How far there is to go, until the race is decided. */
function noteOf(challenge, { view, rules, status }) {
  const { friend, verdict } = challenge;
  if (unitOf(rules) !== "win") {
    const lead = (status.saved?.figure ?? 0) - (friend.figure ?? 0);
    return t(`challenge.${lead > 0 ? "ahead" : lead < 0 ? "behind" : "level"}`, { gap: number(Math.abs(lead)) });
  }
  if (verdict !== "behind") return verdict === "lost" ? t("decided.lost") : headline(challenge);
  if (friend.figure === null) return t("challenge.any-win");
  const left = friend.figure - 1 - view.moves;
  // A puzzle may have no faster win, so there it counts toward a tie.
  if (rules.spawn === "off" && left > 0) return t("challenge.to-tie", { count: left + 1 });
  return t(left > 0 ? "challenge.left" : "challenge.tie-now", { count: left });
}

/** @type {(app: import("../../app.js").App, rival: HTMLElement) => void} */
export function followWithStrip({ session, open }, rival) {
  const [name, result, note] = [h("bdi"), h("span"), h("span")];
  /** @type {(id: string, dialog: string, options: () => object) => HTMLElement} */
  const opener = (id, dialog, options) => {
    /** @type {HTMLElement} */
    const button = h("button", { id, click: () => whileBusy(button, () => open(dialog, options())) });
    return button;
  };
  const watchRival = opener("watch-rival", "rival", () => ({ index: 0 }));
  const watchImport = opener("watch", "analysis", () => ({ id: session.state.status.saved?.id, watch: true }));
  const putAway = () => session.change(() => remember("rival", prefs.rival === "on" ? "off" : "on"));
  const toggle = h("button", { id: "show-rival", class: "round", click: putAway }, icon(EYE));
  const words = h("p", {}, h("strong", {}, name, result), h("span", { class: "note" }, note, watchRival));
  const [challenge, about] = [h("div", { id: "challenge" }, words, toggle), h("span")];
  const imported = h("div", { id: "imported" }, about, watchImport);
  [watchRival.className, watchImport.className] = ["link", "primary"];

  session.listen(({ cause }) => {
    const { rules, status } = session.state;
    const [latest, ...others] = status.saved?.challenges ?? [];
    if (cause === "load" || cause === "refresh") {
      const lines = present([status.saved?.origin === "imported" && imported, ...(latest ? [challenge, rival] : [])]);
      // Putting the same lines back would take the focus off their buttons.
      const { children } = byId("briefing");
      const isSame = lines.length === children.length && lines.every((line, at) => line === children[at]);
      if (!isSame) byId("briefing").replaceChildren(...lines);
      setText(about, t("imported.about"));
      setText(watchImport, t("imported.watch"));
    }
    if (!latest) return;
    const { friend, verdict } = latest;
    const isShown = hasRival(session.state);
    setAttribute(challenge, "data-value", friend.figure ?? "none");
    setAttribute(challenge, "data-assisted", friend.assisted);
    setAttribute(challenge, "data-verdict", verdict);
    setText(name, nameFriend(friend));
    setText(result, t("challenge.is", { result: resultWords({ ...friend, assisted: false }, rules) }));
    const more = others.length && t("challenge.others", { count: others.length });
    setText(
      note,
      [friend.assisted && t("share.assisted"), noteOf(latest, session.state), more].filter(Boolean).join(" · "),
    );
    const isOffered = isShown && verdict !== "behind" && !status.held;
    setText(watchRival, isOffered ? t("challenge.watch") : "");
    setAttribute(watchRival, "hidden", !isOffered);
    setAttribute(toggle, "hidden", !isShown);
    setAttribute(toggle, "aria-label", t("challenge.show"));
    setAttribute(toggle, "aria-pressed", `${prefs.rival === "on"}`);
  });
}
