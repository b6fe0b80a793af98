// My games: the list, the statistics, backups and imports.

import { readFileSync, writeFileSync } from "node:fs";
import {
  expect,
  fixture,
  inProject,
  loadModule,
  NEARLY_WON,
  PINNED,
  ROOMY,
  storeInstead,
  test,
  WAYS,
} from "./support/game.js";
import { playHistory } from "../support/history.js";
import { violations } from "./support/violations.js";

const CLASSIC = PINNED[2];
const tiny = (index) => `mode=classic&size=2x2&seed=${index}`;

async function playClassic(tab) {
  await tab.open(CLASSIC.options);
  await tab.burst(CLASSIC.moves);
}

const rows = (tab, hasText) => tab.dialog.locator(".game", { hasText });
const named = (row, name) => row.getByRole("button", { name, exact: true });

async function fromMenu(row, name) {
  await named(row, "More").click();
  await named(row, name).click();
}

/** Opens My games, and returns once it lists them. */
async function openGames(tab) {
  await tab.menu("#games");
  await tab.dialog.locator("[name=tab]").waitFor();
}

/** The statistics, by their labels. */
async function statistics(tab) {
  await tab.pick("tab", "stats");
  const [labels, values] = await Promise.all(["dt", "dd"].map((tag) => tab.dialog.locator(tag).allTextContents()));
  return Object.fromEntries(labels.map((label, place) => [label, values[place]]));
}

async function backUp(tab) {
  await openGames(tab);
  await tab.pick("tab", "files");
  const backup = await tab.download("Download a backup");
  await tab.page.keyboard.press("Escape");
  return backup;
}

async function classicGame() {
  const game = new (await loadModule()).Game(CLASSIC.options);
  for (const letter of CLASSIC.moves) game.move_dir(WAYS[letter]);
  return game;
}

test("an old game can be resumed and deleted, and counts in the statistics", async ({ tab }) => {
  await playClassic(tab);
  await tab.link("mode=classic&seed=2");
  await tab.press("ldru");
  const unfinished = await tab.state();
  await tab.menu("[data-mode=siege]");
  await openGames(tab);
  expect(await statistics(tab)).toMatchObject({ Games: "2", Wins: "0", Best: "1,500", "Best tile": "128" });
  const chart = tab.dialog.getByRole("slider", { name: "Latest scores" });
  await chart.press("Home");
  await expect(chart).toHaveAttribute("aria-valuetext", /^1,500, /);
  await tab.pick("tab", "list");
  await fromMenu(rows(tab, "1,500"), "Delete");
  await expect(rows(tab)).toHaveCount(1);
  await tab.choose("Resume");
  expect(await tab.state()).toEqual(unfinished);
});

test("a delete can be undone, also of the game in play", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const before = await tab.state();
  await openGames(tab);
  await fromMenu(rows(tab), "Delete");
  expect(await tab.moves()).toBe(0);
  await expect(named(tab.dialog, "Undo")).toBeFocused();
  await tab.page.keyboard.press("Enter");
  await expect(rows(tab, "Current")).toBeVisible();
  await tab.reload();
  expect(await tab.state()).toEqual(before);
});

test("nothing moves under a slow second tap on Delete, and the game can be had back in a later visit", async ({
  tab,
}) => {
  await storeInstead(tab, (await playHistory(8)).items);
  await tab.open();
  await openGames(tab);
  await named(rows(tab).nth(1), "More").click();
  const next = tab.dialog.locator(`[data-id="${await rows(tab).nth(2).getAttribute("data-id")}"]`);
  const [place, { x, y }] = [await next.boundingBox(), await named(tab.dialog, "Delete").boundingBox()];
  await tab.page.mouse.click(x + 20, y + 20);
  await tab.page.waitForTimeout(500);
  await tab.page.mouse.click(x + 20, y + 20);
  expect([await next.boundingBox(), await rows(tab).count()]).toEqual([place, 7]);
  await fromMenu(next, "Delete");

  await tab.reload();
  await openGames(tab);
  await tab.dialog.getByText("Deleted games (2)").click();
  await tab.choose("Bring back");
  await expect(rows(tab)).toHaveCount(7);
  await tab.choose("Erase deleted games");
  await expect(tab.dialog).toContainText("Erase the deleted games (1) for good?");
  await tab.choose("Erase");
  await expect(tab.$("#deleted-games")).toBeHidden();
  await expect(rows(tab)).toHaveCount(7);
});

test("the second tap of a double tap on Delete, Resume or Review does nothing", async ({ tab }) => {
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await storeInstead(tab, (await playHistory(12)).items);
  await tab.open();
  await openGames(tab);
  await named(rows(tab).nth(1), "More").click();
  await named(tab.dialog, "Delete").dblclick();
  await expect(rows(tab)).toHaveCount(11);
  await expect(tab.dialog.locator("[aria-expanded=true]")).toHaveCount(0);
  await named(rows(tab).nth(2), "More").click();
  await named(tab.dialog, "Review").dblclick();
  await expect(tab.$("dialog[open]")).toHaveCount(2);
  await tab.page.keyboard.press("Escape");

  // With the dialog gone, the second tap would land on Undo.
  const [resume, undo] = [named(tab.dialog, "Resume").last(), await tab.$("#undo").boundingBox()];
  await resume.evaluate((button, { x, y }) => (button.style.cssText = `position:fixed;left:${x}px;top:${y}px`), undo);
  await resume.dblclick();
  await expect(tab.$("dialog")).toHaveCount(0);
  expect(await tab.moves()).toBe(3);
});

test("a reviewed game offers its missed moves, and its accuracy is charted", async ({ tab }) => {
  const note = (saves, index, library) =>
    index % 2 || saves.keep([library.noted(saves.game().status().saved.id, 80 + index, index ? [3] : [])]);
  await storeInstead(tab, (await playHistory(3, { after: note })).items);
  await tab.open();
  await openGames(tab);
  await expect(tab.dialog.getByRole("button", { name: "Practise" })).toHaveCount(1);
  await named(rows(tab).first(), "More").click();
  await expect(rows(tab).first()).toContainText("Accuracy 82%");
  await named(rows(tab).first(), "Practise 1 mistake").click();
  await expect(tab.$("dialog[open]")).toHaveCount(2);
  await tab.choose("Close");
  await tab.pick("tab", "stats");
  const chart = tab.dialog.getByRole("slider", { name: "Accuracy" });
  await chart.press("Home");
  await expect(chart).toHaveAttribute("aria-valuetext", /^80%/);
});

test("opening a finished game leaves its date as it was", async ({ tab }) => {
  await tab.page.clock.setFixedTime(new Date("2027-01-01T12:00"));
  await playClassic(tab);
  await tab.$("#new").click();
  await tab.page.clock.setFixedTime(new Date("2027-02-20T12:00"));
  await tab.reload();
  await openGames(tab);
  await tab.choose("Open");
  await openGames(tab);
  await expect(tab.dialog.locator(".rows h3")).toHaveText(["January 1, 2027"]);
});

test("two branches past a win, with no move in them, add no game and no win", async ({ tab }) => {
  const branchTwice = (saves, index, library) => {
    const { id } = saves.game().status().saved;
    for (const moves of [2, 3]) saves.resume(library.branch(id, moves));
  };
  await storeInstead(tab, (await playHistory(1, { options: () => NEARLY_WON, after: branchTwice })).items);
  await tab.open();
  await openGames(tab);
  await expect(rows(tab)).toHaveText([/Won/]);
});

test("the best of a deleted Siege game stays under Siege, with its most moves", async ({ tab }) => {
  await tab.open("mode=siege&seed=1");
  await tab.burst("ldru".repeat(3));
  const { moves, score } = await tab.state();
  await openGames(tab);
  await fromMenu(rows(tab), "Delete");
  expect(await statistics(tab)).toMatchObject({ "Most moves": `${moves}`, Best: `${score}`, Games: "0" });
  await expect(tab.dialog.locator("h3")).toHaveText("Siege 4×4");
});

test("the list stays current and in place, past the first 30 and when another tab deletes", async ({ tab, newTab }) => {
  await storeInstead(tab, (await playHistory(70, { options: tiny })).items);
  await tab.open();
  await openGames(tab);
  await tab.choose("Show older games (40)");
  const [ours, theirs] = await Promise.all([44, 2].map((place) => rows(tab).nth(place).getAttribute("data-id")));
  const row = (tab, id) => tab.dialog.locator(`[data-id="${id}"]`);
  const top = async () => (await row(tab, ours).boundingBox()).y;
  await row(tab, ours).evaluate((element) => element.scrollIntoView({ block: "center" }));
  const place = await top();
  await fromMenu(row(tab, ours), "Delete");
  await expect(row(tab, ours)).toContainText("Deleted");
  expect(await top()).toBeCloseTo(place, -1);

  const other = await (await newTab()).open();
  await openGames(other);
  await fromMenu(row(other, theirs), "Delete");
  await expect(row(tab, theirs)).toHaveCount(0);
  expect(await top()).toBeCloseTo(place, -1);
  await expect(named(row(tab, ours), "Undo")).toBeFocused();
});

test("a dialog that loads slowly does not interrupt a player who has moved on", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.page.route("**/css/games.css", (route) => tab.press("l").then(() => route.continue()));
  await tab.menu("#games");
  await expect.poll(() => tab.moves()).toBe(1);
  await expect(tab.$("[aria-busy], dialog")).toHaveCount(0);
});

test("a game comes in by picker, drop, paste and field, is listed once, and counts toward no best", async ({ tab }) => {
  const game = await classicGame();
  const record = game.export();
  const drop = () =>
    tab.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "game.dat"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, record);
  const type = async () => {
    await openGames(tab);
    await tab.pick("tab", "files");
    await tab.dialog.getByText("Paste text instead").click();
    await tab.dialog.getByRole("textbox").fill(record);
    await tab.choose("Import the text");
  };
  const mailed = Buffer.from(`\ufeff\r\n${record.replace(/.{30}/g, "$&\r\n")}`, "utf16le");
  const comesIn = async (bring) => {
    await tab.link("size=5");
    await bring();
    await expect.poll(() => tab.state()).toMatchObject({ board: CLASSIC.board, score: CLASSIC.score, best: 0 });
    await expect(tab.$("dialog")).toHaveCount(0);
  };
  await tab.open();
  const link = () => tab.link(`game=${record}`);
  for (const bring of [
    () => tab.import(mailed, "game.pdf"),
    drop,
    () => tab.paste(`Hi Sam, here is my game: “${record.replace("f", "F")}”.\nAlex`),
    type,
    link,
    link,
  ]) {
    await comesIn(bring);
  }
  await openGames(tab);
  await expect(rows(tab)).toHaveText([/Imported/]);
  await tab.page.keyboard.press("Escape");
  await comesIn(() => tab.import(Buffer.from(game.export_verse(), "latin1")));
  await tab.$("#undo").click();
  expect(await tab.moves()).toBe(CLASSIC.moves.length - 1);
});

test("a bad file says what is wrong and changes nothing", async ({ tab }, info) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const games = async () =>
    Object.entries(await tab.stored())
      .filter(([key]) => !key.includes(".stamp."))
      .sort();
  const before = await games();
  const whichWeRead = /not a Flag 2048 game or backup, a 2048Verse replay/;
  const files = [
    [fixture("format-1/game.txt").slice(0, 50), "cut short"],
    [readFileSync(inProject("www/icons/icon-512.png")), "not text"],
    [fixture("format-1/backup.txt").slice(0, 900), "cut short"],
    ['{"tiles":[{"x":0,"y":1,"n":2}],"points":12}', whichWeRead],
    ["2x3-1_00000w002", "Record 3"],
    ["", "empty"],
  ];
  for (const [file, words] of files) {
    await tab.import(file);
    await expect(tab.$("#notice")).toContainText(words);
  }
  // Handed over by its path, a large file is not sent through the driver.
  writeFileSync(info.outputPath("large.txt"), Buffer.alloc(2 ** 24 + 1, 65));
  await tab.$("#import").setInputFiles(info.outputPath("large.txt"));
  await expect(tab.$("#notice")).toContainText("16 MiB");
  expect([await games(), await tab.moves()]).toEqual([before, 4]);
  await expect(tab.$("dialog")).toHaveCount(0);
});

test("a backup, as a file or as text, restores on another device, and twice adds nothing", async ({
  tab,
  device,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playClassic(tab);
  const file = await backUp(tab);
  await openGames(tab);
  await tab.pick("tab", "files");
  await tab.choose("Copy as text");
  await expect(tab.dialog.getByRole("status")).toHaveText("Copied.");
  const text = await tab.page.evaluate(() => navigator.clipboard.readText());
  await device.open("mode=classic");
  for (const [backup, words] of [
    [text, "1 game added"],
    [file, "here already"],
  ]) {
    await device.import(backup);
    await expect(device.dialog.getByRole("status")).toContainText(words);
    await expect(rows(device)).toHaveCount(1);
  }
  expect((await device.state()).best).toBe(CLASSIC.score);
});

test("backups of a game that was undone and played on leave one game", async ({ tab, device }) => {
  await tab.open(ROOMY);
  await device.open();
  const carryOver = async () => {
    await device.import(await backUp(tab));
    await expect(rows(device, new RegExp(`\\s${await tab.moves()}\\smoves`))).toBeVisible();
  };
  await tab.press("ldruldru");
  await carryOver();
  await tab.$("#undo").click();
  for (const moves of ["ldl", "rur", "ldl"]) {
    await tab.press(moves);
    await carryOver();
  }
  await expect(rows(device)).toHaveCount(1);
});

test("a long restore shows its progress, can be stopped, and is finished by importing again", async ({ tab }) => {
  const { backup } = await playHistory(2000, { options: tiny });
  await tab.open();
  await tab.import(backup);
  await tab.page.waitForFunction(() => {
    const isUnderWay = document.querySelector("dialog progress")?.value > 0.55;
    if (isUnderWay) document.querySelector("dialog .body button").click();
    return isUnderWay;
  });
  await expect(tab.$("#notice")).toContainText("was stopped");
  await tab.import(backup);
  await expect(tab.dialog.getByRole("status")).toContainText("added");
  expect(await statistics(tab)).toMatchObject({ Games: "2,000" });
  await expect(tab.$("#notice")).toBeEmpty();
});

for (const prefs of [
  { language: "en", theme: "light", skin: "army" },
  { language: "zh-CN", theme: "dark", skin: "army" },
  { language: "zh-CN", theme: "light", skin: "numbers" },
  { language: "en", theme: "dark", skin: "ranks" },
]) {
  test(`My games fits 320 px, and axe finds nothing in it: ${Object.values(prefs)}`, async ({ tab }) => {
    const options = (index) => (index === 5 ? NEARLY_WON : `mode=classic&seed=${index}`);
    const after = (saves, index, library) => saves.keep([library.noted(saves.game().status().saved.id, 70, [1])]);
    const { items } = await playHistory(6, { options, after });
    await storeInstead(tab, { ...items, "flag2048.prefs.1": JSON.stringify({ ...prefs, speed: "off" }) });
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.open();
    await openGames(tab);
    await rows(tab).nth(1).locator("[aria-expanded]").click();
    await rows(tab).nth(1).locator(".menu button").last().click();
    await tab.$("#deleted-games summary").click();
    await rows(tab).first().locator("[aria-expanded]").click();
    for (const name of ["list", "stats", "files"]) {
      await tab.pick("tab", name);
      expect.soft(await violations(tab), name).toEqual([]);
      expect
        .soft(await tab.dialog.locator(".body").evaluate((body) => body.scrollWidth - body.clientWidth), name)
        .toBe(0);
    }
  });
}
