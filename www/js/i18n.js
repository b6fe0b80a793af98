// The page's words. A language is two files: `locales/CODE.json` for the main screen, and `locales/more/CODE.json`
// for all that loads later. English fills any gap in them.

import { fetchAsset } from "./assets.js";
import { chooseLanguage, explainIn, translator } from "./language.js";
import { prefs } from "./prefs.js";
import { setText } from "./ui/dom.js";

const [FIRST, MORE] = ["locales", "locales/more"];

/** The code of the language in use. `<html lang>` is no guide: a browser that translates the page changes it. */
export let language = "en";
/** @type {Record<string, string>} */
let strings = {};
let translate = translator(language, strings);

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
  translate = translator(code, strings);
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
  Object.assign(strings, { ...english, ...strings });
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

/** @type {import("./board/words.js").Translate} In the player's language. */
export const t = (key, values) => translate(key, values);

/** @param {unknown} error */
export const explain = (error) => explainIn(t, error);
