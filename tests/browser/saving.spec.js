// Reloads, undo, broken storage and other tabs.

import { expect, fixture, loadModule, NEARLY_WON, PINNED, playRound, ROOMY, test, WON_AND_STUCK } from "./support/game.js";

/** From now on, the writes with these numbers throw as a full storage does. */
const failWrites = (tab, first, last) => tab.page.evaluate(([first, last]) => {
  window.write ??= Storage.prototype.setItem;
  window.writes = 0;
  Storage.prototype.setItem = function (...pair) {
    if (++window.writes >= first && window.writes <= last) throw new DOMException("full", "QuotaExceededError");
    window.write.apply(this, pair);
  };
}, [first, last]);

const replaceStorage = (tab, items) => tab.page.evaluate((items) => {
  localStorage.clear();
  Object.assign(localStorage, items);
}, items);

test("the last move is there after a crash", async ({ tab, newTab, context }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const before = await tab.state();
  const witness = await newTab();
  await witness.page.goto(`${tab.url}icons/icon.svg`);
  await expect.poll(() => witness.stored()).toEqual(await tab.stored());
  const devtools = await context.newCDPSession(tab.page);
  await Promise.all([tab.page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
  expect(await (await (await newTab()).open()).state()).toEqual(before);
});

test("a reload after game over shows the final board and result", async ({ tab }) => {
  await tab.open(PINNED[0].options);
  await tab.burst(PINNED[0].moves);
  await tab.reload();
  expect(await tab.state()).toMatchObject({ board: PINNED[0].board, status: "stuck", best: PINNED[0].score });
  await expect(tab.$("#panel")).toContainText("No moves left");
});

test("undo and redo work by key and button, across a reload, and can't re-roll", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.press("ldruldru");
  const { board, score } = await tab.state();
  for (const key of ["Control+z", "Meta+z"]) await tab.page.keyboard.press(key);
  await tab.$("#undo").click();
  await tab.reload();
  await expect(tab.$("#best-label")).toHaveText("Best, assisted");
  for (const key of ["Control+y", "Control+Shift+Z"]) await tab.page.keyboard.press(key);
  await tab.press("u");
  expect(await tab.state()).toMatchObject({ board, moves: 8 });
  await expect(tab.$("#redo")).toBeDisabled();
  await tab.burst("ldru".repeat(10));
  expect((await tab.state()).best).toBeGreaterThan(score);
  await tab.$("#new").click();
  expect((await tab.state()).best).toBe(score);
});

test("the panels follow an undo across a win or after game over", async ({ tab }) => {
  await tab.open();
  for (const [options, undo, button] of [[NEARLY_WON, "#undo", "#keep-going"], [WON_AND_STUCK, "#take-back", "#try-again"]]) {
    await tab.link(options);
    await tab.press("l");
    await tab.$(undo).click();
    expect(await tab.state()).toMatchObject({ won: false, status: "playing" });
    await expect(tab.$("#panel")).toBeHidden();
    await tab.$("#redo").click();
    await expect(tab.$(button)).toBeVisible();
  }
});

test("4x4 and 5x5 each have their own best", async ({ tab }) => {
  await tab.open("mode=classic&seed=1");
  await tab.burst("ldru".repeat(8));
  const { score } = await tab.state();
  await tab.link("mode=classic&size=5");
  expect((await tab.state()).best).toBe(0);
  await tab.link("mode=classic&size=4");
  expect([(await tab.state()).best, score > 0]).toEqual([score, true]);
});

test("unreadable storage opens a game, says so, and keeps the text aside", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const items = Object.entries(await tab.stored());
  for (const damage of [(text) => text.slice(0, 25), () => '{"board":[[3,-2]]}']) {
    const damaged = Object.fromEntries(items.map(([key, text]) => [key, damage(text)]));
    await replaceStorage(tab, { ...damaged, "flag2048.prefs.1": '{"theme":3,"language":[' });
    await tab.reload();
    await expect(tab.$("#notice")).toContainText("kept aside");
    await tab.press("r");
    expect(await tab.moves()).toBe(1);
    expect(Object.values(await tab.stored())).toEqual(expect.arrayContaining(Object.values(damaged)));
  }
});

test("a save from a newer format is left untouched", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const newer = Object.fromEntries(Object.entries(await tab.stored()).map(([key, text]) => [key, text.replace(".1.", ".2.")]));
  await replaceStorage(tab, newer);
  await tab.reload();
  await expect(tab.$("#notice")).toContainText("newer Flag 2048");
  await tab.press("rl");
  await tab.$("#new").click();
  await tab.$("#games").click();
  await expect(tab.dialog.locator(".card")).toHaveCount(2);
  expect(await tab.stored()).toEqual(newer);
});

test("what format 1 stored opens whole", async ({ tab }) => {
  await tab.open();
  await replaceStorage(tab, JSON.parse(fixture("format-1/storage.json")));
  await tab.reload();
  expect(await tab.state()).toMatchObject({ moves: 2099, score: 47248 });
  await expect(tab.$("html[lang=zh-CN][data-theme=dark] [data-rank]").first()).toBeVisible();
});

test("with storage blocked, play goes on and the game can be exported", async ({ tab }) => {
  await tab.page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  }));
  await tab.open(ROOMY);
  await tab.press("ldru");
  await expect(tab.$("#notice")).toContainText("not being saved");
  await tab.$("#new").click();
  await tab.$("#games").click();
  await tab.dialog.locator(".card", { hasText: "4 moves" }).getByRole("button", { name: "Export" }).click();
  const { Game } = await loadModule();
  expect(Game.import(await tab.download("Download the game")).view().moves).toBe(4);
});

test("storage that fills mid-game is told of once, and saving resumes when it can", async ({ tab }) => {
  await tab.open(ROOMY);
  await failWrites(tab, 1, Infinity);
  await tab.press("ld");
  await expect(tab.$("#notice")).toContainText("export");
  await tab.$("#dismiss").click();
  await tab.press("ru");
  await expect(tab.$("#notice")).toBeEmpty();
  await failWrites(tab, 0, 0);
  await tab.press("l");
  await tab.reload();
  expect(await tab.moves()).toBe(5);
});

test("whichever write fails, a reload is at the last move or the one before", async ({ tab }) => {
  await tab.open(ROOMY);
  // The second move from here fills a page, which takes the most writes.
  await tab.burst("ldru".repeat(256).slice(0, 1022));
  const items = await tab.stored();
  const steps = [() => tab.press("r"), () => tab.press("u"), () => tab.$("#undo").click(), () => tab.press("l"), () => tab.link("seed=2")];
  let tried = 0;
  for (const [index, step] of steps.entries()) {
    for (let write = 1, reached = true; reached; write++, tried++) {
      await replaceStorage(tab, items);
      await tab.reload();
      for (const earlier of steps.slice(0, index)) await earlier();
      const boards = [(await tab.state()).board];
      // Every later write fails too, as if the tab died there.
      await failWrites(tab, write, Infinity);
      await step();
      boards.push((await tab.state()).board);
      reached = await tab.page.evaluate((write) => window.writes >= write, write);
      await tab.reload();
      expect(boards.slice(reached ? 0 : 1), `step ${index}, write ${write}`).toContain((await tab.state()).board);
      await expect(tab.$("#notice")).toBeEmpty();
    }
  }
  expect(tried).toBeGreaterThan(steps.length * 2);
});

test("a stale tab catches up instead of moving", async ({ tab, newTab }) => {
  await tab.open(ROOMY);
  const fresh = await (await newTab()).open();
  await fresh.burst("ldru".repeat(5));
  await expect.poll(() => tab.stored()).toEqual(await fresh.stored());
  await tab.press("l");
  expect(await tab.state()).toEqual(await fresh.state());
  await expect(tab.$("#notice")).toContainText("another tab");
  await tab.press("l");
  expect(await tab.moves()).toBe(21);
});

test("a link opened in a second tab keeps both games", async ({ tab, newTab }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const second = await (await newTab()).open("size=5&seed=2");
  await second.press("r");
  await second.$("#games").click();
  await expect(second.dialog.locator(".card h3 span:first-child")).toHaveText(["Flag 5×5", "Classic 8×8"]);
});

test("a game of 120,000 moves reloads, and a move writes only a little", async ({ tab }) => {
  const game = playRound((await loadModule()).Game, ROOMY, 120_000);
  await tab.open();
  await tab.import(game.export());
  await tab.$("#board[data-moves='120000']").waitFor();
  await tab.reload();
  expect((await tab.state()).score).toBe(game.view().score);
  const before = await tab.stored();
  await tab.$("#undo").click();
  const changed = Object.entries(await tab.stored()).filter(([key, text]) => before[key] !== text);
  expect(changed.map(([, text]) => text.length < 500)).toEqual([true]);
});

test("a first visit carries over the original's game and best", async ({ tab }) => {
  const cells = [0, 1, 2, 3].map((x) => [0, 1, 2, 3].map((y) => (x === 1 && y === 0 ? { position: { x, y }, value: 64 } : null)));
  const theirs = { gameState: JSON.stringify({ grid: { size: 4, cells }, score: 320, over: false }), bestScore: "5000" };
  await tab.page.goto(`${tab.url}icons/icon.svg`);
  await replaceStorage(tab, theirs);
  await tab.open();
  expect(await tab.state()).toMatchObject({ board: expect.stringMatching(/^0,64,0,0\//), score: 320, best: 5000 });
  expect(await tab.stored()).toMatchObject(theirs);
});

test("persistent storage is asked for once a game is worth keeping", async ({ tab }) => {
  await tab.page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)));
  await tab.open(ROOMY);
  await tab.$("link[rel=manifest]").waitFor({ state: "attached" });
  await tab.press("ldru");
  expect(await tab.page.evaluate(() => window.asked)).toBeUndefined();
  await tab.burst("ldru".repeat(15));
  expect(await tab.page.evaluate(() => window.asked)).toBe(1);
});
