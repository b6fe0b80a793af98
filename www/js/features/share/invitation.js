// What a friend is sent of a level: how the player did, and the link. None of it gives the answer away.

import { level_link } from "../../../flag2048.js";
import { Game } from "../../../play.js";
import { fetchText } from "../../assets.js";
import { t } from "../../i18n.js";
import { MOST_STARS, nameLevel, titleLevel } from "../../ui/level-name.js";
import { MEDAL_SIGNS, rowOfTries, SIGNS, triesText } from "../../ui/tries.js";

/** @import { Ending, LevelView, Medal, Saves } from "../../../play.js" */

/** @type {(saves: Saves, id: string) => { text: string, fragment: string }} For one of the campaign. */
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

/** @param {string} id A daily's or a drill's. */
async function readStart(id) {
  const path = Game.file_needed(`level=${id}`);
  const game = Game.open(`level=${id}`, path ? await fetchText(path) : "");
  const start = { level: /** @type {LevelView} */ (game.status().level), cells: game.view().cells };
  game.free();
  return start;
}

/**
 * For a daily or a drill. Its picture has the board as it starts.
 * @param {string} id
 * @param {{ ended: Ending[], medal: Medal | null, isHelped: boolean }} tries
 */
export async function postOf(id, { ended, medal: won, isHelped }) {
  const { level, cells } = await readStart(id);
  const [par, { endings, earlier }] = [level.limits?.[1] ?? 0, rowOfTries(ended)];
  const medal = level.chapter === "daily" ? won : null;
  const note = isHelped && won !== "gold" && won !== "silver" ? t("share.with-hint") : "";
  const outcome = [medal && `${MEDAL_SIGNS[medal]} ${t(`medal.${medal}`)}`, triesText(ended), note];
  const lines = [
    `${t("title")} · ${nameLevel(level)} · ${t("share.par", { par })}`,
    outcome.filter(Boolean).join(" "),
    t("share.invite.par", { par }),
  ];
  /** @type {import("./card.js").Card} */
  const card = {
    name: nameLevel(level),
    figure: `${par}`,
    unit: t("card.par", { count: par }),
    note,
    emblem: medal ?? cells.flat().find((cell) => cell?.kind === "enemy-flag") ?? "bronze",
    cells,
    isBattle: true,
    honours: [
      ...(medal ? [[t("card.medal"), t(`medal.${medal}`)]] : []),
      [t("card.tries"), `${endings.length + earlier}`],
    ],
    marks: [...(earlier ? [`${earlier}+`] : []), ...endings.map((ending) => SIGNS[ending])],
    ask: t("card.ask.take"),
    scan: t("card.scan.play"),
  };
  const key = [...new Set(endings)].map((ending) => `${SIGNS[ending].sign}\u00a0${t(`ending.${ending}`)}`).join(" · ");
  return { text: lines.filter(Boolean).join("\n"), key, fragment: level_link(id), card };
}
