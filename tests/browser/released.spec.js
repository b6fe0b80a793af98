// What releases 1.0 and 1.1 promised of links, settings and the page's elements. Only add to this file.

import { boardText, expect, fixture, jsonLines, loadModule, storeInstead, test } from "./support/game.js";

test("released links open the games that they did", async ({ tab }) => {
  const { Game } = await loadModule();
  const played = new Game("mode=siege&seed=a%26b");
  played.move_dir("right");
  const links = [
    "seed=7",
    "mode=flag&seed=daily-2026-12-01",
    "mode=classic&size=3x5&fours=50&seed=%E6%97%97",
    "mode=siege&guard=on&reinforce=rising&merge=never&seed=x%20y",
    "mode%3Dclassic%26seed%3D7",
    "mode=flag&size=2x3&board=F1500,2,2/0,0,0",
  ];
  await tab.open();
  for (const [link, game] of [...links.map((link) => [link, new Game(link)]), [`game=${played.export()}`, played]]) {
    await tab.link(link);
    const { board, moves } = await tab.state();
    expect([board.replaceAll("F", ""), moves], link).toEqual([game.view().board.join("/"), game.view().moves]);
    expect(tab.page.url()).not.toContain("#");
  }
});

test("released settings hold, and the named elements are there", async ({ tab }) => {
  const prefs = { theme: "dark", speed: "off", skin: "ranks", arrows: "on", pace: "quick", language: "zh-CN" };
  await tab.prefer(prefs);
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await tab.open("board=F1500,2,2/0,0,0&seed=1");
  expect(await tab.page.evaluate(() => document.documentElement.lang)).toBe("zh-CN");
  await expect(tab.$("html")).toHaveCSS("color-scheme", "dark");
  await expect(tab.$(".tile [data-rank=工兵]")).toHaveCount(2);
  await tab.$("[data-move=right]").click();
  expect(await tab.state()).toMatchObject({ moves: 1, score: 4, guard: "3", status: "playing" });
  expect(await tab.page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(JSON.parse((await tab.stored())["flag2048.prefs.1"])).toMatchObject(prefs);
  for (const id of ["new", "undo", "redo", "hint", "auto", "keep-going", "try-again"]) {
    await expect(tab.$(`button#${id}`)).toHaveCount(1);
  }
  for (const selector of ["#notice", "input#import[type=file]", "#auto[aria-pressed=false]", "#board[role=grid]"]) {
    await expect(tab.$(selector)).toHaveCount(1);
  }
});

test("the links that release 1.1 wrote open the games that they did", async ({ tab }) => {
  const { Game } = await loadModule();
  await tab.open();
  for (const { start, moves, board, score, link, record, position } of jsonLines("release-1.1/pinned.jsonl")) {
    await tab.link(`${link}%20Good%20luck!`);
    expect(await tab.state(), link).toMatchObject({ board: start, moves: 0 });
    await expect(tab.$("#challenge")).toHaveAttribute("data-value", `${moves.length}`);
    await tab.link(record);
    expect(await tab.state(), record).toMatchObject({ board, score, moves: moves.length });
    await tab.link(position);
    const given = new Game(position.replace("&end", "")).view();
    expect(await tab.state(), position).toMatchObject({ board: boardText(given), guard: `${given.guard ?? ""}` });
    await expect(tab.$("#notice")).toBeEmpty();
  }
});

test("what release 1.1 stored opens, and its settings and named elements hold", async ({ tab }) => {
  const prefs = { skin: "army", corner: "bottom-right", escort: "off", clock: "on", sound: "on", vibration: "on" };
  await tab.page.clock.setFixedTime(new Date("2027-01-15T12:00"));
  await storeInstead(tab, {
    ...JSON.parse(fixture("format-2/storage.json")),
    "flag2048.prefs.1": JSON.stringify(prefs),
  });
  await tab.open();
  await tab.menu("#games");
  await expect(tab.dialog.locator(".game")).toHaveCount(fixture("format-2/games.txt").trim().split("\n").length);
  await tab.link("board=0,0,F9/2,0,0&countdown=2");
  expect(await tab.state()).toMatchObject({ board: "0,0,2/F9,0,0", guard: "2" });
  await expect(tab.$("#board")).toHaveAttribute("data-rescue", "right");
  await tab.menu("#share");
  await expect(tab.$("input#challenge-link[readonly]")).toHaveValue(/&end$/);
  await tab.page.keyboard.press("Escape");
  await tab.$("#daily").click();
  await expect(tab.$("#streak")).toHaveAttribute("data-value", "1");
  await expect(tab.$("button#daily-play")).toBeVisible();
  expect(JSON.parse((await tab.stored())["flag2048.prefs.1"])).toMatchObject(prefs);
});
