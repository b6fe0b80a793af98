// Every language file is whole, and holds nothing that the page does not use.

import { readdirSync, readFileSync } from "node:fs";
import { expect, inProject, test } from "./support/game.js";

const read = (path) => readFileSync(inProject(path), "utf8");
const PLURAL = /\.(zero|one|two|few|many|other)$/;
const CODES = readdirSync(inProject("www/locales")).map((file) => file.replace(".json", ""));
const stringsOf = (code) => JSON.parse(read(`www/locales/${code}.json`));
const KEYS = [...new Set(Object.keys(stringsOf("en")).map((key) => key.replace(PLURAL, "")))];

const scripts = readdirSync(inProject("www/js"), { recursive: true }).filter((file) => file.endsWith(".js"));
const SOURCE = [...scripts.map((file) => read(`www/js/${file}`)), read("www/index.html")].join("\n");
const RUST_ERRORS = [...read("src/error.rs").matchAll(/^ {4}[A-Z]\w+ "([\w-]+)" "(.*)"$/gm)];

const placeholders = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const captures = (pattern) => [...SOURCE.matchAll(pattern)].map((match) => match[1]);

for (const code of CODES) {
  test(`${code} has every string, with its placeholders and plural forms`, () => {
    const [english, strings] = [stringsOf("en"), stringsOf(code)];
    expect([...new Set(Object.keys(strings).map((key) => key.replace(PLURAL, "")))].sort()).toEqual([...KEYS].sort());
    for (const [key, text] of Object.entries(strings)) {
      const base = key.replace(PLURAL, "");
      // A form for one number may spell that number out.
      const isSpelt = (name) => name === "{count}" && /\.(zero|one|two)$/.test(key);
      const names = (words) => placeholders(words).filter((name) => !isSpelt(name));
      expect(names(text), key).toEqual(names(english[base] ?? english[`${base}.other`]));
      if (key !== base) expect(strings[`${base}.other`], key).toBeTruthy();
    }
    expect(read("www/js/i18n.js"), "it is in LANGUAGES").toMatch(new RegExp(`${code}"?: "`));
  });
}

test("every key that the page names exists, and every error of Rust's", () => {
  const named = [
    ...captures(/\b(?:t|openDialog|choices)\(\s*"([\w.-]+)"/g),
    ...captures(/data-(?:t|label)="([\w.-]+)"/g),
  ];
  const errors = [...RUST_ERRORS.map(([, kind]) => kind), ...captures(/\bkind: "([\w-]+)"/g)].map(
    (kind) => `error.${kind}`,
  );
  expect(RUST_ERRORS.length).toBeGreaterThan(40);
  expect([...named, ...errors].filter((key) => !KEYS.includes(key))).toEqual([]);
});

test("no key is unused", () => {
  const quoted = new Set(captures(/["`]([\w.-]+)(?=["`])/g));
  // A key may be built as `medal.${name}`, or be a value of a group of choices, or explain a switch.
  const built = captures(/`([a-z][\w-]*\.[\w.-]*\$\{[^`]*)`/g)
    .filter((template) => template !== "error.${kind}")
    .map(
      (template) =>
        new RegExp(
          `^${template
            .replace(/\$\{[^}]*\}/g, "*")
            .replaceAll(".", "\\.")
            .replaceAll("*", ".*")}$`,
        ),
    );
  const isNamed = (word) => quoted.has(word) || word === "about" || new RegExp(`\\b${word}: `).test(SOURCE);
  const isChoice = (key) => key.split(".").length === 2 && key.split(".").every(isNamed);
  const errors = [...RUST_ERRORS.map(([, kind]) => kind), ...quoted].map((kind) => `error.${kind}`);
  const isError = (key) => errors.includes(key.replace(/-stopped$/, ""));
  const isUsed = (key) =>
    quoted.has(key) || isChoice(key) || isError(key) || built.some((pattern) => pattern.test(key));
  expect(KEYS.filter((key) => !isUsed(key))).toEqual([]);
});

test("a gap in a translation is filled with English, and counts pick their plural form", async ({ tab }) => {
  await tab.page.route("**/locales/zh-CN.json", (route) =>
    route.fulfill({ json: { title: "旗", moves: "{count} 步" } }),
  );
  await tab.prefer({ language: "zh-CN", clock: "on" });
  await tab.open("mode=classic&size=8&seed=1");
  await expect(tab.$("h1, #new")).toHaveText(["旗", "New game"]);
  await tab.$("#settings").click();
  await tab.pick("languages", "en");
  await tab.choose("Close");
  for (const [letter, words] of [
    ["l", "1 move ·"],
    ["d", "2 moves ·"],
  ]) {
    await tab.press(letter);
    await expect(tab.$("#facts")).toContainText(words);
  }
});
