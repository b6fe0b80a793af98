// The files that a build publishes.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { codeFolder, gzipped, inProject, read } from "../support/built.js";
import { findProgram } from "../support/programs.js";

const CODE = readdirSync(inProject(`dist/${codeFolder()}`)).map((name) => `${codeFolder()}/${name}`);

test("the coach needs at most 530,000 bytes", () => {
  const files = CODE.filter((path) => path.includes("/coach"));
  expect(files).toContain(`${codeFolder()}/coach_bg.wasm`);
  expect(gzipped(files)).toBeLessThanOrEqual(530_000);
});

test("the image that a bare link unfolds with is 1200x630", () => {
  const png = readFileSync(inProject("dist/icons/share.png"));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

for (const site of ["dist", "target/unbundled"]) {
  test(`in ${site}, every script and style has the release's name in its address, and its integrity listed`, () => {
    const [html, worker] = [read(`${site}/index.html`), read(`${site}/sw.js`)];
    const release = /name="release" content="(\w+)"/.exec(html)[1];
    const addresses = [...html.matchAll(/(?:href|src)="(.*?)"/g)].map(([, address]) => address);
    expect(addresses.filter((address) => !address.includes(release))).toEqual(["icons/icon.svg"]);
    const { "index.html": page, ...files } = JSON.parse(/const FILES = (.*);/.exec(worker)[1]);
    expect([page, Object.keys(files)]).toEqual([expect.any(String), expect.arrayContaining(addresses)]);
    for (const [address, integrity] of Object.entries(files)) {
      const bytes = readFileSync(inProject(`${site}/${address}`));
      expect(integrity, address).toBe(`sha256-${createHash("sha256").update(bytes).digest("base64")}`);
    }
  });
}

test("the Windows recipe installs the Trunk that the scripts use", () => {
  const [tested] = /cargo install --locked trunk --version [\d.]+/.exec(read("scripts/setup.sh"));
  for (const page of ["docs/recipes.md", "docs/recipes.zh-CN.md"]) expect(read(page), page).toContain(tested);
});

test("the site and the single file hold the licence of each crate in the modules", () => {
  for (const text of [read("target/unbundled/licences.txt"), read("packages/flag2048.html")]) {
    for (const name of ["flag2048", "wasm-bindgen", "qrcodegen", "serde"]) {
      expect(text, name).toMatch(new RegExp(`^==== .*\\b${name}\\b.* ====$`, "m"));
    }
    expect(text).toContain("Permission is hereby granted");
    expect(text).not.toContain("proptest");
  }
});

const skip = !findProgram("wasm-opt") && !process.env.CI && "wasm-opt is not installed";

test("the modules use only WebAssembly that Chrome 96 has and Safari 15.4 compiles right", { skip }, () => {
  const features = "bulk-memory multivalue mutable-globals nontrapping-float-to-int sign-ext";
  const flags = ["--mvp-features", ...features.split(" ").map((feature) => `--enable-${feature}`)];
  const modules = CODE.filter((path) => path.endsWith(".wasm"));
  expect(modules).toContain(`${codeFolder()}/play_bg.wasm`);
  for (const path of modules) {
    // wasm-opt fails on any other feature, unless the module declares it, in which case it is printed.
    const used = execFileSync("wasm-opt", [inProject(`dist/${path}`), ...flags, "--print-features"], { stdio: "pipe" });
    expect(`${used}`.replace("--enable-bulk-memory-opt\n", "").trim().split("\n").sort(), path).toEqual(flags.slice(1));
  }
});
