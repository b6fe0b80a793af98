// The choice of how fast Auto plays. The menu has it before Auto starts, and the line while it runs.

import { t } from "../i18n.js";
import { prefs, remember } from "../prefs.js";
import { menu } from "./controls.js";

/** @type {Record<string, number>} Milliseconds a move. */
export const PACES = { slow: 800, steady: 260, quick: 70, "flat-out": 0 };

/** @param {() => void} [onChoice] */
export function paceMenu(onChoice) {
  /** @type {[string, string][]} */
  const options = Object.keys(PACES).map((value) => [value, t(`pace.${value}`)]);
  const select = menu(options, prefs.pace, (value) => {
    remember("pace", value);
    onChoice?.();
  });
  select.setAttribute("aria-label", t("pace"));
  return select;
}
