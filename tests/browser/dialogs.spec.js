// What dialogs share, and the editor: quick taps, short screens, and playing what was drawn.

import { expect, test } from "./support/game.js";

const field = (tab) => tab.dialog.locator("textarea");
const cells = (tab) => tab.dialog.locator(".cells button");

async function openEditor(tab) {
  await tab.menu("#custom");
  await tab.dialog.locator(".footer button").first().click();
  await field(tab).waitFor();
}

/** Pastes wherever the focus is, with the keyboard. */
async function paste(tab, text) {
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await tab.page.keyboard.press("ControlOrMeta+v");
}

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  /** Taps where the middles of some controls are now, 150 ms apart however busy the machine is. */
  async function tapQuickly(tab, ...controls) {
    const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
    const devtools = await tab.page.context().newCDPSession(tab.page);
    let timestamp = Date.now() / 1000;
    for (const { x, y, width, height } of boxes) {
      for (const touchPoints of [[{ x: x + width / 2, y: y + height / 2 }], []]) {
        const type = touchPoints.length ? "touchStart" : "touchEnd";
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.075) });
      }
    }
  }

  test("quick taps on Earlier month all count, through months of five and six weeks", async ({ tab }) => {
    await tab.page.clock.setFixedTime("2026-09-15T12:00");
    await tab.open();
    await tab.$("#daily").click();
    const earlier = tab.dialog.getByRole("button", { name: "Earlier month" });
    const place = await earlier.boundingBox();
    await tapQuickly(tab, earlier, earlier, earlier, earlier);
    await expect(tab.$(".calendar h3")).toHaveText("May 2026");
    expect(await earlier.boundingBox()).toEqual(place);
  });

  test("quick taps on neighbouring cells of the 8x8 editor all count", async ({ tab }) => {
    await tab.open("mode=classic&size=8");
    await openEditor(tab);
    await tab.choose("Clear");
    await tapQuickly(tab, cells(tab).nth(0), cells(tab).nth(1), cells(tab).nth(9));
    await expect(field(tab)).toHaveValue(/^2,2,0,0,0,0,0,0\/0,2,0/);
  });
});

test("at 568x320 with text at 200%, a game and a lesson can be started", async ({ tab }) => {
  await tab.page.setViewportSize({ width: 568, height: 320 });
  await tab.open();
  await tab.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await tab.menu("#custom");
  await tab.dialog.hover();
  await expect(async () => {
    await tab.page.mouse.wheel(0, 3000);
    await expect(tab.dialog.getByRole("button", { name: "Start game" })).toBeInViewport({ ratio: 1, timeout: 200 });
  }).toPass();
  await tab.choose("Start game");
  await tab.$("#help").click();
  await tab.$("#learn").click();
  await expect(tab.$("#level")).toBeVisible();
});

for (const [language, seed, board] of [
  ["en", /^Seed takes/, /^The board has “3”/],
  ["zh-CN", /^种子应为/, /^棋盘第 1 行/],
]) {
  test(`in ${language} an error calls its field by name and leaves it in view, but quotes a link's key`, async ({
    tab,
  }) => {
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.prefer({ language });
    await tab.open();
    await tab.menu("#custom");
    const message = tab.dialog.getByRole("status");
    const expectRefusal = async (input, text, words) => {
      await input.fill(text);
      await tab.dialog.locator(".primary").click();
      await expect(message).toHaveText(words);
      for (const part of [message, input]) await expect(part).toBeInViewport({ ratio: 0.99 });
    };
    await expectRefusal(tab.$("[name=seed]"), "x".repeat(65), seed);
    await tab.$("[name=seed]").clear();
    await tab.dialog.locator(".footer button").first().click();
    await expectRefusal(field(tab), "2,3/0,0", board);
    await expectRefusal(field(tab), `${tab.url}#board=2,2/0,0&seed=${"x".repeat(65)}&end`, /“seed”/);
  });
}

test("with the HQ at the bottom, the editor plays what was drawn", async ({ tab }) => {
  await tab.prefer({ corner: "bottom-left" });
  await tab.open("board=2,4,0/0,0,0/0,0,8");
  await openEditor(tab);
  await tab.pick("brush", "flag");
  await tab.choose("empty at row 3, column 1");
  await expect(cells(tab).nth(6)).toHaveAccessibleName(/flag 1500.*headquarters/);
  await tab.choose("Play it");
  expect(await tab.state()).toMatchObject({ board: "2,4,0/0,0,0/F1500,0,8", guard: "" });
});

test("the editor keeps the choices of Custom game, and takes a pasted board wherever the focus is", async ({
  tab,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.open();
  await tab.menu("#custom");
  await tab.pick("mode", "siege");
  await tab.pick("fours", "50");
  for (const name of ["Rows", "Columns"]) await tab.dialog.getByRole("combobox", { name }).selectOption("5");
  await tab.choose("Set up a position");
  await expect(tab.dialog.locator("summary")).toHaveText("Size and mode: Siege 5×5 · half 4s");
  await expect(cells(tab)).toHaveCount(25);

  await paste(tab, "2 4\n8 0");
  await expect(cells(tab)).toHaveText(["2", "4", "8", ""]);
  await field(tab).click();
  await paste(tab, "4,0,0/0,0,1");
  await expect(field(tab)).toHaveValue("4,0,0/0,0,1");
  await paste(tab, "28");
  await tab.choose("Play it");
  expect((await tab.state()).board).toBe("4,0,0/0,0,128");
  await expect(tab.$("#modes [aria-pressed=true]")).toHaveText("Siege");
  await expect(tab.$("#facts")).toHaveText("half 4s");
});

test("a drawing outlives a reload and another game, and a board's file opens in the editor", async ({ tab }) => {
  await tab.open("board=2,0/0,0");
  await openEditor(tab);
  await cells(tab).nth(3).click();
  await tab.reload();
  await openEditor(tab);
  await expect(field(tab)).toHaveValue("2,0/0,2");

  await tab.import(Buffer.from('"F1500","1,024"\r\n"","4"\r\n'));
  await expect(field(tab)).toHaveValue("F1500,1024/0,4");
  await tab.choose("Bring back your last drawing");
  await expect(field(tab)).toHaveValue("2,0/0,2");
});
