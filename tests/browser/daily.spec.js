// The daily: its medals, streak and calendar, across reloads, midnight and time zones.

import { expect, loadModule, test as base } from "./support/game.js";
import { battleLine } from "../support/lines.js";
import { violations } from "./support/violations.js";

const TODAY = "2027-03-10";
const optionsOf = (date) => `mode=battle&seed=daily-${date}`;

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

const silver = () => battleLine(optionsOf(TODAY), ({ won, moves }) => won && moves > 105);
const bronze = () => battleLine(optionsOf(TODAY), ({ won, beaten }) => !won && beaten >= 10);

test("it shows how each medal stands, and ends with one result, however it is looked at", async ({ tab }) => {
  await tab.open();
  await expect(tab.$("#daily")).toHaveAccessibleName("Daily Today's is waiting");
  await playToday(tab);
  const { Game } = await loadModule();
  expect((await tab.state()).board.replaceAll("F", "")).toBe(new Game(optionsOf(TODAY)).view().board.join("/"));
  await expect(tab.$(".chips > *")).toHaveText(["Beat 0/10", "Flag", "Gold: 105"]);

  const { line, view, game } = await silver();
  const fates = game.fates();
  let tenth = 0;
  while (game.seek(tenth).beaten < 10) tenth++;
  await tab.burst(line.slice(0, tenth));
  await expect(tab.$("#daily")).toHaveAccessibleName("Daily Played today");
  await expect(tab.$("#ribbon")).toHaveText("Bronze medal!");
  await expect(tab.$(".chips [data-won]")).toHaveText(["Beat 10/10"]);

  await tab.burst(line.slice(tenth));
  await expect(tab.$("#spoken")).toContainText("Daily No. 434 · Silver");
  const undoAndRedo = () =>
    tab
      .$("#undo")
      .click()
      .then(() => tab.$("#redo").click());
  for (const look of [() => {}, undoAndRedo, () => tab.reload()]) {
    await look();
    await expect(tab.$("#result-sections")).toHaveText(
      new RegExp(`^Daily No. 434 · Silver.*${view.moves} moves to win .*2027; SilverStreak: 1Next in 5 h \\d+ min$`),
    );
    await expect(tab.$("#panel .primary:visible")).toHaveText(["Share"]);
  }
  const squares = await tab.$(".battle-row i").evaluateAll((all) => all.map(({ dataset }) => dataset.fate));
  expect(squares).toEqual(fates.slice(0, 20));
  await tab.$("#daily").click();
  await tab.choose("Share result");
  await expect(tab.$("#share-text")).toContainText(/moves \(first try\)\.\s[🟩🟨⬜]{13}.*🚩 🥈 Silver/u);
  await expect(tab.$(".preview canvas")).toBeVisible();
});

test("help asks first, by button, key or gamepad, and then wins no medal", async ({ tab }) => {
  await tab.page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 0, mapping: "standard", axes: [0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const pad = (number) => () => tab.page.evaluate((number) => (window.pad.buttons[number].pressed = true), number);
  const click = (selector) => () => tab.$(selector).click();
  const tryFromHere = async () => {
    await tab.menu("#games");
    await tab.dialog.getByRole("button", { name: /^More/ }).first().click();
    await tab.dialog.getByText("Review", { exact: true }).click();
    await tab.choose("Try from here");
  };
  const { line } = await silver();
  await tab.open(optionsOf(TODAY));
  await tab.burst(line.slice(0, 2));
  for (const [ask, decline] of [
    [click("#hint"), click("#assist-no")],
    [() => tab.menu("#auto"), () => tab.page.keyboard.press("Escape")],
    [() => tab.page.keyboard.press("Control+z"), () => tab.press("l")],
    [pad(3), pad(14)],
    [tryFromHere, () => tab.reload()],
  ]) {
    await ask();
    await expect(tab.dialog).toContainText("wins no more medals");
    await decline();
    await expect(tab.$("dialog")).toHaveCount(0);
    await expect(tab.$(".chips")).toBeVisible();
    expect(await tab.moves()).toBe(2);
  }
  await pad(4)();
  await tab.dialog.waitFor();
  await pad(0)();
  await expect(tab.$("#daily-progress .note")).toHaveText("Assisted: no medal");
  await tab.$("#undo").click();
  await tab.burst(line);
  await expect(tab.$("#result-sections")).toContainText("Assisted, so no medal");
  await tab.$("#daily").click();
  await expect(tab.dialog.locator(".card")).toContainText(`First try: ${line.length} moves to win, assisted`);
  await expect(tab.dialog.locator(".day[data-medal]")).toHaveCount(0);
  await tab.choose("Share result");
  await expect(tab.$("#challenge-link")).toHaveValue(new RegExp(`&beat=${line.length}&assisted=on&end$`));
});

test("a game across midnight keeps the streak, and a later visit starts with that day's game", async ({ tab }) => {
  await tab.open();
  await playToday(tab);
  await tab.$("#daily").click();
  await expect(tab.dialog).toContainText("Daily No. 434");
  await tab.page.clock.fastForward("05:12:00");
  await expect(tab.dialog).toContainText("Daily No. 435");
  await tab.page.keyboard.press("Escape");

  await tab.burst((await bronze()).line);
  expect(await streak(tab), "yesterday's game counts for yesterday").toBe(1);
  await expect(tab.$("#panel .primary:visible")).toHaveText(["Play today's game"]);
  await tab.$("#play-today").click();
  await expect(tab.$("#daily-progress")).toContainText("Daily No. 435");
  await tab.burst("ldru".repeat(100));
  await expect(tab.$("#result-sections")).toContainText("Streak: 2");

  await expect(tab.$("#daily[data-unplayed]")).toHaveCount(0);
  await tab.page.clock.fastForward(48 * 3600_000);
  await tab.$("#daily").click();
  await tab.$("#mend-streak").click();
  await expect(tab.dialog).toContainText("Daily No. 436");
  await tab.page.keyboard.press("Escape");
  await tab.page.clock.fastForward(24 * 3600_000);
  await expect(tab.$("#mend-streak")).toHaveCount(0);
  await tab.page.keyboard.press("Escape");
  await expect(tab.$("#daily[data-unplayed]"), "the mark comes back by itself").toBeVisible();
  await expect(tab.$("#result-sections")).toContainText("Longest streak: 2");
  await tab.reload();
  await expect(tab.$("#daily-progress")).toContainText("Daily No. 438");
  expect(await tab.moves()).toBe(0);
});

test("deleting a daily keeps its day, which can still be shared and answers a friend", async ({ tab }) => {
  const { line } = await silver();
  await tab.open(optionsOf(TODAY));
  await tab.burst(line);
  await tab.menu("#games");
  await tab.dialog.getByRole("button", { name: /^More/ }).first().click();
  await tab.dialog.getByText("Delete", { exact: true }).click();
  await expect(tab.dialog).toContainText("Deleted");
  await tab.open();
  expect(await streak(tab)).toBe(1);
  await tab.$("#daily").click();
  await tab.choose("Share result");
  await expect(tab.$("#challenge-link")).toHaveValue(new RegExp(`&${optionsOf(TODAY)}&beat=${line.length}&end$`));
  await expect(tab.$("#share-picture"), "its board is gone").toHaveCount(0);
  await tab.link(`${optionsOf(TODAY)}&beat=90&assisted=on`);
  await expect(tab.$("#challenge-verdict[data-verdict=lost]")).toContainText(
    `${line.length} moves against 90; your friend was assisted`,
  );
  await tab.choose("Reply");
  await expect(tab.$("#share-text")).toContainText(`${line.length} moves (first try). Your win in 90 stands.`);
});

test("two friends' links resume the attempt under way, and each gets a reply", async ({ tab }) => {
  const { line } = await silver();
  await tab.open(`${optionsOf(TODAY)}&beat=90&end`);
  await tab.burst(line.slice(0, 4));
  await tab.$("[data-mode=classic]").click();
  await tab.open(`${optionsOf(TODAY)}&beat=400&end`);
  await expect(tab.$("#challenge")).toHaveAttribute("data-value", "400");
  await expect(tab.$(".challenge strong")).toHaveText(["Friend: won in 400", "Friend: won in 90"]);
  await tab.$("#daily").click();
  await tab.choose("Resume");
  await tab.burst(line.slice(4));
  await expect(tab.$(".verdict strong")).toHaveText(["You won!", "Your friend won"]);
  for (const [at, words] of ["That's faster than your 400!", "Your win in 90 stands."].entries()) {
    await tab.$(".verdict button").nth(at).click();
    await expect(tab.$("#share-text")).toContainText(words);
    await tab.page.keyboard.press("Escape");
  }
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
  await expect(tab.$("#daily-progress")).toContainText("Daily No. 403");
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
    const { line } = await bronze();
    await tab.$(".chips").waitFor();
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
    for (const part of ["#daily-play", ".daily .next"]) await expect(tab.$(part)).toBeInViewport({ ratio: 1 });
    expect(await violations(tab)).toEqual([]);
    await tab.link(`${optionsOf(TODAY)}&beat=${2 ** 53 - 1}`);
    await expect(tab.$("#rematch")).toBeInViewport({ ratio: 1 });
    expect(await violations(tab)).toEqual([]);
    await tab.link(`${optionsOf("1970-01-01")}&beat=${2 ** 53 - 1}`);
    await expect(tab.$("#daily-progress strong")).toHaveText("1970-01-01");
    expect(await tab.$("html").evaluate((root) => root.scrollWidth)).toBe(320);
  });
}
