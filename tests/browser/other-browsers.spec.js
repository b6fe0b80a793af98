// Firefox and WebKit, today's and the oldest that can be had.

import { pathToFileURL } from "node:url";
import { findProgram } from "../support/programs.js";
import { firefox, webkit, wpe } from "./support/drivers.js";
import { embeddingHost } from "./support/embedding.js";
import { boardText, expect, inProject, loadModule, PINNED, playRound, ROOMY } from "./support/game.js";
import { fetchText, isInstalled, MARK, MARKED, nextRelease, test, update } from "./support/sites.js";

const KEYS = { l: "\ue012", u: "\ue013", r: "\ue014", d: "\ue015", enter: "\ue007", escape: "\ue00c" };
const BROWSERS = [
  ["Firefox", firefox, findProgram("firefox-esr", "firefox")],
  ["Firefox 107", firefox, process.env.OLD_FIREFOX],
  ["WebKit", webkit, findProgram("WebKitWebDriver")],
  ["The engine of Safari 16.0", wpe, findProgram("WPEWebDriver")],
];

/** A browser's driver, with a player's steps. */
function player(driver) {
  const has = (selector) => driver.run((selector) => !!document.querySelector(selector), selector);
  const finds = (selector) => expect.poll(() => has(selector), selector).toBe(true);
  const box = (selector) =>
    driver.run((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);

  /** A move that is held back is repeated. */
  async function press(key) {
    await driver.press(key);
    if (await has("#board[data-better]")) await driver.press(key);
  }

  async function activate(id) {
    if (await has(`[hidden] > #menu-items #${id}`)) await activate("menu").then(() => finds(`dialog #${id}`));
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
    await finds("html:not([data-busy]) dialog[open]:not(.menu)");
    const { width, height } = await box("dialog[open]");
    expect(Math.min(width, height), id).toBeGreaterThan(150);
    expect(await has("dialog .message.error"), id).toBe(false);
    await driver.press(KEYS.escape);
    await expect.poll(() => has("dialog[open]"), id).toBe(false);
  }

  return { ...driver, press, finds, box, activate, open, hint, useDialog };
}

for (const [name, launch, program] of BROWSERS) {
  test.describe(name, () => {
    test.skip(!program && !process.env.CI, `${name} is not installed`);
    // They share one browser. Each test's host has a port, and so a storage, of its own.
    test.describe.configure({ mode: "default" });
    let other;
    test.beforeAll(async () => (other = player(await launch(program))));
    test.afterAll(() => other?.close());

    test("plays, saves, resumes and hints, with a whole board", async ({ host }) => {
      const { options, moves, board, score } = PINNED[5];
      await other.open(`${host.url}#${options}`);
      for (const letter of moves.slice(0, 10)) await other.press(KEYS[letter]);
      await other.finds("#board[data-moves='10']");
      await other.open(host.url.slice(0, -1));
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

    test("works offline after one visit, dialogs and coach too, and takes an update", async ({ host }, info) => {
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

    test("opens a dialog whose first download failed, and plays the single file", async ({ host }) => {
      host.fault = { name: /^sw\.js/, kind: "missing" };
      await other.open(`${host.url}#${ROOMY}`);
      host.down = true;
      await other.activate("help");
      await other.finds("#notice:not(:empty)");
      host.down = false;
      await other.run(() => (document.querySelector("#notice button").id = "reload"));
      await other.activate("reload");
      await other.finds("html[data-ready] #notice:empty");
      await other.useDialog("settings");

      await other.open(`${pathToFileURL(inProject("packages/flag2048.html"))}#${ROOMY}`);
      await other.press(KEYS.l);
      await other.hint();
      await other.useDialog("games");
    });

    test("plays a level in <flag-2048> on another origin's page, before and after moving it", async () => {
      const host = await embeddingHost(test.info().outputPath());
      const seen = () =>
        other.run(() => {
          // A driver may answer before the new page has come.
          const { shadowRoot, clientWidth } = document.querySelector("flag-2048") ?? {};
          const width = shadowRoot?.querySelector(".field")?.offsetWidth;
          return width > 280 && width <= clientWidth && shadowRoot.getElementById("line").textContent;
        });
      try {
        const css = "flag-2048 { width: 300px }";
        await other.go(host.page('<flag-2048 game="level=big-enough"></flag-2048>', { css }));
        await expect.poll(seen).toMatch(/Hit their flag/);
        await other.run(() => document.querySelector("flag-2048").focus());
        await other.press(KEYS.r);
        await other.run(() => document.body.appendChild(document.querySelector("flag-2048")).focus());
        await other.press(KEYS.r);
        await expect.poll(seen).toMatch(/Flag taken in 2 moves/);
      } finally {
        host.close();
      }
    });

    if (launch === wpe) test("runs all three modules until they are hot", ({ host }) => runHot(other, host));
  });
}

/** This engine's compiler went wrong only on functions that had been called many times. */
async function runHot(other, host) {
  host.folder = inProject("target/unbundled");
  await other.open(`${host.url}#${ROOMY}`);
  // Other systems have a later WPE WebKit than Debian 12.
  if (process.env.CI) expect(await other.run(() => navigator.userAgent)).toContain("Version/16.0 Safari");
  const expected = playRound((await loadModule()).Game, ROOMY, 1500).view();
  await other.run((moves) => {
    window.faults = [];
    for (const type of ["error", "unhandledrejection"])
      addEventListener(type, (event) => window.faults.push(`${event.message ?? event.reason}`));
    for (let turn = 0; turn < 2 * moves && document.getElementById("board").dataset.moves < moves; turn++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${["Left", "Down", "Right", "Up"][turn % 4]}` }));
      document.querySelector("#panel:not([hidden]) #keep-going")?.click();
    }
  }, expected.moves);
  await other.finds(`#score[data-value='${expected.score}']`);
  const cells = await other.run(() =>
    [...document.querySelectorAll("#board [role=gridcell]")].map((cell) => +cell.dataset.value),
  );
  expect(cells.join()).toBe(boardText(expected).replaceAll("/", ","));

  const { options, moves } = PINNED[5];
  await other.run((options) => void (location.hash = options), options);
  await other.finds("#board[data-moves='0']");
  for (const [turn, letter] of [...moves].entries()) {
    if (turn < 12) await other.hint();
    await other.press(KEYS[letter]);
  }
  await other.activate("review");
  await other.finds("dialog .counts");
  await other.press(KEYS.escape);
  for (let pictures = 0; pictures < 5; pictures++) {
    await other.activate("share");
    await other.finds("dialog .preview canvas");
    await other.activate("share-picture");
    await other.finds(".picture img[src^='data:image/png']");
    await other.run(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));
    await other.finds("body:not(:has(dialog))");
  }
  await other.useDialog("games");
  expect(await other.run(() => [window.faults, document.getElementById("notice").textContent])).toEqual([[], ""]);
}

test("where Firefox resists fingerprinting, the card is shown to screenshot, and no file of stripes", async ({
  host,
}) => {
  const program = BROWSERS[0][2];
  test.skip(!program && !process.env.CI, "Firefox is not installed");
  const other = player(await firefox(program, { "privacy.resistFingerprinting": true }));
  try {
    await other.open(`${host.url}#${ROOMY}`);
    await other.activate("share");
    await other.finds("dialog .preview canvas");
    await other.activate("share-picture");
    await other.finds(".picture canvas[role=img]");
    expect(await other.run(() => document.querySelector(".picture .footer").children.length)).toBe(0);
  } finally {
    await other.close();
  }
});
