// What a daily is called, wherever it is named.

import { t } from "../i18n.js";

/**
 * As "Daily No. 12". A `#` would be taken for the start of a pasted code.
 * @param {import("../../flag2048.js").DailyName} daily A link can name a date before the first, which has no number.
 * @param {import("../../flag2048.js").Mode} [mode] An earlier release's game is told by its mode.
 */
export function nameDaily({ number, date }, mode = "battle") {
  const name = number > 0 ? t("daily.name", { number }) : date;
  return mode === "battle" ? name : `${name} · ${t(`mode.${mode}`)}`;
}
