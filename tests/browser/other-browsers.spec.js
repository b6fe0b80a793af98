// Firefox, WebKit and the oldest Firefox that the game runs on, and the modules' WebAssembly features.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { firefox, webkit } from "./support/drivers.js";
import { expect, inProject, PINNED, ROOMY } from "./support/game.js";
import { findProgram } from "./support/programs.js";
import { fetchText, isInstalled, MARK, MARKED, nextRelease, test as base, update } from "./support/sites.js";

const KEYS = { l: "\ue012", u: "\ue013", r: "\ue014", d: "\ue015", enter: "\ue007", escape: "\ue00c" };
const BROWSERS = [
  ["Firefox", firefox, findProgram("firefox-esr", "firefox")],
  ["Firefox 107", firefox, process.env.OLD_FIREFOX],
  ["WebKit", webkit, findProgram("WebKitWebDriver")],
];

/** A browser's driver, with a player's steps. */
function player(driver) {
  const has = (selector) => driver.run((selector) => !!document.querySelector(selector), selector);
  const finds = (selector) => expect.poll(() => has(selector), selector).toBe(true);
  const box = (selector) =>
    driver.run((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);

  async function activate(id) {
    await driver.run((id) => document.getElementById(id).focus(), id);
    await driver.press(KEYS.enter);
  }

  async function open(url) {
    await driver.go("about:blank");
    await driver.go(url);
    await finds("html[data-ready]");
  }

  async function hint() {
    await activate("hint");
    await finds("#board[data-hint]");
  }

  async function useDialog(id) {
    await activate(id);
    await finds("html:not([data-busy]) dialog[open]");
    const { width, height } = await box("dialog[open]");
    expect(Math.min(width, height), id).toBeGreaterThan(150);
    expect(await has("dialog .message.error"), id).toBe(false);
    await driver.press(KEYS.escape);
    await expect.poll(() => has("dialog[open]"), id).toBe(false);
  }

  return { ...driver, finds, box, activate, open, hint, useDialog };
}

for (const [name, launch, program] of BROWSERS) {
  const test = base.extend({
    other: async ({ host }, use) => {
      const driver = await launch(program);
      await use({ ...player(driver), url: host.url });
      await driver.close();
    },
  });

  test.describe(name, () => {
    test.skip(!program && !process.env.CI, `${name} is not installed`);

    test("plays, saves, resumes and hints, with a whole board", async ({ other }) => {
      const { options, moves, board, score } = PINNED[5];
      await other.open(`${other.url}#${options}`);
      for (const letter of moves.slice(0, 10)) await other.press(KEYS[letter]);
      await other.finds("#board[data-moves='10']");
      await other.open(`${other.url}index.html`);
      await other.finds("#board[data-moves='10']");
      await other.hint();
      for (const letter of moves.slice(10)) await other.press(KEYS[letter]);
      await other.finds(`#score[data-value='${score}']`);
      await other.finds("#board[data-status=stuck]");
      const cells = await other.run(() =>
        [...document.querySelectorAll("#board [role=gridcell]")].map((cell) => cell.dataset.value),
      );
      expect(cells.join()).toBe(board.replaceAll("F", "").replaceAll("/", ","));
      expect((await other.box("#board")).width).toBeGreaterThan(250);
    });

    test("works offline after one visit, dialogs and coach too, and takes an update", async ({ other, host }, info) => {
      await other.open(`${host.url}#${ROOMY}`);
      await expect.poll(() => other.run(isInstalled)).toBe(true);
      host.down = true;
      await other.open(host.url);
      await other.press(KEYS.l);
      await other.hint();
      for (const id of ["games", "settings", "daily", "share"]) await other.useDialog(id);

      Object.assign(host, { down: false, folder: nextRelease(info.outputPath()) });
      expect(await other.run(update)).toBe("activated");
      host.down = true;
      expect(await other.run(fetchText, MARKED[0])).not.toContain(MARK);
      await other.open(host.url);
      await other.finds("#board[data-moves='1']");
      expect(await other.run(fetchText, MARKED[0])).toContain(MARK);
      await other.hint();
    });

    test("opens a dialog whose first download failed, and plays the single file", async ({ other, host }) => {
      host.fault = { name: /^sw\.js/, kind: "missing" };
      await other.open(`${host.url}#${ROOMY}`);
      host.down = true;
      await other.activate("settings");
      await other.finds("#notice:not(:empty)");
      host.down = false;
      await other.useDialog("settings");

      await other.open(`${pathToFileURL(inProject("packages/flag2048.html"))}#${ROOMY}`);
      await other.press(KEYS.l);
      await other.hint();
      await other.useDialog("games");
    });
  });
}

base("the modules use only WebAssembly that Chrome 96 and Safari 15.4 have", () => {
  base.skip(!findProgram("wasm-opt") && !process.env.CI, "wasm-opt is not installed");
  const features = "bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext";
  const flags = ["--mvp-features", ...features.split(" ").map((feature) => `--enable-${feature}`)];
  const modules = readdirSync(inProject("dist")).filter((name) => name.endsWith(".wasm"));
  expect(modules).toContain("coach_bg.wasm");
  for (const name of modules) {
    // wasm-opt fails on any other feature, unless the module declares it, in which case it is printed.
    const used = execFileSync("wasm-opt", [inProject(`dist/${name}`), ...flags, "--print-features"], { stdio: "pipe" });
    expect(`${used}`.replace("--enable-bulk-memory-opt\n", "").trim().split("\n").sort(), name).toEqual(flags.slice(1));
  }
});
