// Every language file is whole, and holds nothing that the page does not use.

import "../support/page-globals.js";
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { PIECES } from "../../www/js/board/pieces.js";
import { LANGUAGES } from "../../www/js/language.js";
import { CHOICES } from "../../www/js/prefs.js";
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
const except = (values, ...left) => values.filter((value) => !left.includes(value));

const RULES = { fours: "10 50", guard: "on off", reinforce: "none steady rising", merge: "equal never" };
const LEVELS = captures(read("src/campaign/levels.txt"), /^([\w-]+) *\|/gm);
const CHAPTERS = captures(read("src/campaign/levels.txt"), /^\[(.+)\]/gm);
/** A level or a chapter needs no words. */
const OPTIONAL = /^(level|chapter)\./;
const PROGRESS = ["restoring", "backing-up"];

/** The keys that the page builds from parts: for each template, the values of each `*` in it. */
const FAMILIES = {
  "analysis.*": ["back forward earlier later play pause played better"],
  "analysis.turning-point.*": [union("Blame")],
  "answer.verdict.*": ["won tied lost"],
  "calendar.*": ["earlier later"],
  "campaign.*": ["stuck captured"],
  "campaign.aim.*": ["puzzle battle"],
  "campaign.perfect.*": ["puzzle battle"],
  "campaign.unhelped.*": ["puzzle battle"],
  "card.*": ["moves points win beaten"],
  "card.ask.*": ["beat fresh play faster take rematch"],
  "card.scan.*": ["beat fresh play"],
  "card.verdict.*": [union("Verdict")],
  "cause.*": [except(union("Status"), "playing")],
  "challenge.*": ["moves points win none ahead behind level"],
  "chapter.*": [CHAPTERS],
  "chapter.*.idea": [CHAPTERS],
  "corner.*": [CHOICES.corner],
  "daily.goal.*": [union("Medal")],
  "despite.*": ["flag-out flag-left-out leaves-corner leaves-flag-side trades-best"],
  "differs.*": ["fours.50 guard.on guard.off merge.never reinforce.none reinforce.steady reinforce.rising spawn.off"],
  "direction.*": [union("Direction")],
  "error.*": [
    [...RUST_ERRORS, ...captures(SOURCE, /\bkind: "([\w-]+)"/g), ...PROGRESS.map((name) => `${name}-stopped`)],
  ],
  "field.*": ["seed bad-value board-shape board-tile options-too-long"],
  "games.medal.*": [union("Medal")],
  "games.status.*": [union("Status")],
  "grade.*": [union("Grade")],
  "habit.*": [union("HabitKind")],
  "hint.doom.*": [union("Doom")],
  "instead.*": [union("CauseKind")],
  "level.*": [LEVELS],
  "level.*.*": [LEVELS, "task solved failed"],
  "medal.*": [union("Medal")],
  "merit.*": [union("MeritKind")],
  "mode.*": [union("Mode")],
  "origin.*": [except(union("Origin"), "dealt")],
  "pace.*": [CHOICES.pace],
  "piece.*": [Object.keys(PIECES)],
  "practice.*": [union("Grade")],
  "primer.*": [union("Mode")],
  "puzzle.*": ["won lost too-large"],
  "rank.*": ["1 2 3 4 5 6 7 8 9 10 11 12"],
  "result.**": [[...except(union("Status"), "playing"), "siege", "stuck.won", "captured.won"], [""]],
  "row.*": [[...union("Fate"), "beaten"]],
  "rule.*": ["capture trade mine bomb meet.enemy meet.mine meet.bomb blocked.enemy blocked.mine blocked.enemy-flag"],
  "say.fight.*": [union("FightKind")],
  "share.*": ["start position game"],
  "share.*.about": ["start position game"],
  "share.*.*": ["mine theirs", "moves points win loss beaten"],
  "share.reply.*": [union("Verdict")],
  "share.reply.none.*": ["won tied"],
  "share.reply.win.*": ["won tied lost"],
  "skin.*": [CHOICES.skin],
  "takes.*": [union("Key")],
  "verdict.*": [union("Verdict")],
  "verdict.assisted.*": ["both you friend"],
  "verdict.race.*": ["both you friend neither"],
  "why.*": [union("CauseKind")],
};
/** Each group of choices whose labels are `GROUP.VALUE`, and each switch that has a `NAME.about`. */
const GROUPS = {
  ...RULES,
  theme: CHOICES.theme,
  speed: CHOICES.speed,
  tab: "list stats files",
  escort: "about",
  spawn: "about",
};

const list = (values) => (typeof values === "string" ? values.split(" ") : values);
const fill = (templates, values) => templates.flatMap((key) => list(values).map((value) => key.replace("*", value)));
const BUILT = [
  ...Object.entries(FAMILIES).flatMap(([template, holes]) => holes.reduce(fill, [template])),
  ...Object.entries(GROUPS).flatMap(([group, values]) => fill([`${group}.*`], values)),
];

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

function templatesIn(source) {
  const templates = captures(source, /`([a-z][a-z-]*\.(?:[\w.-]|\$\{[^`}]*\})*)`/g).filter((key) => key.includes("$"));
  return new Set(templates.map((template) => template.replace(/\$\{[^}]*\}/g, "*")));
}

/** main.js and all that it imports at once, with the page. */
function firstSource() {
  const paths = new Set(["www/js/main.js"]);
  for (const path of paths) {
    const imported = captures(read(path), /^import .*"(.+)";$/gm).map((name) => posix.join(path, "..", name));
    for (const name of imported) if (name.startsWith("www/js")) paths.add(name);
  }
  return [...paths, "www/index.html"].map((path) => withoutComments(read(path))).join("\n");
}

test("a language's first file has just what the first scripts say", () => {
  const source = firstSource();
  // An error shows in English until its words arrive, so only those that may mean they never will come first.
  const errors = ["error.load-failed", "error.newer-link"];
  const templates = [...templatesIn(source)].filter((template) => !/^(error|field|takes|done)\./.test(template));
  const built = templates.flatMap((template) => FAMILIES[template].reduce(fill, [template]));
  const used = new Set([...captures(source, /"([\w.-]+)(?=")/g), ...built, ...errors]);
  const first = KEYS.filter((key) => used.has(key));
  for (const code of CODES) expect(keysOf(firstStrings(code))).toEqual(first);
});

test("FAMILIES lists just the templates that the page has", () => {
  const found = templatesIn(SOURCE);
  // These are preferences and parts of keys, and the page builds the last on a key that it is handed.
  for (const template of ["done.*", "done.rule.*", "blocked.*", "meet.*"]) found.delete(template);
  expect([...found].sort()).toEqual(Object.keys(FAMILIES).sort());
});

test("every key that the page names or builds exists, and every error of Rust's", () => {
  const named = [
    ...captures(SOURCE, /\b(?:t|openDialog|choices)\(\s*"([\w.-]+)"/g),
    ...captures(SOURCE, /data-(?:t|label)="([\w.-]+)"/g),
  ];
  expect(RUST_ERRORS.length).toBeGreaterThan(40);
  expect([...named, ...BUILT].filter((key) => !KEYS.includes(key) && !OPTIONAL.test(key))).toEqual([]);
});

test("no key is unused", () => {
  const used = new Set([...captures(SOURCE, /"([\w.-]+)(?=")/g), ...BUILT, ...PROGRESS, ...Object.keys(RULES)]);
  expect(KEYS.filter((key) => !used.has(key))).toEqual([]);
});
