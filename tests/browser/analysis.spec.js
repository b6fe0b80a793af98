// The analysis view: stepping, the coach's review, and Find the better move.

import { expect, loadModule, playRound, ROOMY, test } from "./support/game.js";
import { violations } from "./support/violations.js";

/** Move 1 pulls the flag out, move 2 repairs that, and move 3 loses it. */
async function loseFlag(tab, keys = "durlll") {
  await tab.open("board=F1500,8,4,0/0,16,2,0/0,4,0,0/0,0,0,0&seed=117");
  await tab.press(keys);
  await tab.$("#review").click();
}

const shown = (tab) => tab.dialog.getByRole("grid");
const expectAt = (tab, moves) => expect(shown(tab)).toHaveAttribute("data-moves", `${moves}`);
const reviewed = (tab) => tab.dialog.locator(".counts").waitFor();
const isAssisted = async (tab) => (await tab.$("#scores").textContent()).includes("assisted");

/** Opens the view on the game in play, which need not have ended. */
const openView = (tab) => tab.$("#review").dispatchEvent("click");

test("a review names the move that lost the game, and shows it beside the better one", async ({ tab }) => {
  await loseFlag(tab);
  await expect(tab.dialog.locator(".accuracy")).toHaveText(/^\d\d?% Accuracy$/);
  await expect(tab.dialog.locator(".story")).toContainText("Costliest habit: putting the flag at risk (2 moves)");
  await expect(tab.dialog.locator(".costliest button")).toHaveText([/^1 \?.*Pulls the flag out/, /^3 \?/]);
  await tab.choose("Turning point: move 3.");
  await expectAt(tab, 2);
  await expect(tab.dialog.locator(".spoken")).toContainText("Move 3: right");
  await expect(tab.dialog.locator(".outcomes .outcome p")).toHaveText([
    /^Played: right.*Pulls the flag out.* \d+% of the time/,
    /^Better: .*Keeps the flag home/,
  ]);
  await tab.dialog.locator(".variation button").first().click();
  for (let step = 0; step < 3; step++) await tab.page.keyboard.press("ArrowRight");
  await expect(tab.dialog.locator("[data-variation] [role=grid]")).toHaveAttribute("data-status", "captured");
  await expect(tab.dialog.locator(".spoken")).toContainText(/Variation, move 4.*You lost your flag/);
  for (let step = 0; step < 4; step++) await tab.page.keyboard.press("ArrowLeft");
  await expect(tab.dialog.locator("[data-variation]")).toHaveCount(0);
  await expectAt(tab, 2);
  await expect(tab.dialog.locator(".luck")).toContainText("The move had its own fault too.");
  await expect(tab.dialog.getByRole("slider")).toHaveAttribute("aria-valuetext", /^Move 3: right, (Mistake|Blunder)/);
  expect(await violations(tab)).toEqual([]);
  await tab.choose("Try from here");
  expect(await tab.state()).toMatchObject({ moves: 2, status: "playing" });
  await expect(tab.$("#spoken")).toContainText("You play on from move 3.");
  await expect(tab.$("#board")).toBeFocused();
});

test("keys, the chart and the list all move the board, and the game behind stays as it is", async ({ tab }) => {
  await loseFlag(tab);
  await reviewed(tab);
  const steps = { Home: 0, ArrowDown: 2, ArrowRight: 3, ArrowUp: 2, ArrowLeft: 1, End: 6 };
  for (const [key, moves] of Object.entries(steps)) {
    await tab.page.keyboard.press(key);
    await expectAt(tab, moves);
  }
  await tab.dialog.getByRole("slider").click();
  await expectAt(tab, 3);
  await tab.dialog.getByRole("button", { name: /^Move 2: up/ }).click();
  await expectAt(tab, 1);
  await tab.choose("Previous mistake");
  await expect(tab.dialog.locator(".spoken")).toContainText(/Move 1: down.*Pulls the flag out/);
  await tab.choose("Play");
  await expectAt(tab, 6);
  await expect(tab.dialog.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await tab.choose("Close");
  await expect(tab.$("#review")).toBeFocused();
  await expect(tab.$("#spoken")).toHaveText("The review is closed.");
  expect(await tab.state()).toMatchObject({ moves: 6, status: "captured" });
  expect(await isAssisted(tab)).toBe(false);
});

for (const [width, height] of [
  [320, 568],
  [390, 720],
  [667, 340],
]) {
  test(`board, chart and moves show together at ${width}x${height}, in the mirror`, async ({ tab }) => {
    await tab.page.setViewportSize({ width, height });
    await tab.prefer({ corner: "bottom-right", theme: "dark" });
    await loseFlag(tab, "udlrrr");
    await tab.choose("Turning point: move 3.");
    await tab.still();
    for (const part of [".field", ".safety", ".moves [aria-current]", ".move-card h3", ".footer"]) {
      await expect(tab.dialog.locator(part)).toBeInViewport({ ratio: 0.95 });
    }
    await expect(tab.dialog.locator(".move-card h3")).toContainText("Move 3: left");
    const better = tab.dialog.locator(".outcomes .outcome").last();
    await expect(better.locator("p")).toBeInViewport({ ratio: 1 });
    await expect(better.locator(".piece").last().locator(".flag-face")).toHaveCount(1);
    expect(await violations(tab)).toEqual([]);
  });
}

test("an unfinished game is asked about first, and marked only once advice is shown", async ({ tab, context }) => {
  await context.route("**/coach_bg.wasm", (route) => route.abort());
  await tab.open(ROOMY);
  await tab.press("ldrulu");
  const { score } = await tab.state();
  await openView(tab);
  await expect(tab.dialog).toContainText("it counts as assisted from then on");
  await tab.choose("Back one move");
  await expectAt(tab, 5);
  await tab.choose("Ask the coach");
  await expect(tab.dialog.getByRole("alert")).toContainText(/The coach could not run.*connection/);
  await tab.choose("Back one move");
  await expectAt(tab, 4);
  expect(await isAssisted(tab)).toBe(false);

  await context.unrouteAll();
  await tab.choose("Ask again");
  await reviewed(tab);
  expect(await isAssisted(tab)).toBe(true);
  expect(score).toBeGreaterThan(0);
  expect((await tab.state()).best).toBe(score);
});

test("the view ends where a game with undone moves does", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.press("ldrul");
  for (let undos = 0; undos < 2; undos++) await tab.$("#undo").click();
  await openView(tab);
  await reviewed(tab);
  await expect(tab.dialog.locator(".moves button")).toHaveCount(3);
  for (const key of ["End", "ArrowRight"]) await tab.page.keyboard.press(key);
  await expectAt(tab, 3);
});

test("a game with no moves says so", async ({ tab }) => {
  await tab.open("mode=classic&board=2,4/8,16");
  await tab.$("#review").click();
  await expect(tab.dialog).toContainText("This game has no moves yet.");
  await tab.choose("Play");
  await expectAt(tab, 0);
});

test("a long game steps while the coach works, and closing it frees the coach", async ({ tab }) => {
  await tab.open();
  await tab.link(`game=${playRound((await loadModule()).Game, ROOMY, 20_000).export()}`);
  await openView(tab);
  await tab.choose("Ask the coach");
  await expect(tab.dialog).toContainText(/has studied the last [1-9].* of 20,000 moves/);
  await tab.page.keyboard.press("ArrowLeft");
  await expectAt(tab, 19_999);
  await expect(tab.dialog.locator(".move-card .grade")).toBeVisible();
  expect(await tab.dialog.locator(".moves button").count()).toBeLessThan(400);
  await tab.page.keyboard.press("Escape");
  await tab.$("#hint").click();
  await expect(tab.$("#board[data-hint]")).toBeVisible();
});

test("Find the better move judges each try, and keeps the missed ones for later", async ({ tab }) => {
  const panel = tab.$(".practice");
  await tab.prefer({ arrows: "on" });
  await loseFlag(tab);
  await tab.choose("Find the better move (2)");
  await expect(panel).toContainText("Move 1 of the game was down");
  await panel.getByRole("button", { name: "down" }).click();
  await expect(panel).toContainText(/No, down.*Pulls the flag out/);
  await expect(tab.dialog.locator("[data-variation]")).toHaveCount(0);
  await expectAt(tab, 0);
  await tab.choose("Show me");
  await expect(panel.locator(".outcome p")).toHaveText([/^Played: down/, /^Better: /]);
  expect(await violations(tab)).toEqual([]);
  await tab.choose("Next");

  await expectAt(tab, 2);
  const { x, y } = await shown(tab).boundingBox();
  await tab.swipe([x + 150, y + 150], [-90, 0]);
  await expect(panel).toContainText("Yes!");
  await expect(tab.dialog.locator("[data-variation]")).toHaveCount(1);
  await tab.choose("Finish");
  await expect(panel).toContainText("You found 1 of 2 at the first try.");
  await tab.choose("Back to review");
  await reviewed(tab);
  await tab.reload();
  expect(await tab.state()).toMatchObject({ moves: 6, status: "captured" });

  await tab.menu("#games");
  await tab.dialog.locator(".game [aria-expanded]").first().click();
  await tab.dialog.getByRole("button", { name: /Practise/ }).click();
  await expect(panel).toContainText(/1 of 1.*Move 1 of the game/);
  await tab.page.goBack();
  await reviewed(tab);
  await tab.choose("Find the better move (2)");
  await tab.page.keyboard.press("Escape");
  await reviewed(tab);
  await tab.page.goBack();
  await expect(tab.$("dialog.analysis")).toHaveCount(0);
  await expect(tab.$("dialog.games")).toBeVisible();
});
