// The page's words. The build gathers what every language needs at once in `lang/first.txt`, and
// leaves the rest in `lang/CODE.txt`.

import { fetchAsset } from "./assets.js";
import { root } from "./dom.js";
import { prefs } from "./prefs.js";

/**
 * Each language's first strings, with its `code` and its name as `language`.
 * @type {Record<string, string>[]}
 */
export let languages = [];
/** @type {Record<string, string>} */
let strings = {};
/** @type {Promise<void> | undefined} */
let laterPart;

/**
 * @param {string} name
 * @returns {Promise<Record<string, string>[]>} The strings of each block of the file.
 */
async function fetchStrings(name) {
  const blocks = (await (await fetchAsset(`lang/${name}.txt`)).text()).split("\n\n");
  return blocks.map((block) => Object.fromEntries(block.split("\n").map((line) => line.split(/ = (.*)/))));
}

function chooseLanguage() {
  const stem = (/** @type {string} */ code) => code.split("-")[0];
  for (const wanted of [`${prefs.language}`, ...navigator.languages, "en"]) {
    const found = languages.find(({ code }) => code === wanted) ?? languages.find(({ code }) => stem(code) === stem(wanted));
    if (found) return found;
  }
  return languages[0];
}

/** Loads the language that the player or the browser prefers, and relabels the page. */
export async function loadLanguage() {
  if (!languages.length) languages = await fetchStrings("first");
  const first = chooseLanguage();
  const later = laterPart ? await fetchStrings(first.code) : [];
  if (first !== chooseLanguage()) return;
  strings = { ...first, ...later[0] };
  root.lang = first.code;
  document.title = t("title");
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = t(element.getAttribute("data-t") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(element.getAttribute("data-label") ?? ""));
  }
  dispatchEvent(new Event("restyle"));
}

export function loadLaterStrings() {
  return (laterPart ??= fetchStrings(root.lang).then(
    ([later]) => void Object.assign(strings, later),
    (error) => {
      laterPart = undefined;
      throw error;
    },
  ));
}

/**
 * A string with its `{names}` filled in, or "" if there is none. With a `count` of 1, `KEY.one` is
 * used where the language has it.
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values) {
  const text = (values?.count === 1 && strings[`${key}.one`]) || strings[key] || "";
  return values ? text.replace(/{(\w+)}/g, (_, name) => `${values[name]}`) : text;
}

/**
 * An error in the player's language. Rust's own sentence is the English one.
 * @param {unknown} error
 */
export function explain(error) {
  const { kind, details = {}, message } = /** @type {Fault} */ (error);
  const takes = t(`takes.${details.key}`) || details.takes;
  return t(`error.${kind}`, { ...details, takes }) || message || "";
}
