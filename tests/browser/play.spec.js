// Whole games, the panels, links and the settings.

import { expect, NEARLY_WON, PINNED, test, WON_AND_STUCK } from "./support/game.js";

test("the pinned games end on the same boards as natively", async ({ tab }) => {
  await tab.open();
  for (const { options, start, moves, board, score, status, won } of PINNED) {
    await tab.link(options);
    expect((await tab.state()).board).toBe(start);
    if (won) await tab.page.evaluate(() => addEventListener("keydown", () => document.getElementById("keep-going").click()));
    await tab.burst(moves);
    expect(await tab.state()).toMatchObject({ board, score, status, won, moves: moves.length });
    await expect(tab.$("#try-again")).toBeVisible();
  }
});

test("a first visit deals a flag on its headquarters and teaches the mode", async ({ tab }) => {
  await tab.open();
  expect(await tab.state()).toMatchObject({ board: expect.stringMatching(/^F\d{4},/), status: "playing", moves: 0, guard: "" });
  await expect(tab.$("#tip")).toContainText("Keep the flag on its HQ");
  await expect(tab.$("#notice")).toBeEmpty();
  await expect(tab.$(".tile.flag")).toBeVisible();
});

test("the flag's countdown shows the way home, and a capture explains itself and offers classic", async ({ tab }) => {
  await tab.open("size=8&seed=7");
  await tab.press("r");
  await expect(tab.$(".way:visible")).toHaveText("←");
  await expect(tab.$("#tip")).toHaveText(/3 moves to bring it home. Move left/);
  for (const [letter, left] of ["d2", "l1", "r0"]) {
    await tab.press(letter);
    await expect(tab.$("#guard")).toHaveText(left);
  }
  await tab.press("lu");
  expect(await tab.state()).toMatchObject({ status: "captured", guard: "0", moves: 4 });
  await expect(tab.$("#panel")).toContainText("off its HQ for 4 moves");
  await tab.$("#try-classic").click();
  await expect(tab.$("#modes [aria-pressed=true]")).toHaveText("Classic");
  await expect(tab.$("#panel")).toBeHidden();
});

test("a win holds moves back until Keep going, and is announced once", async ({ tab }) => {
  await tab.open(NEARLY_WON);
  await tab.press("ld");
  await tab.reload();
  expect(await tab.state()).toMatchObject({ won: true, moves: 1 });
  await tab.$("#keep-going").click();
  await tab.press("l");
  expect((await tab.state()).board.match(/2048/g)).toHaveLength(2);
  await tab.reload();
  await expect(tab.$("#panel")).toBeHidden();
});

test("the best score includes the winning move", async ({ tab }) => {
  await tab.open("mode=classic&size=2&seed=tiny");
  await tab.burst(PINNED[3].moves);
  await tab.reload();
  const { won, status, score, best } = await tab.state();
  expect({ won, status, best }).toEqual({ won: true, status: "playing", best: score });
});

test("a move that wins and ends the game tells both", async ({ tab }) => {
  await tab.open(WON_AND_STUCK);
  await tab.press("l");
  await expect(tab.$("#panel")).toContainText(/Won, but no moves left\s*You made 2048. The board is full.*\s*Score 2048/);
  await expect(tab.$("#keep-going")).toBeHidden();
  await tab.$("#fold").click();
  const [board, panel] = [await tab.$("#board").boundingBox(), await tab.$("#panel").boundingBox()];
  expect(panel.y, "folded, it leaves the board in view").toBeGreaterThan(board.y + board.height);
  await tab.$("#try-again").click();
  expect(await tab.state()).toMatchObject({ status: "playing", moves: 0, won: false });
});

test("siege counts the moves survived, and their record", async ({ tab }) => {
  const { options, moves } = PINNED[5];
  await tab.open(options);
  await tab.burst(moves);
  await expect(tab.$("#tally")).toContainText(`Survived ${moves.length} moves`);
  await tab.$("#new").click();
  await expect(tab.$("#survived-box")).toHaveText(`Moves · best ${moves.length}0`);
});

test("a link is cleared, and a bad one changes nothing and stays text", async ({ tab }) => {
  await tab.open("ｍｏｄｅ＝classic＆size=３×５");
  expect(tab.page.url()).toBe(tab.url);
  await tab.press("ldr");
  const before = await tab.state();
  expect(before.board).toMatch(/^((\d+,){4}\d+\/?){3}$/);
  await tab.open("size=<img src=x>");
  await expect(tab.$("#notice")).toHaveText(/^size takes ROWSxCOLUMNS.*“<img src=x>”/);
  expect([await tab.state(), tab.page.url()]).toEqual([before, tab.url]);
  await tab.$("#dismiss").click();
  await expect(tab.$("#notice")).toBeEmpty();
  await tab.link("colour=red");
  await expect(tab.$("#notice")).toContainText("colour");
  await tab.link("size=5");
  await expect(tab.$("#notice")).toBeEmpty();
});

test("the settings offer every option", async ({ tab }) => {
  await tab.open();
  await tab.$("#settings").click();
  for (const [group, value] of Object.entries({ mode: "siege", fours: "50", guard: "on", reinforce: "rising", merge: "never" })) await tab.pick(group, value);
  await tab.dialog.getByRole("combobox", { name: "Rows" }).selectOption("3");
  await tab.dialog.getByLabel("Seed").fill("x".repeat(65));
  await tab.choose("Start game");
  await expect(tab.dialog.getByRole("status")).toContainText("seed takes any text of 1 to 64");
  await tab.dialog.getByLabel("Seed").fill(" a&b＆c ");
  await tab.choose("Start game");
  await tab.$("#share").click();
  await expect(tab.dialog.getByRole("textbox").first()).toHaveValue(`${tab.url}#mode=siege&size=3x4&fours=50&guard=on&reinforce=rising&merge=never&seed=a%26b%26c`);
});

for (const file of ["flag2048_bg.wasm", "flag2048.js", "lang/first.txt"]) {
  test(`the page says so when ${file} can't load`, async ({ tab }) => {
    await tab.page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await tab.page.goto(tab.url);
    await expect(tab.$("#notice").getByText("could not load")).toBeVisible();
  });
}
