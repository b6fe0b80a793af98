// The page's words. A language is two files: `locales/CODE.json` for the main screen, and `locales/more/CODE.json`
// for all that loads later. English fills any gap in them.

import { fetchAsset } from "./assets.js";
import { prefs } from "./prefs.js";
import { setText } from "./ui/dom.js";

/** @import { Fault } from "../flag2048.js" */
/** @typedef {Record<string, string | number>} Values */

/** Each language's code, and its name in its own words. */
export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };

const [FIRST, MORE] = ["locales", "locales/more"];

/** The code of the language in use. `<html lang>` is no guide: a browser that translates the page changes it. */
export let language = "en";
/** @type {Record<string, string>} */
let strings = {};
let plurals = new Intl.PluralRules("en");

/**
 * The first of the player's languages that we have. `zh-TW` finds `zh-CN`.
 * @param {string} preferred
 */
function chooseLanguage(preferred) {
  const codes = Object.keys(LANGUAGES);
  const stem = (/** @type {string} */ code) => code.split("-")[0];
  for (const wanted of [`${preferred}`, ...navigator.languages]) {
    const found = codes.find((code) => code === wanted) ?? codes.find((code) => stem(code) === stem(wanted));
    if (found) return found;
  }
  return "en";
}

/**
 * @param {string} code
 * @param {string[]} folders
 * @returns {Promise<Record<string, string>>}
 */
async function fetchStrings(code, folders) {
  const files = folders.map(async (folder) => (await fetchAsset(`${folder}/${code}.json`)).json());
  return Object.assign({}, ...(await Promise.all(files)));
}

/** Loads a language and relabels the page. If that fails, the page keeps the one that it has. */
export async function loadLanguage(preferred = prefs.language, folders = [FIRST, MORE]) {
  const code = chooseLanguage(preferred);
  strings = await fetchStrings(code, folders);
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = language = code;
  relabel();
}

export const loadFirstWords = () => loadLanguage(prefs.language, [FIRST]);

/** @type {Promise<void> | undefined} */
let moreWords;

/** Loads what `loadFirstWords` left out. A notice that has had to wait for its words gets them then. */
export function loadMoreWords() {
  const code = language;
  moreWords ??= fetchStrings(code, [MORE]).then((more) => {
    if (language === code) Object.assign(strings, more);
    dispatchEvent(new Event("more-words"));
  });
  moreWords.catch(() => (moreWords = undefined));
  return moreWords;
}

/** Fills the gaps of an unfinished translation. The first tile does not wait for this. */
export async function fallBackToEnglish() {
  if (language === "en") return;
  const english = await fetchStrings("en", [FIRST, MORE]);
  strings = { ...english, ...strings };
  relabel();
}

function relabel() {
  document.title = t("title");
  for (const element of document.querySelectorAll("[data-t]")) {
    setText(element, t(element.getAttribute("data-t") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(element.getAttribute("data-label") ?? ""));
  }
}

/**
 * A string with its `{names}` filled in, or "" if there is none. A `count` picks among `KEY.one`,
 * `KEY.other` and whatever other plural forms the language has.
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values) {
  const form = values?.count === undefined ? "other" : plurals.select(Number(values.count));
  const text = strings[key] ?? strings[`${key}.${form}`] ?? strings[`${key}.other`] ?? "";
  return values ? text.replace(/{(\w+)}/g, (_, name) => `${values[name]}`) : text;
}

/**
 * An error from Rust, or one of the page's own in the same shape, in the player's language.
 * One that `isInField` calls the field by its name, and not by its key in the option text.
 * @param {unknown} error
 */
export function explain(error) {
  const { kind, details = {}, message, isInField } = /** @type {Partial<Fault & { isInField: boolean }>} */ (error);
  const takes = t(`takes.${details.key}`) || details.takes;
  const ofField = isInField && t(`field.${kind}`, { ...details, takes, field: t(`field.${details.key}`) });
  return ofField || t(`error.${kind}`, { ...details, takes }) || message || "";
}
