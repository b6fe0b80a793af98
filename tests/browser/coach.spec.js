// Hints, self-play and review.

import { expect, loadModule, PINNED, playRound, ROOMY, test } from "./support/game.js";

test("a hint shows the move, its reason and the comparison, until the board changes", async ({ tab }) => {
  const fetched = [];
  tab.page.on("request", (request) => fetched.push(request.url()));
  await tab.open("size=8&seed=1");
  await tab.press("rdl");
  await tab.$("link[rel=manifest]").waitFor({ state: "attached" });
  expect(fetched.filter((url) => url.includes("coach"))).toEqual([]);
  await tab.$("#hint").click();
  await expect(tab.$("#board")).toHaveAttribute("data-hint", "up");
  await expect(tab.$("#advice p")).toHaveText(/^Move up: it brings the flag home/);
  await expect(tab.$("#advice li")).toHaveCount(4);
  await expect(tab.$("#best-label")).toHaveText("Best, assisted");
  await tab.press("u");
  expect(await tab.$("#board").getAttribute("data-hint")).toBeNull();
  await expect(tab.$(".pointer")).toHaveCount(0);
});

test("an answer for an old position is dropped", async ({ tab }) => {
  await tab.page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      post.call(this, request);
      if (request.job !== "advise") return;
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      this.addEventListener("message", () => setTimeout(() => (window.answered = true)));
    };
  });
  await tab.open(ROOMY);
  await tab.$("#hint").click();
  await tab.page.waitForFunction(() => window.answered);
  expect([await tab.moves(), await tab.$("#board").getAttribute("data-hint")]).toEqual([1, null]);
  await expect(tab.$("#best-label")).toHaveText("Best");
});

test("self-play wins a flag game flat out, marked assisted", async ({ tab }) => {
  await tab.open("size=5&seed=1");
  await tab.$("#auto").click();
  await tab.$("#pace").selectOption("flat-out");
  await expect(tab.$("#keep-going")).toBeVisible({ timeout: 80_000 });
  await expect(tab.$("#auto")).toHaveAttribute("aria-pressed", "false");
  await expect(tab.$("#best-label")).toHaveText("Best, assisted");
});

test("self-play stops at any input", async ({ tab }) => {
  await tab.prefer({ pace: "quick" });
  await tab.open(ROOMY);
  for (const input of [() => tab.page.keyboard.press("x"), () => tab.page.mouse.click(200, 400), () => tab.$("#auto").click(), () => tab.link(ROOMY)]) {
    const before = await tab.moves();
    await tab.$("#auto").click();
    await expect.poll(() => tab.moves()).toBeGreaterThan(before + 1);
    await input();
    const stoppedAt = await tab.moves();
    await expect(tab.$("#pace")).toHaveCount(0);
    expect([await tab.moves(), await tab.$("#auto").getAttribute("aria-pressed")]).toEqual([stoppedAt, "false"]);
  }
});

for (const file of ["coach-worker.js", "coach_bg.wasm"]) {
  test(`a coach with a broken ${file} gives a message, and works once it is mended`, async ({ tab, context }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ contentType: "text/javascript", body: "throw 1" }));
    await tab.open(ROOMY);
    await tab.$("#auto").click();
    await expect(tab.$("#notice")).toContainText("The coach could not run");
    await expect(tab.$("#auto")).toHaveAttribute("aria-pressed", "false");
    await context.unrouteAll();
    await tab.$("#hint").click();
    await expect(tab.$("#board[data-hint]")).toBeVisible();
    await expect(tab.$("#notice")).toBeEmpty();
  });
}

test("a review finds the move that lost the flag, and opens the replay there", async ({ tab }) => {
  await tab.open("size=8&seed=1");
  await tab.press("rdlr");
  await tab.$("#review").click();
  await expect(tab.dialog.locator("dd").first()).toHaveText(/^\d\d?\.\d%$/);
  await expect(tab.dialog.getByRole("img", { name: "Health of the position" })).toBeVisible();
  await tab.dialog.getByRole("button", { name: "Move 4: you played right →, but up ↑ was better" }).click();
  await expect(tab.dialog.locator(".pointer.up")).toBeVisible();
  await tab.choose("Try from here");
  expect(await tab.state()).toMatchObject({ moves: 3, guard: "1", status: "playing" });
});

test("a review of an imported game shows progress and can be cancelled", async ({ tab }) => {
  await tab.open(PINNED[2].options);
  await tab.burst(PINNED[2].moves);
  await tab.import(playRound((await loadModule()).Game, ROOMY, 20_000).export());
  await tab.$("#board[data-moves='20000']").waitFor();
  await tab.$("#games").click();
  await tab.choose("Review");
  await expect(tab.dialog).toContainText(/Studying move [1-9].* of 20,000/);
  await tab.choose("Cancel");
  await tab.dialog.locator(".card", { hasText: "Stuck" }).getByRole("button", { name: "Review" }).click();
  await expect(tab.dialog.locator("dd").last()).toHaveText(`${PINNED[2].moves.length}`);
});
