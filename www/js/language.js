// The languages that the game speaks, and how their strings are read. The page and `<flag-2048>` share this.

/** @import { Fault } from "../play.js" */
/** @import { Translate } from "./board/words.js" */

/** Each language's code, and its name in its own words. */
export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };

/**
 * The first of the player's languages that we have. `zh-TW` finds `zh-CN`.
 * @param {string} preferred
 */
export function chooseLanguage(preferred) {
  const codes = Object.keys(LANGUAGES);
  const stem = (/** @type {string} */ code) => code.split("-")[0];
  for (const wanted of [`${preferred}`, ...navigator.languages]) {
    const found = codes.find((code) => code === wanted) ?? codes.find((code) => stem(code) === stem(wanted));
    if (found) return found;
  }
  return "en";
}

/**
 * A `count` among a string's values picks among `KEY.one`, `KEY.other` and whatever other plural forms the language has.
 * @param {string} code
 * @param {Record<string, string>} strings
 * @returns {Translate}
 */
export function translator(code, strings) {
  const plurals = new Intl.PluralRules(code);
  return (key, values) => {
    const form = values?.count === undefined ? "other" : plurals.select(Number(values.count));
    const text = strings[key] ?? strings[`${key}.${form}`] ?? strings[`${key}.other`] ?? "";
    return values ? text.replace(/{(\w+)}/g, (_, name) => `${values[name]}`) : text;
  };
}

/**
 * An error from Rust, or one of the page's own in the same shape, in words.
 * One that `isInField` calls the field by its name, and not by its key in the option text.
 * @param {Translate} t
 * @param {unknown} error
 */
export function explainIn(t, error) {
  const { kind, details = {}, message, isInField } = /** @type {Partial<Fault & { isInField: boolean }>} */ (error);
  const takes = t(`takes.${details.key}`, details) || details.takes;
  const ofField = isInField && t(`field.${kind}`, { ...details, takes, field: t(`field.${details.key}`) });
  return ofField || t(`error.${kind}`, { ...details, takes }) || (!kind && message) || "";
}
