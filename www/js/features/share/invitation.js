// What a friend is sent of a level: the player's best there, and the link.

import { level_link } from "../../../flag2048.js";
import { t } from "../../i18n.js";
import { MOST_STARS, titleLevel } from "../../ui/level-name.js";

/**
 * @param {import("../../../play.js").Saves} saves
 * @param {string} id
 */
export function invitationTo(saves, id) {
  const [{ level, fewest }] = saves.campaign("").stops.filter(({ level }) => level.id === id);
  const hasBest = level.kind !== "lesson" && fewest !== null;
  const stars = level.kind !== "lesson" && level.stars && "★".repeat(level.stars).padEnd(MOST_STARS, "☆");
  const lines = [
    `${t("title")} · ${t("campaign")} ${titleLevel(level)}`,
    [stars, hasBest && t("campaign.won", { count: fewest })].filter(Boolean).join(" "),
    t(hasBest ? "campaign.invite.best" : "campaign.invite"),
  ];
  return { text: lines.filter(Boolean).join("\n"), fragment: level_link(id) };
}
