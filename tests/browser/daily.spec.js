// The daily and the drills: tries, medals, the streak and the rating, across reloads, midnight and small screens.

import { pathToFileURL } from "node:url";
import { expect, inProject, ROOMY, test as base } from "./support/game.js";
import { puzzleLine } from "../support/lines.js";
import { violations } from "./support/violations.js";

const TODAY = "daily-2027-03-10";

const test = base.extend({
  tab: async ({ tab }, use) => {
    await tab.page.clock.install({ time: new Date("2027-03-10T18:48:10Z") });
    await tab.prefer({ speed: "off" });
    await use(tab);
  },
});
test.use({ timezoneId: "UTC" });

/** Waits for a puzzle to be on the board, and wins it. */
async function win(tab, id, how) {
  const { line } = await puzzleLine(id, how);
  await expect(tab.$("#par")).toHaveAttribute("data-for", id);
  await tab.burst(line);
}

test("a friend's link explains itself, and a second try wins silver and a text that spoils nothing", async ({
  tab,
}) => {
  const { line, par } = await puzzleLine(TODAY);
  await tab.open(`level=${TODAY}`);
  await expect(tab.$("#level")).toHaveText("Daily No. 434");
  await expect(tab.$("#tip")).toContainText("Hit their flag with");
  await expect(tab.$("#legend li").first()).toBeVisible();
  await expect(tab.$("#hint")).toContainText("bronze at most");
  await tab.burst(line.slice(0, 2));
  await tab.$("#undo").dblclick();
  await tab.reload();
  await expect(tab.$("#tries")).toHaveAttribute("data-value", "2");

  await win(tab, TODAY);
  for (const look of [() => {}, () => tab.reload()]) {
    await look();
    await expect(tab.$("#result-sections")).toHaveText(/^Silver.*Streak: 1Next in 5 h \d+ min$/);
    await expect(tab.$("#panel .primary:visible")).toHaveText(["Share"]);
  }
  await tab.$("#share-result").click();
  await expect(tab.$("#share-text")).toHaveText(
    new RegExp(`^Flag 2048 · Daily No. 434 · Par ${par}\\s🥈 Silver ❌⭐\\sCan you take their flag in ${par}\\?$`),
  );
  await expect(tab.$("#level-link")).toHaveValue(new RegExp(`level=${TODAY}&beat=${par}&moves=[\\w-]+&end$`));
  await expect(tab.$(".preview canvas")).toBeVisible();
});

test("a hint is a nudge and then the move, and holds the medal to bronze through a fresh start", async ({ tab }) => {
  await tab.open(`level=${TODAY}`);
  await tab.$("#hint").click();
  await expect(tab.$("#hint")).toHaveText(/Show move/);
  await expect(tab.$("#board")).not.toHaveAttribute("data-hint");
  await tab.$("#hint").click();
  await expect(tab.$("#board")).toHaveAttribute("data-hint");
  await tab.page.keyboard.press("r");
  await win(tab, TODAY);
  await expect(tab.$("#result-sections")).toContainText("With a hint, this one wins bronze at most.");
});

test("after a longer win the shortest can be watched, and Back leaves the result as it was", async ({ tab }) => {
  const { par } = await puzzleLine(TODAY);
  await tab.open(`level=${TODAY}`);
  await expect(tab.$("#tip-offer"), "today's answer is not offered").toBeHidden();
  await win(tab, TODAY, { longer: true });
  await expect(tab.$("#cause")).toHaveText(`It can be done in ${par}.`);
  await tab.$("#watch-win").click();
  await expect(tab.dialog).toContainText(`Move ${par} of ${par}`, { timeout: 15_000 });
  await tab.page.goBack();
  await expect(tab.$("dialog")).toHaveCount(0);
  await expect(tab.$("#result-sections")).toContainText("Bronze");
});

test("a puzzle solved across midnight keeps the streak, which can be mended for one day", async ({ tab }) => {
  await tab.open();
  await expect(tab.$("#daily")).toHaveAccessibleName("Daily Today's is waiting");
  await tab.$("#daily").click();
  await tab.$("#daily-play").click();
  await expect(tab.$("#level")).toHaveText("Daily No. 434");
  // A download that is under way when the clock leaps would time out.
  await expect(tab.$("html")).not.toHaveAttribute("data-busy");
  await tab.page.clock.fastForward("05:12:00");
  await win(tab, TODAY);
  await expect(tab.$("#result-sections")).toHaveText(/^Gold.*Streak: 1$/);
  await tab.$("#play-today").click();
  await win(tab, "daily-2027-03-11");
  await expect(tab.$("#result-sections")).toContainText("Streak: 2");
  await expect(tab.$("#daily[data-unplayed]")).toHaveCount(0);

  await expect(tab.$("html")).not.toHaveAttribute("data-busy");
  await tab.page.clock.fastForward(48 * 3600_000);
  await expect(tab.$("#daily[data-unplayed]"), "the mark comes back by itself").toHaveCount(1);
  await tab.page.goBack();
  await tab.$("#daily").click();
  await tab.$("#mend-streak").click();
  await expect(tab.dialog).toContainText("Daily No. 436");
  await tab.page.keyboard.press("Escape");
  await tab.page.clock.fastForward(24 * 3600_000);
  await expect(tab.$("#mend-streak")).toHaveCount(0);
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
  await win(tab, "daily-2027-02-07");
  await tab.$("#daily").evaluate((button) => button.click());
  await expect(tab.$("#streak")).toHaveAttribute("data-value", "0");
  await expect(tab.$("#days-played")).toHaveText("1");
  await tab.choose("Earlier month");
  await expect(tab.$("[name='2027-02-07']")).toHaveAccessibleName(/; Gold; not in the streak$/);
});

test("drills follow each other by Enter, and only the first outcome moves the rating", async ({ tab }) => {
  await tab.open();
  await tab.menu("#drill");
  await win(tab, "drill-1");
  await expect(tab.$("#result-sections")).toHaveText(/^Rating\d+\+\d+1 of 1 solved$/);
  await tab.page.clock.fastForward(2000);
  await tab.page.keyboard.press("Enter");
  await win(tab, "drill-2", { longer: true });
  await expect(tab.$("#result-sections")).toHaveText(/−\d+1 of 2 solved$/);
  const rating = await tab.$("#rating").getAttribute("data-value");
  await tab.$("#try-again").click();
  await win(tab, "drill-2");
  await expect(tab.$("#cause")).toHaveText("Only its first try moved your rating.");
  await expect(tab.$("#result-sections")).toHaveText(`Rating${rating}1 of 2 solved`);

  await tab.$("#next-level").click();
  await expect(tab.$("#tip")).toContainText("Par with no Undo solves it.");
  await tab.burst((await puzzleLine("drill-3")).line[0]);
  await tab.$("#undo").click();
  await tab.$("#tip-offer").click();
  await tab.dialog.waitFor();
  await tab.page.keyboard.press("Escape");
  await expect(tab.$("#tip-offer")).toHaveText("Next drill");
});

test("a bad date or number is named, and the game in play is untouched", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.press("lur");
  const before = await tab.state();
  for (const [id, words] of [
    ["daily-2027-02-30", "“2027-02-30” is no date"],
    ["daily-2027-03-12", "It can be played from 2027-03-11"],
    ["daily-2025-12-31", "The first is that of 2026-01-01"],
    ["drill-0", "There is no drill “0”"],
    ["drill-99999", "There is no drill “99999”"],
  ]) {
    await tab.link(`level=${id}`);
    await expect(tab.$("#notice")).toContainText(words);
    expect(await tab.state()).toEqual(before);
  }
});

test("the single file has every puzzle", async ({ newTab }) => {
  const tab = await newTab(pathToFileURL(inProject("packages/flag2048.html")).href);
  await tab.page.clock.install({ time: new Date("2030-06-01T12:00:00Z") });
  for (const id of ["daily-2030-06-01", "drill-1500"]) {
    await tab.open(`level=${id}`);
    await win(tab, id);
    await expect(tab.$("#result-sections")).toContainText(/Streak: 1|1 of 1 solved/);
  }
});

for (const prefs of [
  { language: "en", theme: "light" },
  { language: "zh-CN", theme: "dark" },
]) {
  test(`its screens fit 320x568, and axe finds nothing: ${Object.values(prefs)}`, async ({ tab }) => {
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.prefer({ ...prefs, speed: "off" });
    const fits = async (part) => {
      await tab.$(part).first().waitFor();
      expect(await violations(tab)).toEqual([]);
      expect(await tab.$("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([320, 568]);
    };
    for (const [id, part] of [
      ["daily-2027-03-07", ".habit"],
      ["drill-900", "#rating"],
      [TODAY, ".habit"],
    ]) {
      await tab.open(`level=${id}`);
      await fits("#level span");
      await win(tab, id, { longer: true });
      await fits(part);
    }
    await tab.$("#daily").evaluate((button) => button.click());
    for (const part of ["#daily-play", ".daily .next"]) await expect(tab.$(part)).toBeInViewport({ ratio: 1 });
    await fits("#streak");
  });
}
