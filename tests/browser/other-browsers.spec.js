// A smoke test in Firefox and WebKit.

import { firefox, webkit } from "./support/drivers.js";
import { expect, PINNED, test } from "./support/game.js";
import { findProgram } from "./support/programs.js";

const KEYS = { l: "\ue012", u: "\ue013", r: "\ue014", d: "\ue015" };
const BROWSERS = [
  ["Firefox", firefox, findProgram("firefox-esr", "firefox")],
  ["WebKit", webkit, findProgram("WebKitWebDriver")],
];

for (const [name, launch, program] of BROWSERS) {
  test(`${name} plays, saves, resumes, hints and lists`, async ({ site }) => {
    test.skip(!program && !process.env.CI, `${name} is not installed`);
    test.slow();
    const { options, moves, board, score } = PINNED[5];
    const browser = await launch(program);
    const finds = (selector) => expect.poll(() => browser.run(`return !!document.querySelector(${JSON.stringify(selector)})`), selector).toBe(true);
    try {
      await browser.go(`${site.url}#${options}`);
      await finds("#board[data-moves='0']");
      for (const letter of moves.slice(0, 10)) await browser.press(KEYS[letter]);
      await finds("#board[data-moves='10']");
      await browser.go(`${site.url}index.html`);
      await finds("#board[data-moves='10']");
      await browser.run("document.getElementById('hint').click()");
      await finds("#board[data-hint]");
      for (const letter of moves.slice(10)) await browser.press(KEYS[letter]);
      await finds(`#score[data-value='${score}']`);
      await finds("#board[data-status=stuck]");
      const cells = await browser.run("return [...document.querySelectorAll('#board [role=gridcell]')].map((cell) => cell.dataset.value).join()");
      expect(cells).toBe(board.replaceAll("F", "").replaceAll("/", ","));
      expect(await browser.run("return document.getElementById('board').offsetWidth")).toBeGreaterThan(250);
      await browser.run("document.getElementById('games').click()");
      await finds("dialog[open] .card");
    } finally {
      await browser.close();
    }
  });
}
