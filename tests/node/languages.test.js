// Every language file is whole, and holds nothing that the page does not use.

import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { LANGUAGES } from "../../www/js/language.js";
import { inProject, read } from "../support/built.js";

const PLURAL = /\.(zero|one|two|few|many|other)$/;
const CODES = readdirSync(inProject("www/locales/more")).map((file) => file.replace(".json", ""));
const firstStrings = (code) => JSON.parse(read(`www/locales/${code}.json`));
const stringsOf = (code) => ({ ...firstStrings(code), ...JSON.parse(read(`www/locales/more/${code}.json`)) });
const keysOf = (strings) => [...new Set(Object.keys(strings).map((key) => key.replace(PLURAL, "")))].sort();
const KEYS = keysOf(stringsOf("en"));

const scripts = readdirSync(inProject("www/js"), { recursive: true }).filter((file) => file.endsWith(".js"));
const withoutComments = (source) => source.replace(/^\s*\/\*[^]*?\*\/|^\s*\/\/.*/gm, "");
const SOURCE = [...scripts.map((file) => withoutComments(read(`www/js/${file}`))), read("www/index.html")].join("\n");

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const RUST_ERRORS = captures(read("src/error.rs"), /^ {4}[A-Z]\w+ "([\w-]+)" ".*"$/gm);
const DECLARATIONS = read("dist/flag2048.d.ts") + read("dist/coach.d.ts");

/** The words of one of Rust's types, as the build declares it. */
const union = (type) => captures(new RegExp(`type ${type} = (.*);`).exec(DECLARATIONS)[1], /"(.+?)"/g);

/** Each value of these types of Rust's has a string under this prefix. */
const NAMED = {
  direction: "Direction",
  edge: "EdgeKind",
  ending: "Ending",
  grade: "Grade",
  "hint.cost": "HintCost",
  nudge: "NudgeKind",
  habit: "HabitKind",
  merit: "MeritKind",
  mode: "Mode",
  "say.fight": "FightKind",
  takes: "Key",
  why: "CauseKind",
};

const literalsIn = (source) => new Set(captures(source, /"([\w.-]+)(?=")/g));

/** Whether a source names a key, or has a template that could build it. */
function usesKey(source) {
  const templates = captures(source, /`([a-z][a-z-]*\.(?:[\w.-]|\$\{[^`}]*\})*)`/g);
  const patterns = templates.map((template) => template.replaceAll(".", "\\.").replace(/\$\{[^}]*\}/g, ".*"));
  const [literals, built] = [literalsIn(source), new RegExp(`^(${patterns.join("|")})$`)];
  return (key) => literals.has(key) || built.test(key);
}

for (const code of CODES) {
  test(`${code} has every string, with its placeholders and plural forms`, () => {
    const [english, strings] = [stringsOf("en"), stringsOf(code)];
    expect(keysOf(strings)).toEqual(KEYS);
    for (const [key, text] of Object.entries(strings)) {
      const base = key.replace(PLURAL, "");
      // A form for one number may spell that number out.
      const isSpelt = (name) => name === "{count}" && /\.(zero|one|two)$/.test(key);
      const names = (words) => [...new Set(words.match(/{\w+}/g))].sort().filter((name) => !isSpelt(name));
      expect(names(text), key).toEqual(names(english[base] ?? english[`${base}.other`]));
      if (key !== base) expect(strings[`${base}.other`], key).toBeTruthy();
    }
    expect(Object.keys(LANGUAGES)).toContain(code);
  });
}

// With no gap between sentences, "…2。4 步…" reads as 2.4. Any sentence may follow one that ends in a number.
test("no Chinese sentence starts with a number", () => {
  const NUMBER_FIRST = /(^|。)(\d|{(?!(ways?|left|right|name|key|field)})).*[。！？]/;
  expect(Object.values(stringsOf("zh-CN")).filter((text) => NUMBER_FIRST.test(text))).toEqual([]);
});

/** main.js and all that it imports at once, with the page. */
function firstSource() {
  const paths = new Set(["www/js/main.js"]);
  for (const path of paths) {
    const imported = captures(read(path), /^import .*"(.+)";$/gm).map((name) => posix.join(path, "..", name));
    for (const name of imported) if (name.startsWith("www/js")) paths.add(name);
  }
  return [...paths, "www/index.html"].map((path) => withoutComments(read(path))).join("\n");
}

test("a language's first file has what the first scripts say, and no more", () => {
  const source = firstSource();
  const [first, literals] = [keysOf(firstStrings("en")), literalsIn(source)];
  expect(KEYS.filter((key) => literals.has(key) && !first.includes(key))).toEqual([]);
  // The words of a mode or a piece may stand together, beside its name.
  const early = first.filter((key) => !/^(about|rule|say\.fight)\./.test(key));
  expect(early.filter(usesKey(source))).toEqual(early);
  for (const code of CODES) expect(keysOf(firstStrings(code))).toEqual(first);
});

test("every key that the page names exists, with one for each of Rust's errors and named values", () => {
  const needed = [
    ...captures(SOURCE, /\b(?:t|openDialog|choices)\(\s*"([\w.-]+)"/g),
    ...captures(SOURCE, /data-(?:t|label)="([\w.-]+)"/g),
    ...[...RUST_ERRORS, ...captures(SOURCE, /\{ kind: "([\w-]+)"/g)].map((kind) => `error.${kind}`),
    ...Object.entries(NAMED).flatMap(([prefix, type]) => union(type).map((value) => `${prefix}.${value}`)),
    ...union("Kind").flatMap((kind) => (kind === "plain" || kind === "flag" ? [] : `piece.${kind}`)),
  ];
  expect(RUST_ERRORS.length).toBeGreaterThan(40);
  expect(needed.filter((key) => !KEYS.includes(key))).toEqual([]);
});

test("no key is unused", () => {
  // A group of choices is labelled `GROUP.VALUE`, and a switch may have a `NAME.about`.
  const [isUsed, groups] = [usesKey(SOURCE), [...literalsIn(SOURCE), ...union("Key")]];
  const isChoice = (key) => groups.includes(key.split(".")[0]) && KEYS.includes(key.split(".")[0]);
  expect(KEYS.filter((key) => !isUsed(key) && !isChoice(key))).toEqual([]);
});
