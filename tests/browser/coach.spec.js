// Hint and Auto, and the worker behind them.

import { expect, loadModule, playRound, ROOMY, test, WITH_MOTION } from "./support/game.js";
import { violations } from "./support/violations.js";

test.use(WITH_MOTION);

/** The board is its own mirror image, so left and up are equally good. */
const EVEN = "board=F1500,8,2,0/8,4,0,2/2,0,0,0/0,2,0,0&seed=1";

async function hint(tab) {
  await tab.$("#hint").click();
  await tab.$("#board[data-hint]").waitFor();
}

const isAssisted = async (tab) => (await tab.$("#scores").innerText()).includes("assisted");

test("a hint grades every move on one scale and says what it does, until the board changes", async ({ tab }) => {
  const fetched = [];
  tab.page.on("request", (request) => fetched.push(request.url()));
  await tab.open("seed=c93");
  expect(fetched.filter((url) => /coach(_bg|-worker|\.css)|client/.test(url))).toEqual([]);
  await hint(tab);
  expect(await isAssisted(tab)).toBe(true);
  await tab.link(EVEN);
  await expect(tab.$("#advice")).toBeEmpty();
  await hint(tab);
  await expect(tab.$("#advice .headline")).toHaveText(/^Move (left|up)\s.\. About as good: (left|up)\s.\.$/);
  await expect(tab.$("#advice .grade")).toHaveText([
    /Best/,
    /As good/,
    /Weaker|Mistake|Blunder/,
    /Weaker|Mistake|Blunder/,
  ]);
  await expect(tab.$("#advice li").first()).toContainText(/No risk for \d moves/);
  await expect(tab.$("#advice li").last()).toContainText("Pulls the flag out of its HQ.");
  expect(await violations(tab)).toEqual([]);
  await tab.press("u");
  expect(await tab.$("#board").getAttribute("data-hint")).toBeNull();
  await expect(tab.$(".pointer")).toHaveCount(0);
  await expect(tab.$("#advice")).toBeEmpty();
});

test("a certain loss is called one, with no best move", async ({ tab }) => {
  await tab.open("board=2,F1675,8,2/0,0,0,8/0,0,0,2/0,0,0,0");
  await hint(tab);
  await expect(tab.$("#advice")).toHaveText(/^The flag can't be saved/);
  await expect(tab.$(".pointer, #advice .grade")).toHaveCount(0);
});

test("the advised move's own risk shows", async ({ tab }) => {
  await tab.open("board=0,0,0/0,0,0/0,0,F1500");
  await hint(tab);
  await expect(tab.$("#advice")).toContainText(/Leaves the flag a way home\. \d+% risk of losing within \d moves/);
});

test("on a small phone a hint shows beside the countdown, in the mirror, and the board stays put", async ({ tab }) => {
  await tab.page.setViewportSize({ width: 320, height: 568 });
  await tab.prefer({ corner: "bottom-right" });
  await tab.open("seed=c93");
  await tab.press("u");
  // The figures above the board change once, when the game becomes assisted.
  for (const button of ["#undo", "#redo"]) await tab.$(button).click();
  const before = await tab.$("#field").boundingBox();
  await hint(tab);
  await expect(tab.$("#board")).toHaveAttribute("data-hint", "down");
  await expect(tab.$(".pointer.down")).toBeVisible();
  await expect(tab.$("#tip-headline")).toContainText("3 moves");
  await expect(tab.$("#tip-headline")).toBeInViewport();
  await expect(tab.$("#advice p")).toContainText("Brings the flag home.");
  expect(before.height - (await tab.$("#field").boundingBox()).height).toBeLessThan(10);
  await expect(tab.$("#field .way")).toBeHidden();
  const { x, y, width, height } = await tab.$("#advice button").last().boundingBox();
  await tab.page.mouse.click(x + width / 2, y + height / 2 + 17);
  await expect(tab.$("#advice p")).toContainText(/Leaves the flag (out|no way home)/);
  expect(await violations(tab)).toEqual([]);
});

test("a promotion's ribbon and a hint's arrow both show, whichever way it points", async ({ tab }) => {
  await tab.page.clock.install();
  const ways = [];
  for (const [corner, key] of [
    ["top-left", "d"],
    ["bottom-right", "u"],
  ]) {
    await tab.prefer({ corner, speed: "off" });
    await tab.open("board=F1500,0,0,64/0,0,0,64/0,0,0,0/0,0,0,0&escort=on&seed=1");
    await tab.$("#spoken:not(:empty)").waitFor();
    // The ribbon stays for as long as the coach takes.
    await tab.page.clock.pauseAt(await tab.page.evaluate(() => Date.now() + 5000));
    await tab.press(key);
    await hint(tab);
    ways.push(await tab.$("#board").getAttribute("data-hint"));
    await expect(tab.$("#ribbon")).toBeVisible();
    const [ribbon, arrow] = [await tab.$("#ribbon").boundingBox(), await tab.$(".pointer").boundingBox()];
    expect(ribbon.y > arrow.y + arrow.height || arrow.y > ribbon.y + ribbon.height, corner).toBe(true);
    await tab.page.clock.resume();
  }
  expect(ways).toEqual(["up", "down"]);
});

test("an answer for an old position is dropped", async ({ tab }) => {
  await tab.page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      post.call(this, message);
      if (message.request.job !== "hint") return;
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      this.addEventListener("message", () => setTimeout(() => (window.answered = true)));
    };
  });
  await tab.open(ROOMY);
  await tab.$("#hint").click();
  await tab.page.waitForFunction(() => window.answered);
  expect([await tab.moves(), await tab.$("#board").getAttribute("data-hint")]).toEqual([1, null]);
  expect(await isAssisted(tab)).toBe(false);
});

test("Auto plays a game to its result, marked assisted, in the mirror too", async ({ tab }) => {
  await tab.prefer({ corner: "bottom-right", pace: "flat-out" });
  await tab.open("size=3&escort=on&seed=1");
  await tab.menu("#auto");
  await expect(tab.$("#panel")).toBeVisible({ timeout: 60_000 });
  expect(await tab.moves()).toBeGreaterThan(25);
  await expect(tab.$("#auto")).toHaveAttribute("aria-pressed", "false");
  await expect(tab.$("#auto")).toBeDisabled();
  expect(await isAssisted(tab)).toBe(true);
});

test("whatever stops Auto makes no move, and the stop is spoken", async ({ tab }) => {
  await tab.prefer({ pace: "quick" });
  await tab.open(ROOMY);
  const holdKey = () =>
    tab.page.evaluate(() => {
      const before = document.getElementById("board").dataset.moves;
      for (const repeat of [false, true, true])
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", repeat }));
      if (document.getElementById("board").dataset.moves !== before) throw new Error("The key made a move");
    });
  const swipe = async () => {
    await tab.touch("touchStart", [200, 400]);
    const before = await tab.moves();
    for (const x of [170, 140]) await tab.touch("touchMove", [x, 400]);
    await tab.touch("touchEnd");
    expect(await tab.moves()).toBe(before);
  };
  const inputs = [
    holdKey,
    () => tab.page.keyboard.press("x"),
    swipe,
    () => tab.$("#stop-auto").click(),
    () => tab.menu("#settings"),
  ];
  for (const input of inputs) {
    const before = await tab.moves();
    await tab.menu("#auto");
    await expect.poll(() => tab.moves()).toBeGreaterThan(before + 1);
    await input();
    await expect(tab.$("#pace")).toHaveCount(0);
    const stoppedAt = await tab.moves();
    await expect(tab.page.getByText(`Auto stopped after move ${stoppedAt}.`)).toHaveAttribute("aria-live", "polite");
    await tab.page.waitForTimeout(200);
    expect([await tab.moves(), await tab.$("#auto").getAttribute("aria-pressed")]).toEqual([stoppedAt, "false"]);
  }
});

test("Auto is on from the first click, and a key cancels it while it loads", async ({ tab }) => {
  await tab.open(ROOMY);
  const pressed = await tab.page.evaluate(() => {
    const button = document.getElementById("auto");
    const steps = [() => button.click(), () => dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }))];
    return steps.map((step) => (step(), button.getAttribute("aria-pressed")));
  });
  expect(pressed).toEqual(["true", "false"]);
  await hint(tab);
  expect(await tab.moves()).toBe(0);
});

test("Auto's pace is reached and changed by keyboard while it plays, and after the mouse an arrow stops it", async ({
  tab,
}) => {
  await tab.open(ROOMY);
  await tab.$("#menu").press("Enter");
  await tab.$("dialog #auto").press("Enter");
  await expect.poll(() => tab.moves()).toBeGreaterThan(0);
  await expect(tab.$("#stop-auto")).toBeFocused();
  await tab.page.keyboard.press("Shift+Tab");
  await expect(tab.$("#pace")).toBeFocused();
  await tab.page.keyboard.press("ArrowDown");
  await expect(tab.$("#pace")).toHaveValue("quick");
  const before = await tab.moves();
  await expect.poll(() => tab.moves()).toBeGreaterThan(before + 2);
  expect((await tab.stored())["flag2048.prefs.1"]).toContain('"pace":"quick"');
  await tab.$("#pace").dispatchEvent("pointerdown");
  await tab.page.keyboard.press("ArrowDown");
  await expect(tab.$("#auto")).toHaveAttribute("aria-pressed", "false");
  expect((await tab.stored())["flag2048.prefs.1"]).toContain('"pace":"quick"');
});

for (const file of ["coach-worker.js", "coach_bg.wasm"]) {
  test(`a coach with a broken ${file} gives a message, and works once it is mended`, async ({ tab, context }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ contentType: "text/javascript", body: "throw 1" }));
    await tab.open(ROOMY);
    await tab.menu("#auto");
    await expect(tab.$("#notice")).toContainText("The coach could not run");
    await expect(tab.$("#auto")).toHaveAttribute("aria-pressed", "false");
    expect(await isAssisted(tab)).toBe(false);
    await context.unrouteAll();
    await hint(tab);
    await expect(tab.$("#notice")).toBeEmpty();
  });
}

test("the worker answers a hint in the middle of a long review", async ({ tab }) => {
  const record = playRound((await loadModule()).Game, ROOMY, 5000).export();
  await tab.open(ROOMY);
  const events = await tab.page.evaluate(async (record) => {
    const main = document.querySelector("script[type=module]").src;
    const worker = new Worker(new URL("../coach-worker.js", main));
    const events = [];
    const reply = (holds) =>
      new Promise((done) => worker.addEventListener("message", ({ data }) => holds(data) && done(data)));
    const ask = (id, request) => (
      worker.postMessage({ id, request }),
      reply((data) => data.id === id && !data.progress)
    );
    await ask(1, { job: "load", module: await (await fetch(new URL("../coach_bg.wasm", main))).arrayBuffer() });
    const review = ask(2, { job: "review", record }).then(() => events.push("review"));
    await reply((data) => data.progress);
    const { answer } = await ask(3, { job: "hint", position: "mode=classic&size=2x3 2,4,0/8,16,0 0 false true 0" });
    events.push(answer.moves[0].direction);
    await Promise.all([ask(2, { job: "cancel" }), review]);
    return events;
  }, record);
  expect(events).toEqual(["right", "review"]);
});
