// The page's words, from `lang/CODE.txt`. The build splits each file: a first part, and a later one.

import { fetchAsset } from "./assets.js";
import { meta, root } from "./dom.js";
import { prefs } from "./prefs.js";

/** Each language's code and its own name. */
export const languages = meta("languages").content.split(",").map((pair) => pair.split("="));

/** @type {Record<string, string>} */
let strings = {};
/** @type {Promise<void> | undefined} */
let laterPart;

/** @param {string} name */
async function fetchStrings(name) {
  const lines = (await (await fetchAsset(`lang/${name}.txt`)).text()).split("\n");
  return Object.fromEntries(lines.map((line) => line.split(/ = (.*)/)));
}

function chooseLanguage() {
  const codes = languages.map(([code]) => code);
  const stem = (/** @type {string} */ code) => code.split("-")[0];
  for (const wanted of [`${prefs.language}`, ...navigator.languages]) {
    const code = codes.find((code) => code === wanted) ?? codes.find((code) => stem(code) === stem(wanted));
    if (code) return code;
  }
  return "en";
}

/** Loads the language that the player or the browser prefers, and relabels the page. */
export async function loadLanguage() {
  const code = chooseLanguage();
  const parts = await Promise.all([fetchStrings(code), laterPart && fetchStrings(`${code}.later`)]);
  if (code !== chooseLanguage()) return;
  strings = Object.assign({}, ...parts);
  root.lang = code;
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
  return (laterPart ??= fetchStrings(`${root.lang}.later`).then(
    (later) => void Object.assign(strings, later),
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
