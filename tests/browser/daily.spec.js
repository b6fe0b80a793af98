// The daily: its par, medals, streak and calendar, across reloads, midnight and time zones.

import { expect, loadModule, test as base } from "./support/game.js";
import { finishedLine } from "../support/lines.js";
import { violations } from "./support/violations.js";

const TODAY = "2027-03-10";
const optionsOf = (date) => `mode=siege&seed=daily-${date}`;

const test = base.extend({
  tab: async ({ tab }, use) => {
    await tab.page.clock.install({ time: new Date(`${TODAY}T18:48:10Z`) });
    await tab.prefer({ speed: "off" });
    await use(tab);
  },
});
test.use({ timezoneId: "UTC" });

async function playToday(tab) {
  await tab.$("#daily").click();
  await tab.$("#daily-play").click();
  await expect(tab.$("#daily-progress")).toBeAttached();
}

async function streak(tab) {
  await tab.$("#daily").click();
  const days = await tab.$("#streak").getAttribute("data-value");
  await tab.page.keyboard.press("Escape");
  await expect(tab.dialog).toHaveCount(0);
  return Number(days);
}

/** Par follows the coach's weights, so no test pins it. */
const par = async (tab) => Number(await tab.$("#daily-progress[data-par]").getAttribute("data-par"));

test("it is named, shows the way to each medal, and ends with its own result", async ({ tab }) => {
  await tab.open();
  await expect(tab.$("#daily")).toHaveAccessibleName("Daily: today's is unplayed");
  await playToday(tab);
  const { Game } = await loadModule();
  expect((await tab.state()).board.replaceAll("F", "")).toBe(new Game(optionsOf(TODAY)).view().board.join("/"));
  const moves = await par(tab);
  const [bronze, silver] = [Math.ceil(moves / 2), Math.ceil(moves * 0.75)];
  await expect(tab.$("#daily-progress")).toHaveText(new RegExp(`^Daily #434.*Gold: ${moves} moves${bronze} to bronze`));

  const { line } = await finishedLine(optionsOf(TODAY), bronze);
  await tab.burst(line.slice(0, bronze - 1));
  await expect(tab.$("#daily")).toHaveAccessibleName("Daily");
  await expect(tab.$("#daily-progress .note")).toHaveText("1 to bronze");
  await tab.burst(line[bronze - 1]);
  await expect(tab.$("#ribbon")).toHaveText("Bronze medal!");
  await expect(tab.$("#spoken")).toContainText("Bronze medal!");
  await expect(tab.$("#daily-progress .note")).toHaveText(`${silver - bronze} to silver`);

  await tab.burst(line.slice(bronze));
  const medal = line.length >= moves ? "Gold" : line.length >= silver ? "Silver" : "Bronze";
  await expect(tab.$("#spoken")).toContainText(new RegExp(`You held out.*Daily #434 · ${medal}; Par ${moves}`));
  for (const look of [() => {}, () => tab.reload()]) {
    await look();
    await expect(tab.$("#result-occasion")).toHaveText(
      new RegExp(`^Daily #434 · ${medal}Par ${moves} .*March 10, 2027; ${medal}Streak: 1Next in 5 h \\d+ min$`),
    );
    await expect(tab.$("#panel .primary:visible")).toHaveText(["Share"]);
  }
  await expect(tab.$("#result-occasion li")).toHaveCount(7);

  await tab.$("#try-again").click();
  await expect(tab.$("#daily-progress .note"), "Try again stays in the daily").toHaveText(`${bronze} to bronze`);
  await tab.$("#new").click();
  await expect(tab.$("#occasion")).toBeHidden();
  await tab.link("mode=siege&seed=1");
  await tab.burst((await finishedLine("mode=siege&seed=1")).line);
  await expect(tab.$("#panel .primary:visible")).toHaveText(["Try again"]);
  await expect(tab.$("#result-occasion")).toBeHidden();
});

test("a day keeps its first attempt and its best, and help wins no medal", async ({ tab }) => {
  await tab.open(optionsOf(TODAY));
  const short = await finishedLine(optionsOf(TODAY));
  const long = await finishedLine(optionsOf(TODAY), Math.max(short.line.length, Math.ceil((await par(tab)) / 2)));
  await tab.burst(short.line[0]);
  await tab.$("#undo").click();
  await expect(tab.$("#daily-progress .note")).toHaveText("Assisted: no medal");
  await tab.burst(short.line);
  await tab.$("#try-again").click();
  await tab.burst(long.line[0]);
  await tab.$("#undo").click();
  await tab.burst(long.line);
  await expect(tab.$("#result-occasion")).toContainText("Assisted, so no medal");
  await tab.$("#daily").click();
  await expect(tab.dialog.locator(".card")).toContainText(
    `First try: ${short.line.length} moves, assisted · Best: ${long.line.length} moves, assisted`,
  );
  await expect(tab.dialog.locator(".day[data-medal]")).toHaveCount(0);
  await tab.choose("Share result");
  await expect(tab.$("#share-text")).toContainText(
    `I held out for ${long.line.length} moves (assisted, first try: ${short.line.length} moves).`,
  );
});

test("play never waits for par, which can be asked for again and is then kept", async ({ tab }) => {
  let release;
  const held = new Promise((done) => (release = done));
  await tab.page.route("**/coach_bg.wasm", (route) => held.then(() => route.abort()));
  await tab.open();
  await playToday(tab);
  await tab.burst((await finishedLine(optionsOf(TODAY))).line.slice(0, 5));
  expect(await tab.moves()).toBe(5);
  await expect(tab.$("#daily-progress .note")).toHaveText("Finding par…");

  release();
  const retry = tab.page.getByRole("button", { name: "No par yet: retry" });
  await retry.waitFor();
  await tab.page.unroute("**/coach_bg.wasm");
  await retry.click();
  const moves = await par(tab);
  const note = `${Math.ceil(moves / 2) - 5} to bronze`;
  await expect(tab.$("#daily-progress .note"), "par is no assistance").toHaveText(note);

  await tab.page.route("**/coach_bg.wasm", (route) => route.abort());
  await tab.reload();
  expect(await par(tab)).toBe(moves);
});

test("at midnight the page shows the new day, and a game across it keeps the streak", async ({ tab }) => {
  await tab.open();
  await playToday(tab);
  await par(tab);
  await tab.$("#daily").click();
  await expect(tab.dialog).toContainText("Daily #434");
  await tab.page.clock.fastForward("05:12:00");
  await expect(tab.dialog).toContainText("Daily #435");
  await tab.page.keyboard.press("Escape");

  await tab.burst((await finishedLine(optionsOf(TODAY))).line);
  expect(await streak(tab), "yesterday's game counts for yesterday").toBe(1);
  await expect(tab.$("#daily[data-unplayed]")).toBeVisible();
  await tab.$("#result-occasion").getByRole("button", { name: "Play today's game" }).click();
  await expect(tab.$("#daily-progress")).toContainText("Daily #435");
  await tab.burst("lr");
  expect(await streak(tab)).toBe(2);

  await expect(tab.$("#daily[data-unplayed]")).toHaveCount(0);
  await par(tab);
  await tab.page.clock.fastForward("24:00:00");
  await expect(tab.$("#daily[data-unplayed]"), "the mark comes back by itself").toBeVisible();
});

test("deleting a daily keeps its day, which can still be shared", async ({ tab }) => {
  const { line } = await finishedLine(optionsOf(TODAY));
  await tab.open(optionsOf(TODAY));
  await tab.burst(line);
  await tab.$("#games").click();
  await tab.dialog.getByRole("button", { name: /^More/ }).first().click();
  await tab.dialog.getByText("Delete", { exact: true }).click();
  await expect(tab.dialog).toContainText("Deleted");
  await tab.open();
  expect(await streak(tab)).toBe(1);
  await tab.$("#daily").click();
  await tab.choose("Share result");
  await expect(tab.$("#challenge-link")).toHaveValue(
    `${tab.url}#check=bdce26&${optionsOf(TODAY)}&beat=${line.length}&end`,
  );
  await expect(tab.$("#share-picture"), "its board is gone").toHaveCount(0);
});

test("a friend's link resumes the attempt that is under way", async ({ tab }) => {
  await tab.open();
  await playToday(tab);
  await tab.burst("ldru");
  const { board, moves } = await tab.state();
  await tab.$("[data-mode=classic]").click();
  await tab.open(`${optionsOf(TODAY)}&beat=90&end`);
  expect(await tab.state()).toMatchObject({ board, moves });
  await expect(tab.$("#challenge")).toHaveAttribute("data-value", "90");
  await tab.$("#daily").click();
  await tab.choose("Resume");
  expect(await tab.state()).toMatchObject({ board, moves });
});

test("the calendar plays past days, which mend no streak, and no future one", async ({ tab }) => {
  await tab.open();
  await tab.$("#daily").click();
  await expect(tab.dialog.locator(".day:enabled")).toHaveCount(10);
  await expect(tab.dialog.getByRole("button", { name: "Later month" })).toBeDisabled();
  await tab.dialog.getByRole("button", { name: "Earlier month" }).press("Enter");
  await expect(tab.dialog.getByRole("button", { name: "Earlier month" })).toBeFocused();
  await expect(tab.dialog.locator(".day:enabled")).toHaveCount(28);
  const column = (selector) => tab.$(selector).evaluate((element) => element.offsetLeft);
  expect(await column("[name='2027-02-07']"), "a Sunday").toBe(await column(".days > span:first-child"));

  await tab.choose("Sunday, February 7, 2027; not played");
  await tab.choose("Play this day");
  await expect(tab.$("#daily-progress")).toContainText("Daily #403");
  await tab.burst("lr");
  await tab.$("#daily").click();
  await expect(tab.$("#streak")).toHaveAttribute("data-value", "0");
  await expect(tab.$("#days-played")).toHaveText("1");
  await tab.choose("Earlier month");
  await expect(tab.$("[name='2027-02-07']")).toHaveAccessibleName(/; played; not in the streak$/);
});

for (const prefs of [
  { language: "en", theme: "light" },
  { language: "zh-CN", theme: "dark" },
]) {
  test(`its screens fit 320x568, and axe finds nothing: ${Object.values(prefs)}`, async ({ tab }) => {
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.prefer({ ...prefs, speed: "off" });
    await tab.open(`${optionsOf(TODAY)}&beat=40`);
    const { line } = await finishedLine(optionsOf(TODAY), Math.ceil((await par(tab)) / 2));
    for (const moves of [line.slice(0, 20), line.slice(20, -1), line.slice(-1)]) {
      await tab.burst(moves);
      expect(await violations(tab)).toEqual([]);
      const { scrollWidth, scrollHeight } = await tab.$("html").evaluate((root) => ({
        scrollWidth: root.scrollWidth,
        scrollHeight: root.scrollHeight,
      }));
      expect([scrollWidth, scrollHeight]).toEqual([320, 568]);
    }
    await expect(tab.$("#challenge-verdict")).toBeInViewport({ ratio: 1 });
    await tab.$("#daily").click();
    await expect(tab.$("#daily-play")).toBeInViewport({ ratio: 1 });
    expect(await violations(tab)).toEqual([]);
  });
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("par is worked out offline", async ({ tab, context }) => {
    await tab.open();
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await context.setOffline(true);
    await tab.reload();
    await playToday(tab);
    expect(await par(tab)).toBeGreaterThan(30);
  });
});
