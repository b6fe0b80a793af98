// What a reader of flag2048.d.ts sees.

import { test } from "node:test";
import { expect } from "@playwright/test";
import { loadModule, read } from "../support/built.js";

const declared = read("dist/flag2048.d.ts");
const [promised, rest] = declared.split("// Nothing from here on is promised.");
/** The text without each member that is marked. */
const unmarked = promised.replace(/ \* @internal.*\n.*\n.*\n|\/\*\* @internal.*\n.*\n/g, "");

test("Game comes first, and starts with how to make one", () => {
  expect(/^export .*\n[^]*?^ {4}(\w+)/m.exec(declared)[0]).toMatch(/^export class Game [^]*constructor$/);
});

test("every method and field of docs/api.md is promised, and the page's own are marked", async () => {
  const section = /^## JavaScript$([^]*?)^## /m.exec(read("docs/api.md"))[1];
  const names = [...section.matchAll(/^\| (`.*?) \|/gm)].flatMap(
    ([, cell]) => cell.match(/(?<=`(\w+\.)?)\w+(?=[(`])/g) ?? [],
  );
  expect(names).toEqual(expect.arrayContaining(["move_dir", "import", "score"]));
  for (const name of names) expect(unmarked, name).toMatch(new RegExp(`^ {4}(static )?${name}[(:]`, "m"));
  expect(promised).toContain(" status(");
  expect(unmarked).not.toContain(" status(");
  expect(rest.match(/^\w/gm).length).toBe(rest.match(/^(\/\*)? ?\* @internal/gm).length);

  const module = await loadModule();
  for (const name of Object.keys(module)) expect(declared).toMatch(new RegExp(`^export (\\w+ )?${name}\\b`, "m"));
});

test("what is promised is made of promised types", () => {
  const used = unmarked.replace(/\/\*[^]*?\*\/|\/\/.*/g, "").match(/\b[A-Z]\w+/g);
  const isUnpromised = (name) => new RegExp(`^(export )?(type|interface|class) ${name}\\b`, "m").test(rest);
  // `init` returns the module's raw exports.
  expect([...new Set(used)].filter(isUnpromised)).toEqual(["InitOutput"]);
});
