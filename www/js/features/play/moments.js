// The moments that get a ribbon: a promotion, a flag's landing, and the escort's leaving.

import { rankName } from "../../board/ranks.js";
import { t } from "../../i18n.js";
import { hideRibbon, showRibbon } from "../../ui/announce.js";

/** @param {import("../../app.js").App} app */
export function showMoments({ session }) {
  session.listen(({ cause, previous }) => {
    const { view, status, rescue } = session.state;
    if (cause === "load" || cause === "undo" || status.held === "over") return hideRibbon();
    if (cause !== "move") return;
    const isPromoted = view.gained && view.topTile > previous.topTile && rescue?.direction !== null;
    const promotion = isPromoted ? t("promoted", { rank: rankName(view.topTile) }) : "";
    if (previous.escorted && !view.escorted)
      showRibbon([promotion, t("escort-left")].filter(Boolean).join(" · "), "flag", 3500);
    else if (view.spawn?.flag) showRibbon(t("flag-landed", { count: view.flags.length }), "flag");
    else if (promotion) showRibbon(promotion);
  });
}
