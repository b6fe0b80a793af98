// The page's words. A language is two files. The build puts `locales/CODE.json`, for the main screen, into the page,
// and `locales/more/CODE.json` is fetched for all that loads later.

import { fetchAsset } from "./assets.js";
import { chooseLanguage, explainIn, translator } from "./language.js";
import { prefs } from "./prefs.js";
import { setText } from "./ui/dom.js";

/** The code of the language in use. `<html lang>` is no guide: a browser that translates the page changes it. */
export let language = "en";
/** @type {Record<string, string>} */
let strings = {};
let translate = translator(language, strings);

/** @param {string} code */
const fetchMore = async (code) => (await fetchAsset(`locales/more/${code}.json`)).json();

/** Relabels the page in a language, by default the player's. */
export function useLanguage(code = chooseLanguage(prefs.language), more = {}) {
  const first = document.querySelector(`meta[name="words:${code}"]`)?.getAttribute("content");
  strings = { ...JSON.parse(first ?? "{}"), ...more };
  translate = translator(code, strings);
  document.documentElement.lang = language = code;
  relabel();
}

/** Changes to a language with all of its words. If those can't be had, the page keeps the one that it has. */
export async function loadLanguage(preferred = prefs.language) {
  const code = chooseLanguage(preferred);
  useLanguage(code, await fetchMore(code));
}

/** @type {Promise<void> | undefined} */
let moreWords;

/** Loads the words that the page did not come with. A notice that has had to wait for its words gets them then. */
export function loadMoreWords() {
  const code = language;
  moreWords ??= fetchMore(code).then((more) => {
    if (language === code) Object.assign(strings, more);
    dispatchEvent(new Event("more-words"));
  });
  moreWords.catch(() => (moreWords = undefined));
  return moreWords;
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

/** @type {import("./board/words.js").Translate} In the player's language. */
export const t = (key, values) => translate(key, values);

/** @param {unknown} error */
export const explain = (error) => explainIn(t, error);
