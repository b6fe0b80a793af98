// Reloads, undo, broken storage and other tabs.

import {
  expect,
  fixture,
  loadModule,
  NEARLY_WON,
  PINNED,
  playRound,
  ROOMY,
  storeInstead,
  test,
  WON_AND_STUCK,
} from "./support/game.js";

/** Whether every write from now on throws, as it does in a full storage. */
const failWrites = (tab, isFull) =>
  tab.page.evaluate((isFull) => {
    window.write ??= Storage.prototype.setItem;
    Storage.prototype.setItem = function (...pair) {
      if (isFull) throw new DOMException("full", "QuotaExceededError");
      window.write.apply(this, pair);
    };
  }, isFull);

async function visitWith(tab, items) {
  await storeInstead(tab, items);
  await tab.open();
}

test("the last move is there after the tab crashes", async ({ tab, newTab, context }) => {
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
  await expect(tab.$("#scores")).toContainText("Best, assisted");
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
  for (const [options, button] of [
    [NEARLY_WON, "#keep-going"],
    [WON_AND_STUCK, "#try-again"],
  ]) {
    await tab.link(options);
    await tab.press("l");
    await tab.$("#undo").click();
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
  const items = Object.entries(await tab.stored()).filter(([key]) => !key.includes(".prefs."));
  for (const damage of [(text) => text.slice(0, 25), () => '{"board":[[3,-2]]}']) {
    const damaged = Object.fromEntries(items.map(([key, text]) => [key, damage(text)]));
    await visitWith(tab, { ...damaged, "flag2048.prefs.1": '{"theme":3,"language":[' });
    await expect(tab.$("#notice")).toContainText("kept aside");
    await tab.press("r");
    expect(await tab.moves()).toBe(1);
    expect(Object.values(await tab.stored())).toEqual(expect.arrayContaining(Object.values(damaged)));
  }
});

test("a save from a newer format is left untouched", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const newer = Object.fromEntries(
    Object.entries(await tab.stored()).map(([key, text]) => [key, text.replace(/\.\d\./, ".99.")]),
  );
  await visitWith(tab, newer);
  await expect(tab.$("#notice")).toContainText("newer Flag 2048");
  await tab.press("rl");
  await tab.$("#new").click();
  await tab.menu("#games");
  await expect(tab.dialog.locator(".game")).toHaveCount(1);
  const prefs = { "flag2048.prefs.1": undefined };
  expect({ ...(await tab.stored()), ...prefs }).toEqual({ ...newer, ...prefs });
});

test("what format 1 stored opens whole", async ({ tab }) => {
  const items = JSON.parse(fixture("format-1/storage.json"));
  await visitWith(tab, items);
  expect(await tab.state()).toMatchObject({ moves: 2099, score: 47248 });
  await expect(tab.$("html[lang=zh-CN][data-theme=dark] [data-rank]").first()).toBeVisible();
  await tab.menu("#games");
  await expect(tab.dialog.locator(".game")).toHaveCount(
    Object.keys(items).filter((key) => key.includes(".head.")).length,
  );
  await expect(tab.$("#notice")).toBeEmpty();
});

test("with storage blocked, play goes on and the backup that is offered holds the game", async ({ tab, newTab }) => {
  await tab.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await tab.open(ROOMY);
  await tab.press("ldru");
  await expect(tab.$("#notice")).toContainText("may not be saved");
  await tab.$("#new").click();
  await tab.$("#notice").getByRole("button", { name: "Back up now" }).click();
  const backup = await tab.download("Download a backup");
  const healthy = await (await newTab()).open();
  await healthy.import(backup);
  await healthy.choose("Resume");
  expect(await healthy.moves()).toBe(4);
});

test("storage that fills mid-game is told of once, and saving resumes when it can", async ({ tab }) => {
  await tab.open(ROOMY);
  await failWrites(tab, true);
  await tab.press("ld");
  await expect(tab.$("#notice")).toContainText("may not be saved");
  await tab.$("#dismiss").click();
  await tab.press("ru");
  await expect(tab.$("#notice")).toBeEmpty();
  await failWrites(tab, false);
  await tab.press("l");
  await tab.reload();
  expect(await tab.moves()).toBe(5);
});

test("a stale tab catches up instead of moving", async ({ tab, newTab }) => {
  await tab.open(ROOMY);
  const fresh = await (await newTab()).open();
  await fresh.burst("ldru".repeat(5));
  await expect.poll(() => tab.stored()).toEqual(await fresh.stored());
  await tab.press("l");
  expect(await tab.state()).toEqual(await fresh.state());
  await expect(tab.$("#notice")).toContainText(/another tab/i);
  await tab.press("l");
  expect(await tab.moves()).toBe(21);
});

test("a link opened in a second tab keeps both games", async ({ tab, newTab }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const second = await (await newTab()).open("size=5&seed=2");
  await second.press("r");
  await second.menu("#games");
  await expect(second.dialog.locator(".game")).toContainText(["Flag 5×5", "Classic 8×8"]);
});

test("a game of 120,000 moves reloads", async ({ tab }) => {
  const game = playRound((await loadModule()).Game, ROOMY, 120_000);
  await tab.open();
  await tab.import(game.export());
  await tab.$("#board[data-moves='120000']").waitFor();
  await tab.reload();
  expect((await tab.state()).score).toBe(game.view().score);
  await tab.$("#undo").click();
  await tab.reload();
  expect(await tab.moves()).toBe(119_999);
});

test("a first visit carries over the original's game and best", async ({ tab }) => {
  const cells = [0, 1, 2, 3].map((x) =>
    [0, 1, 2, 3].map((y) => (x === 1 && y === 0 ? { position: { x, y }, value: 64 } : null)),
  );
  const theirs = {
    gameState: JSON.stringify({ grid: { size: 4, cells }, score: 320, over: false }),
    bestScore: "5000",
  };
  await visitWith(tab, theirs);
  expect(await tab.state()).toMatchObject({ board: expect.stringMatching(/^0,64,0,0\//), score: 320, best: 5000 });
  expect(await tab.stored()).toMatchObject(theirs);
});

test("another game's bestScore and gameState on the same origin are passed over in silence", async ({ tab }) => {
  for (const theirs of [{ bestScore: "987654" }, { bestScore: "987654", gameState: '{"level":3,"lives":2}' }]) {
    await visitWith(tab, theirs);
    await tab.$("[data-mode=classic]").click();
    expect((await tab.state()).best).toBe(0);
    await expect(tab.$("#notice")).toBeEmpty();
    expect(await tab.stored()).toMatchObject(theirs);
  }
});

test("when two tabs move in the same instant, both lines are kept", async ({ tab, newTab }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const other = await (await newTab()).open();
  // The other tab goes on reading what storage held before, as it does until the browser tells it.
  await other.page.evaluate(() => {
    const [before, read] = [{ ...localStorage }, Storage.prototype.getItem];
    Storage.prototype.getItem = (key) => before[key] ?? null;
    addEventListener("keyup", () => (Storage.prototype.getItem = read));
  });
  await tab.press("ldr");
  await expect.poll(() => other.stored()).toEqual(await tab.stored());
  await other.press("r");
  await expect.poll(() => tab.stored()).toEqual(await other.stored());
  await tab.menu("#games");
  await expect(tab.dialog.locator(".game")).toHaveCount(2);
  for (const moves of ["5 moves", "7 moves"])
    await expect(tab.dialog.locator(".game", { hasText: moves })).toBeVisible();
});

test("persistent storage is asked for once a game is worth keeping", async ({ tab }) => {
  await tab.page.addInitScript(
    () => navigator.storage && (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)),
  );
  await tab.open(ROOMY);
  await tab.press("ldru");
  expect(await tab.page.evaluate(() => window.asked)).toBeUndefined();
  await tab.burst("ldru".repeat(15));
  expect(await tab.page.evaluate(() => window.asked)).toBe(1);
});
