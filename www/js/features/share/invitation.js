// What a friend is sent of a level: how the player did, and the link. None of it gives the answer away.

import { level_link } from "../../../flag2048.js";
import { Game } from "../../../play.js";
import { fetchText } from "../../assets.js";
import { starsText } from "../../board/level-words.js";
import { t } from "../../i18n.js";
import { nameLevel, titleLevel } from "../../ui/level-name.js";
import { MEDAL_SIGNS, rowOfTries, SIGNS, triesText } from "../../ui/tries.js";
import { sentences } from "../../ui/words.js";
import { claim } from "./words.js";

/** @import { Ending, LevelView, Medal } from "../../../play.js" */
/** @import { Subject } from "./subject.js" */

/** @type {(id: string, attempt?: Subject) => string[] | Subject["fragments"]} */
const fragmentsOf = (id, attempt) => attempt?.fragments ?? [level_link(id)];

/**
 * For the level of the campaign that is on the board.
 * @param {import("../../app.js").App} app
 * @param {Subject} [attempt] The one that has just ended, which the friend is to race. With none, the best is told.
 */
export function invitationTo({ saves, session }, attempt) {
  const now = /** @type {LevelView} */ (session.state.status.level);
  const [{ level, fewest }] = saves.campaign("").stops.filter(({ level }) => level.id === now.id);
  const [earned, count] = attempt ? [now.stars, attempt.figure] : [level.stars, fewest];
  const isWon = level.kind !== "lesson" && count !== null;
  const stars = level.kind !== "lesson" && earned && starsText(earned);
  const lines = [
    `${t("title")} · ${t("campaign")} ${titleLevel(level)}`,
    [stars, attempt ? claim(attempt) : isWon && t("campaign.won", { count })].filter(Boolean).join(" "),
    t(attempt?.challenge ? "share.invite.rematch" : isWon ? "campaign.invite.best" : "campaign.invite"),
  ];
  return { text: lines.filter(Boolean).join("\n"), fragments: fragmentsOf(level.id, attempt) };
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
 * @param {{ ended: Ending[], medal: Medal | null, isCapped: boolean }} tries
 * @param {Subject} [attempt] The win on the board, which the friend is to race.
 */
export async function postOf(id, { ended, medal: won, isCapped }, attempt) {
  const { level, cells } = await readStart(id);
  const [par, { endings, earlier }] = [level.limits?.[1] ?? 0, rowOfTries(ended)];
  const medal = level.chapter === "daily" ? won : null;
  // Any win is bronze, so only a win in par claims that there was no hint.
  const note = isCapped && ended.includes("par") ? t("share.with-hint") : "";
  const outcome = [medal && `${MEDAL_SIGNS[medal]} ${t(`medal.${medal}`)}`, triesText(ended), note];
  const lines = [
    `${t("title")} · ${nameLevel(level)} · ${t("par")} ${par}`,
    outcome.filter(Boolean).join(" "),
    attempt?.challenge ? sentences(claim(attempt), t("share.invite.rematch")) : t("share.invite.par", { par }),
  ];
  /** @type {import("./card.js").Card} */
  const card = {
    name: nameLevel(level),
    figure: `${par}`,
    unit: t("card.par", { count: par }),
    note: "",
    emblem: medal ?? cells.flat().find((cell) => cell?.kind === "enemy-flag") ?? "bronze",
    cells,
    isBattle: true,
    honours: [
      ...(medal ? [[t("card.medal"), t(`medal.${medal}`)]] : []),
      ...(ended.length ? [[`${t("card.tries")} ${note}`.trim(), `${endings.length + earlier}`]] : []),
    ],
    marks: [...(earlier ? ["…"] : []), ...endings.map((ending) => SIGNS[ending])],
    ask: t("card.ask.take"),
    scan: t("card.scan.play"),
  };
  const key = [...new Set(endings)].map((ending) => `${SIGNS[ending].sign}\u00a0${t(`ending.${ending}`)}`).join(" · ");
  return { text: lines.filter(Boolean).join("\n"), key, fragments: fragmentsOf(id, attempt), card };
}
