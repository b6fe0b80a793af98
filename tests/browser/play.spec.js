// Whole games, the result, links, Custom game and the editor.

import { expect, loadModule, NEARLY_WON, PINNED, test, WON_AND_STUCK, WITH_MOTION } from "./support/game.js";

test.use(WITH_MOTION);

test("the pinned games end on the same boards as natively", async ({ tab }) => {
  await tab.open();
  for (const { options, start, moves, board, score, status, won } of PINNED) {
    await tab.link(options);
    expect((await tab.state()).board).toBe(start);
    if (won)
      await tab.page.evaluate(() => addEventListener("keydown", () => document.getElementById("keep-going").click()));
    await tab.burst(moves);
    expect(await tab.state()).toMatchObject({ board, score, status, won, moves: moves.length });
    await expect(tab.$("#try-again")).toBeVisible();
  }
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
  await expect(tab.$("#panel")).toContainText(/Won, but no moves left\s*You made 2048. The board is full/);
  await expect(tab.$("#tally")).toHaveText(/^RankMarshalScore2,048Moves1Time/);
  await expect(tab.$("#keep-going")).toBeHidden();
  await tab.$("#try-again").click();
  expect(await tab.state()).toMatchObject({ status: "playing", moves: 0, won: false });
});

test("siege is played for moves, with no headquarters and no stop at the target", async ({ tab }) => {
  const { options, moves } = PINNED[5];
  await tab.open(options);
  await expect(tab.$(".hq")).toBeHidden();
  await tab.burst(moves);
  await expect(tab.$("#result")).toHaveText(`You held out for ${moves.length} moves`);
  await tab.$("#new").click();
  await expect(tab.$("#survived, #most-moves")).toHaveText(["0", `${moves.length}`]);
  await tab.link(`mode=siege&${NEARLY_WON}`);
  await tab.press("ld");
  expect(await tab.moves()).toBe(2);
  await expect(tab.$("#panel")).toBeHidden();
});

test("after a reload on a win, Tab and Enter keep going", async ({ tab }) => {
  await tab.open(NEARLY_WON);
  await tab.press("l");
  await tab.reload();
  for (const key of ["Tab", "Enter"]) await tab.page.keyboard.press(key);
  await expect(tab.$("#panel")).toBeHidden();
  expect(await tab.state()).toMatchObject({ won: true, moves: 1 });
});

test("a mode's unfinished game comes back, and its unusual rules are named", async ({ tab }) => {
  await tab.open("mode=siege&reinforce=rising&seed=1");
  await tab.press("ldr");
  const siege = await tab.state();
  await tab.$("#modes [data-mode=flag]").click();
  await expect(tab.$("#facts")).toBeHidden();
  await tab.burst("lurl");
  const flag = await tab.state();
  await tab.menu("[data-mode=siege]");
  expect(await tab.state()).toEqual(siege);
  await expect(tab.$("#facts")).toHaveText("rising flags");
  await tab.$("#modes [data-mode=flag]").click();
  expect(await tab.state()).toEqual(flag);
});

test("Try again repeats a chosen start, New game leaves it, and only a new best is called one", async ({ tab }) => {
  const { options, start, moves } = PINNED[2];
  await tab.open(options);
  await tab.burst(moves.slice(0, 20));
  await tab.link(options);
  for (const isNewBest of [true, false]) {
    await tab.burst(moves);
    await expect(tab.$("#new-best")).toBeVisible({ visible: isNewBest });
    await tab.$("#try-again").click();
    expect((await tab.state()).board).toBe(start);
  }
  await tab.link(WON_AND_STUCK);
  await tab.press("l");
  await tab.$("#new").click();
  expect((await tab.state()).board).not.toContain("1024");
});

test("after the first undo, the best that stands is still shown", async ({ tab }) => {
  await tab.open(PINNED[2].options);
  await tab.burst(PINNED[2].moves.slice(0, 30));
  const { best } = await tab.state();
  for (let count = 0; count < 8; count++) await tab.$("#undo").click();
  const { score } = await tab.state();
  expect(score).toBeLessThan(best);
  await expect(tab.$("#scores > :visible dt")).toHaveText(["Score", "Best", "Best, assisted"]);
  await expect(tab.$("#unassisted-best")).toHaveText(`${best}`);
});

test("a new best tile is a promotion, and only unassisted ones raise the career", async ({ tab }) => {
  await tab.prefer({ language: "zh-CN", clock: "on" });
  await tab.open("board=128,128,0,0/0,0,0,0/0,0,0,0/0,0,0,0&seed=1");
  await tab.press("ld");
  await expect(tab.$("#ribbon")).toHaveText("晋升师长");
  await expect(tab.$("#facts")).toHaveText(/^2 步 · 0:0\d$/);
  await tab.$("#menu").click();
  await expect(tab.$("#career > *")).toHaveText(["生涯军衔：工兵", "合出 4，晋升班长"]);
  await tab.link("mode=classic&size=2&seed=tiny");
  await tab.burst(PINNED[3].moves);
  await tab.$("#menu").click();
  await expect(tab.$("#career > *")).toHaveText(["生涯军衔：排长", "合出 16，晋升连长"]);
});

test("keys that chat programs add are passed over, and a slip is mentioned", async ({ tab }) => {
  const { options, start } = PINNED[2];
  await tab.open(`${options}&shareTo=weixin`);
  await expect(tab.$("#notice")).toBeEmpty();
  await tab.link(`${options}&sise=5`);
  await expect(tab.$("#notice")).toContainText("Was it meant to be “size”?");
  expect((await tab.state()).board).toBe(start);
});

test("a link is cleared, and a bad one changes nothing, stays text, and is kept until it is dismissed", async ({
  tab,
}) => {
  await tab.open("ｍｏｄｅ＝classic＆size=３×５");
  expect(tab.page.url()).toBe(tab.url);
  await tab.press("ldr");
  const before = await tab.state();
  expect(before.board).toMatch(/^((\d+,){4}\d+\/?){3}$/);
  await tab.open("size=<img src=x>");
  await expect(tab.$("#notice")).toHaveText(/^The option “size” takes ROWSxCOLUMNS.*“<img src=x>”/);
  expect([await tab.state(), tab.page.url()]).toEqual([before, expect.stringContaining("#size=")]);
  await tab.$("#dismiss").click();
  await expect(tab.$("#notice")).toBeEmpty();
  expect(tab.page.url()).toBe(tab.url);
  await tab.link("check=512c0b&mode=siege&seed=daily-2026-1");
  await expect(tab.$("#notice")).toContainText("The link is cut short");
  expect(tab.page.url()).toBe(tab.url);
  await tab.link("mode=ambush");
  await tab.menu("#custom");
  await tab.choose("Start game");
  await tab.page.waitForFunction(() => !history.state?.layers && !location.hash);
  await expect(tab.$("#notice")).toBeEmpty();
  await tab.link("colour=red");
  await expect(tab.$("#notice")).toContainText("colour");
  await tab.link("size=5");
  await expect(tab.$("#notice")).toBeEmpty();
});

test("Custom game offers every option", async ({ tab }) => {
  await tab.open();
  await tab.menu("#custom");
  for (const [group, value] of Object.entries({
    mode: "siege",
    fours: "50",
    guard: "on",
    reinforce: "rising",
    merge: "never",
  }))
    await tab.pick(group, value);
  await tab.dialog.getByRole("combobox", { name: "Rows" }).selectOption("3");
  await tab.dialog.getByLabel("Seed").fill("x".repeat(65));
  await tab.choose("Start game");
  await expect(tab.dialog.getByRole("status")).toContainText("Seed takes any text of 1 to 64");
  await tab.dialog.getByLabel("Seed").fill(" a&b＆c ");
  await tab.choose("Start game");
  const { Game } = await loadModule();
  const game = new Game("mode=siege&size=3x4&fours=50&guard=on&reinforce=rising&merge=never&seed=a%26b%26c");
  expect((await tab.state()).board).toBe(`F${game.view().board.join("/")}`);
  await expect(tab.$("#facts")).toHaveText("half 4s · guarded · rising flags · flags never merge");
});

test("the editor takes taps, boards and links, and plays whatever has a tile", async ({ tab }) => {
  await tab.page.setViewportSize({ width: 320, height: 568 });
  await tab.open();
  const edit = async (text) => {
    await tab.menu("#custom");
    await tab.choose("Set up a position");
    await tab.dialog.getByLabel("Or paste").fill(text);
    await expect(tab.dialog.getByRole("button", { name: "Play it" })).toBeInViewport({ ratio: 1 });
  };
  await edit("2,3/0,0");
  await tab.choose("Play it");
  await expect(tab.dialog.getByRole("status")).toContainText("“3” in row 1, column 2");
  await tab.choose("Clear");
  await tab.choose("Play it");
  await expect(tab.dialog.getByRole("status")).toHaveText("The board needs at least one tile.");
  await tab.dialog.getByLabel("Or paste").fill("０ 2\t4\n8 0 0\n");
  await tab.choose("Play it");
  await expect(tab.$("#modes [aria-pressed=true]")).toHaveText("Classic");
  await edit("\t2\t4\n\t8\t\n");
  await expect(tab.dialog.locator(".cells button")).toHaveText(["", "2", "4", "", "8", ""]);
  await tab.choose("Play it");
  await edit("0,2,4/8,0,0");
  await tab.pick("brush", "flag");
  await tab.choose("empty at row 1, column 1");
  await tab.choose("Play it");
  expect((await tab.state()).board).toBe("F1500,2,4/8,0,0");
  await edit(`${tab.url}#mode=flag&size=2x3&board=0,0,F9/2,0,0&countdown=1&end`);
  await tab.choose("Play it");
  expect(await tab.state()).toMatchObject({ board: "0,0,F9/2,0,0", guard: "1" });
});

test("Back closes one dialog at a time, and closing one leaves no step to go back over", async ({ tab }) => {
  await tab.open();
  await tab.menu("#custom");
  await tab.choose("Set up a position");
  await expect(tab.$("dialog")).toHaveCount(2);
  for (const left of [1, 0]) {
    await tab.page.evaluate(() => history.back());
    await expect(tab.$("dialog")).toHaveCount(left);
  }
  await tab.menu("#settings");
  await tab.choose("Close");
  await tab.page.waitForFunction(() => !history.state);
  await tab.page.goBack();
  expect(tab.page.url()).toBe("about:blank");
});
