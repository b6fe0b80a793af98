// The campaign: its map, a level on the main board, the lessons, and puzzles from the editor.

import { expect, loadModule, read, storeInstead, test, WAYS } from "./support/game.js";
import { violations } from "./support/violations.js";

const { Game } = await loadModule();

const LEVELS = [...read("src/campaign/levels.txt").matchAll(/^([\w-]+) *\|([^|]+)\| *([^|\s]+)/gm)].map(
  ([, id, task, options]) => ({ id, task: task.trim(), options }),
);

/** Every line of play of up to so many moves, shortest first, with how it stands. */
function linesOf(options, most) {
  const lines = [{ letters: "", status: "playing" }];
  for (const { letters, status } of lines) {
    for (const letter of status === "playing" && letters.length < most ? "lurd" : "") {
      const game = new Game(options);
      const view = [...letters, letter].map((each) => game.move_dir(WAYS[each])).at(-1);
      if (view.moved) lines.push({ letters: letters + letter, status: view.status });
      game.free();
    }
  }
  return lines;
}

const PUZZLE = LEVELS.find(({ task }) => task === "par 3");
const SOLUTION = linesOf(PUZZLE.options, 3).find(({ status }) => status === "won").letters;

const starsAt = (tab, id) => tab.$(`[data-level="${id}"] .lit`);

async function openLevel(tab, id) {
  await tab.$("#campaign").dispatchEvent("click");
  await tab.$(`[data-level="${id}"]`).click();
  await expect(tab.$("#par")).toHaveAttribute("data-for", id);
}

test("a level outlives a reload, earns stars that only grow, and costs no game", async ({ tab, device }) => {
  await tab.open("seed=1");
  await tab.press("rl");
  const game = await tab.state();
  await tab.$("#campaign").click();
  await expect(tab.$("[data-level]")).toHaveCount(LEVELS.length);
  expect(await violations(tab)).toEqual([]);
  await tab.$(`[data-level="${PUZZLE.id}"]`).click();
  await expect(tab.$(`#par[data-exact][data-for="${PUZZLE.id}"]`)).toHaveAttribute("data-value", "3");

  await tab.nudgeAndHint();
  await tab.press(SOLUTION[0]);
  await tab.reload();
  expect(await tab.moves()).toBe(1);
  await tab.press(SOLUTION.slice(1));
  await expect(tab.$(".award .lit")).toHaveCount(2);
  await expect(tab.$("#cause")).toContainText("without a hint");
  expect(await violations(tab)).toEqual([]);

  await tab.$("#try-again").click();
  await tab.press(SOLUTION[0]);
  await tab.$("#undo").click();
  await tab.press(SOLUTION);
  await expect(tab.$(".award .lit")).toHaveCount(3);
  await tab.menu("#share");
  await expect(tab.$("#share-text")).toContainText("★★★ I took their flag in 3 moves");
  await expect(tab.$("#level-link")).toHaveValue(
    new RegExp(`#check=\\w{6}&level=${PUZZLE.id}&beat=3&moves=[\\w-]+&end$`),
  );
  await tab.page.keyboard.press("Escape");
  await tab.$("#panel").press("Enter");
  await expect(tab.$("#par")).not.toHaveAttribute("data-for", PUZZLE.id);

  await tab.$("#leave-level").click();
  expect(await tab.state()).toEqual(game);
  await tab.reload();
  expect(await tab.state()).toEqual(game);
  await expect(tab.$("#best").locator("..")).not.toContainText("assisted");
  await tab.menu("#games");
  await expect(tab.dialog.locator(".game")).toHaveCount(1);
  await tab.pick("tab", "files");
  await device.open();
  await device.import(await tab.download("Download a backup"));
  await device.dialog.locator(".message").filter({ hasText: /\w/ }).waitFor();
  await device.page.keyboard.press("Escape");
  await device.$("#campaign").click();
  await expect(starsAt(device, PUZZLE.id)).toHaveCount(3);
});

test("a level's link opens it, and a wrong one is named; Undo in a battle asks first", async ({ tab }) => {
  const battle = LEVELS.find(({ task }) => task.startsWith("limits"));
  await tab.open(`level=${battle.id}`);
  await expect(tab.$("#par:not([data-exact])")).toHaveAttribute("data-value", battle.task.split(/ +/)[2]);
  await tab.press(linesOf(battle.options, 1)[1].letters);
  await tab.$("#undo").click();
  await expect(tab.dialog).toContainText("one star at most");
  await tab.$("#assist-yes").click();
  await expect(tab.$("#board")).toHaveAttribute("data-moves", "0");
  await expect(tab.$("#survived").locator("..")).toContainText("assisted");
  await tab.link("level=nowhere");
  await expect(tab.$("#notice")).toContainText("no level “nowhere”");
  await expect(tab.$("#par")).toHaveAttribute("data-for", battle.id);
  await tab.paste(`Try this: https://example.org/#level=${PUZZLE.id}.`);
  await expect(tab.$("#par")).toHaveAttribute("data-for", PUZZLE.id);
});

test("the move that loses a battle level can be undone", async ({ tab }) => {
  await tab.open(`level=${LEVELS.find(({ task }) => task.startsWith("limits")).id}`);
  while ((await tab.state()).status === "playing") await tab.burst("rd");
  const moves = await tab.moves();
  await tab.$("#undo").click();
  await expect(tab.$("#board")).toHaveAttribute("data-moves", `${moves - 1}`);
  await expect(tab.$("#survived").locator("..")).toContainText("assisted");
});

test("tabs share a level, a try that was given up comes back, and Back returns to the game", async ({
  tab,
  newTab,
}) => {
  await tab.open("mode=classic&seed=1");
  await tab.press("ld");
  const [game, other] = [await tab.state(), await (await newTab()).open()];
  await openLevel(tab, "tug-of-war");
  await tab.press("lululu");
  await other.reload();
  await other.press("lu");
  const tried = await other.state();
  await tab.press("l");
  expect([await tab.state(), tried.moves]).toEqual([tried, 8]);

  await tab.$("#new").click();
  expect(await tab.moves()).toBe(0);
  await tab.$("#tip").getByRole("button", { name: "Back to your last try (8 moves)" }).click();
  expect(await tab.state()).toEqual(tried);
  await tab.page.goBack();
  await expect.poll(() => tab.state()).toEqual(game);
});

test("a linked puzzle has Retry and Leave, and sets no size for later deals", async ({ tab }) => {
  await tab.open(PUZZLE.options);
  const start = (await tab.state()).board;
  await tab.press(SOLUTION[0]);
  await tab.$("#new").getByText("Retry").click();
  await expect(tab.$("#modes [aria-pressed=true]")).toHaveCount(0);
  expect(await tab.state()).toMatchObject({ board: start, moves: 0 });
  await tab.press(SOLUTION);
  await tab.$("#leave-level").click();
  await tab.$("[data-mode=classic]").click();
  await expect(tab.$("[role=gridcell]")).toHaveCount(16);
});

test("the level that release 1.2 left on the board is there, with its stars and its settings", async ({
  tab,
  device,
}) => {
  await storeInstead(tab, JSON.parse(read("tests/data/release-1.2/storage.json")));
  await tab.open();
  await expect(tab.$("#par")).toHaveAttribute("data-for", "tug-of-war");
  expect(await tab.state()).toMatchObject({ moves: 14, score: 88 });
  await tab.menu("#games");
  await expect(tab.dialog.locator(".game")).toHaveCount(6);
  await tab.pick("tab", "files");

  // Its backup brings the look, but not the theme that this device has chosen.
  await device.prefer({ theme: "light" });
  await device.open("level=big-enough");
  await device.import(await tab.download("Download a backup"));
  await expect(device.$("#level .lit")).toHaveCount(3);
  await expect(device.$("html[data-skin=numbers][data-theme=light]")).toBeAttached();
});

test("? leads through the lessons for the mode in play, with the HQ in another corner, and back", async ({ tab }) => {
  await tab.prefer({ corner: "bottom-right" });
  await tab.open("seed=1");
  const game = await tab.state();
  await tab.$("#help").click();
  await tab.$("#learn").click();
  await expect(tab.$("#hint")).toBeDisabled();
  for (const [id, moves] of Object.entries({ merge: "r", home: "rd", row: "dl", blocked: "ld" })) {
    await expect(tab.$("#par")).toHaveAttribute("data-for", id);
    if (id === "row") {
      await expect(tab.$("#tip")).toContainText("left ←");
      await tab.press("l");
      await expect(tab.$("#cause")).toContainText("down ↓");
      await tab.$("#new").click();
    }
    await tab.press(moves);
    await expect(tab.$("#result")).toHaveText("Lesson done");
    await tab.$("#next-level").press("Enter");
  }
  expect(await tab.state()).toEqual(game);
  await openLevel(tab, "siege");
  await tab.$("#leave-level").click();
  expect(await tab.state()).toEqual(game);
});

test("the map opens where the player is, and its starter puzzle can be won from any corner", async ({ tab }) => {
  await tab.prefer({ corner: "bottom-right" });
  await tab.open("level=short-fuse");
  await tab.press("ur");
  await tab.$("#open-map").click();
  await expect(tab.$("[data-level=breach][aria-current]")).toBeInViewport();
  await tab.choose("Make a puzzle");
  await expect(tab.$("#solvable")).toContainText("Can be won");
  await tab.dialog.locator("textarea").fill("2,0/0,EF64");
  await expect(tab.$("#solvable")).toContainText("can’t be won");
  await tab.page.evaluate(() => (navigator.clipboard.writeText = async (copied) => (window.copied = copied)));
  await tab.choose("Copy link");
  expect(await tab.page.evaluate(() => window.copied)).toBeUndefined();
  await tab.choose("Copy its link anyway");
  await expect.poll(() => tab.page.evaluate(() => window.copied)).toContain("EF64");
  await tab.page.setViewportSize({ width: 667, height: 375 });
  await tab.dialog.locator("textarea").fill("F1500,0,2,8/0,0,0,2/0,8,E4,2/0,E4,2,EF16");
  await tab.dialog.locator(".body").evaluate((body) => body.scrollTo(0, 0));
  for (const part of [".cells", ".brushes", "#solvable"]) await expect(tab.$(part)).toBeInViewport({ ratio: 0.99 });
});

test("the editor solves its puzzle, and a friend gets that par and is told of a dead end", async ({ tab, device }) => {
  await tab.open();
  await tab.$("#campaign").click();
  await tab.choose("Make a puzzle");
  const text = tab.dialog.locator("textarea");
  for (const [board, verdict] of [
    ["2,0/0,EF64", "can’t be won"],
    ["1024,0,4,0,8/0,M,0,E64,0/16,0,32,0,0/0,E128,0,0,M/E256,0,0,M,EF1024", "Too large"],
    ["F1500,0,2,8/0,0,0,2/0,8,E4,2/0,E4,2,EF16", "Can be won in 7 moves"],
  ]) {
    await text.fill(board);
    await expect(tab.$("#solvable")).toContainText(verdict);
  }
  await tab.page.keyboard.press("Escape");
  await tab.choose("Make a puzzle");
  await expect(tab.$("#solvable"), "the draft is kept").toContainText("in 7 moves");
  await tab.page.evaluate(() => (navigator.clipboard.writeText = async (copied) => (window.copied = copied)));
  await tab.choose("Copy link");

  await device.prefer({ pace: "flat-out" });
  await device.open((await tab.page.evaluate(() => window.copied)).split("#")[1]);
  await expect(device.$("#par[data-exact]")).toHaveAttribute("data-value", "7");
  await device.press("lul");
  await expect(device.$("#tip")).toContainText("can no longer be won");
  await device.$("#hint").click();
  await device.$("#board[data-hint]").waitFor();
  const listed = async () => {
    await device.menu("#games");
    const row = await device.$(".game").innerText();
    await device.page.keyboard.press("Escape");
    return row;
  };
  expect(await listed(), "that was no help").not.toContain("Assisted");
  for (let step = 0; step < 3; step++) await device.$("#undo").click();
  await expect(device.$("#tip")).not.toContainText("no longer");
  await device.nudgeAndHint();
  await expect(device.$("#advice")).toContainText("Wins in 7 moves");
  expect(await listed()).toContain("Assisted");
  await device.menu("#auto");
  await expect(device.$("#board")).toHaveAttribute("data-status", "won");
  expect(await device.moves()).toBe(7);
});
