// A puzzle's tries as a row of signs, which differ in shape and give nothing away. The page, the text and the picture share them.

import { t } from "../i18n.js";
import { h, svg } from "./dom.js";

/** @import { Ending, Medal } from "../../play.js" */

/** @type {Record<Ending, { sign: string, colour: string, path: string }>} Each path lies in a square of side 100. */
export const SIGNS = {
  "given-up": {
    sign: "❌",
    colour: "#8c8c80",
    path: "M24 10l26 26 26-26 14 14-26 26 26 26-14 14-26-26-26 26-14-14 26-26-26-26z",
  },
  won: { sign: "🔷", colour: "#4f8fd0", path: "M50 4l46 46-46 46L4 50z" },
  par: { sign: "⭐", colour: "#d9a012", path: "M50 2l15 32 35 4-26 24 7 35-31-18-31 18 7-35L0 38l35-4z" },
};

/** @type {Record<Medal, string>} */
export const MEDAL_SIGNS = { bronze: "🥉", silver: "🥈", gold: "🥇" };

const MOST_SHOWN = 10;

/**
 * The tries up to the first in par, after which nothing is at stake. A long row loses its start.
 * @param {Ending[]} ended
 */
export function rowOfTries(ended) {
  const told = ended.slice(0, ended.indexOf("par") + 1 || undefined);
  return { endings: told.slice(-MOST_SHOWN), earlier: Math.max(0, told.length - MOST_SHOWN) };
}

/** @param {Ending[]} ended */
export function triesText(ended) {
  const { endings, earlier } = rowOfTries(ended);
  return [earlier ? `${earlier}+` : "", ...endings.map((ending) => SIGNS[ending].sign)].join("");
}

/** @param {Ending[]} ended */
export function triesPicture(ended) {
  const { endings, earlier } = rowOfTries(ended);
  const signs = endings.map((ending) =>
    svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: SIGNS[ending].path, fill: SIGNS[ending].colour })),
  );
  const label = endings.map((ending) => t(`ending.${ending}`)).join(t("list"));
  return (
    signs.length > 0 &&
    h("span", { class: "tries", role: "img", "aria-label": label }, earlier > 0 && `${earlier}+`, ...signs)
  );
}
