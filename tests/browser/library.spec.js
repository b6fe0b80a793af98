// My games, replay, sharing, the daily challenge, the editor and files.

import { expect, fixture, loadModule, PINNED, ROOMY, test } from "./support/game.js";

const CLASSIC = PINNED[2];

async function playClassic(tab) {
  await tab.open(CLASSIC.options);
  await tab.burst(CLASSIC.moves);
}

test("an old game can be resumed and deleted, and counts in the statistics", async ({ tab }) => {
  await playClassic(tab);
  await tab.link("mode=classic&seed=2");
  await tab.press("ldru");
  const unfinished = await tab.state();
  await tab.$("[data-mode=siege]").click();
  await tab.$("#games").click();
  await tab.pick("tab", "stats");
  await expect(tab.dialog.locator("dd")).toHaveText(["2", "0", "1,500", "128"]);
  await expect(tab.dialog.locator(".chart circle")).toHaveCount(2);
  await tab.pick("tab", "list");
  await tab.dialog.locator(".card", { hasText: "Stuck" }).getByRole("button", { name: "Delete" }).click();
  await tab.choose("Delete");
  await expect(tab.dialog.locator(".card")).toHaveCount(2);
  await tab.dialog.locator(".card", { hasText: "Classic" }).getByRole("button", { name: "Resume" }).click();
  expect(await tab.state()).toEqual(unfinished);
});

test("a dialog that loads slowly does not interrupt a player who has moved on", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.page.route("**/flag2048-full_bg.wasm", (route) => tab.press("l").then(() => route.continue()));
  await tab.$("#games").click();
  await expect.poll(() => tab.moves()).toBe(1);
  await expect(tab.$("[aria-busy], dialog")).toHaveCount(0);
});

test("a replay plays, steps and scrubs, and playing on is a new assisted game", async ({ tab }) => {
  await playClassic(tab);
  await tab.$("#games").click();
  await tab.choose("Replay");
  const grid = tab.dialog.getByRole("grid");
  await tab.dialog.getByLabel("Speed").selectOption("120");
  await tab.choose("Play");
  await expect(grid).toHaveAttribute("data-status", "stuck");
  await tab.dialog.getByLabel("Speed").selectOption("1");
  await tab.choose("Play");
  await tab.choose("Pause");
  await tab.dialog.getByRole("slider").fill("40");
  await tab.choose("Step forward");
  await tab.page.keyboard.press("ArrowRight");
  await tab.choose("Step back");
  await expect(grid).toHaveAttribute("data-moves", "41");
  await tab.choose("Try from here");
  await expect(tab.$("#best-label")).toHaveText("Best, assisted");
  await tab.burst(CLASSIC.moves.slice(41));
  expect((await tab.state()).board).toBe(CLASSIC.board);
  await tab.$("#games").click();
  await expect(tab.dialog.locator(".card")).toHaveCount(2);
});

test("links carry a seed, a position and a whole game", async ({ tab, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playClassic(tab);
  await tab.$("#share").click();
  const links = [];
  for (const name of ["Same tiles, beat my score", "This position", "The whole game"]) {
    await tab.choose(`Copy: ${name}`);
    await expect(tab.dialog.getByRole("status")).toHaveText("Copied to the clipboard.");
    links.push(await tab.page.evaluate(() => navigator.clipboard.readText()));
  }
  expect(links[0]).toContain("I scored 1,500");
  const expected = [{ board: CLASSIC.start, score: 0 }, { board: CLASSIC.board, score: 0 }, { board: CLASSIC.board, score: 1500 }];
  for (const [index, link] of links.entries()) expect(await (await tab.open(link.split("#")[1])).state()).toMatchObject(expected[index]);
  await tab.import(links[0]);
  await expect.poll(() => tab.state(), "shared text is read back, sentence and all").toMatchObject(expected[0]);
});

test("sharing uses the share sheet, or shows the link when nothing else works", async ({ tab }) => {
  await tab.open("seed=7");
  await tab.page.evaluate(() => (navigator.share = async (data) => (window.shared = data)));
  await tab.$("#share").click();
  await tab.choose("Share: Same tiles, beat my score");
  expect(await tab.page.evaluate(() => window.shared.url)).toBe(`${tab.url}#mode=flag&seed=7`);
  await tab.page.evaluate(() => (navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await tab.choose("Share: This position");
  await expect(tab.dialog.locator("textarea")).toHaveValue(/#mode=flag&board=F/);
});

test("the daily challenge has one seed a date, a streak and a result", async ({ tab }) => {
  for (const [date, streak] of [["2027-02-28", 1], ["2027-03-01", 2], ["2027-03-03", 1]]) {
    await tab.page.clock.setFixedTime(new Date(`${date}T23:30`));
    await tab.open();
    for (const button of ["Play today's game", "Resume"]) {
      await tab.$("#daily").click();
      await tab.choose(button);
    }
    const dealt = new (await loadModule()).Game(`seed=daily-${date}`).view();
    expect((await tab.state()).board).toBe(`F${dealt.board.join("/")}`);
    await tab.press("rl");
    await tab.$("#daily").click();
    await expect(tab.dialog.locator(".lines")).toHaveText(new RegExp(`daily ${date}.*2 moves · Unfinished · Streak ${streak}`, "s"));
  }
});

test("the editor takes taps and pasted boards, and names a bad cell", async ({ tab }) => {
  await tab.open();
  await tab.$("#settings").click();
  await tab.choose("Set up a position");
  const text = tab.dialog.getByLabel("Or paste");
  await text.fill("2,3/0,0");
  await expect(tab.dialog.getByRole("status")).toContainText("“3” in row 1, column 2");
  await text.fill("０ 2\t4\n8 0 0\n");
  await tab.choose("Play it");
  await expect(tab.dialog.getByRole("status")).toContainText("takes a flag");
  await tab.pick("brush", "F1500");
  await tab.choose("empty at row 1, column 1");
  await tab.choose("Play it");
  expect((await tab.state()).board).toBe("F1500,2,4/8,0,0");
});

test("a game goes out and comes back by picker, drop and paste, and counts toward no best", async ({ tab }) => {
  await playClassic(tab);
  await tab.$("#share").click();
  const [record, verse] = [await tab.download("Download the game"), await tab.download("For 2048Verse")];
  await tab.page.evaluate(() => localStorage.clear());
  const hand = (type, asFile) => tab.page.evaluate(([type, asFile, text]) => {
    const data = new DataTransfer();
    if (asFile) data.items.add(new File([text], "game.dat"));
    else data.setData("text/plain", text);
    document.body.dispatchEvent(type === "drop" ? new DragEvent(type, { dataTransfer: data, bubbles: true }) : new ClipboardEvent(type, { clipboardData: data, bubbles: true }));
  }, [type, asFile, `${record}`]);
  const mailed = Buffer.from(`\ufeff\r\n${`${record}`.replace(/.{30}/g, "$&\r\n")}`, "utf16le");
  for (const bring of [() => tab.import(mailed, "game.pdf"), () => tab.import(Buffer.from(`${verse}`, "latin1")), () => hand("drop", true), () => hand("paste", false)]) {
    await tab.open("size=5");
    await bring();
    await expect.poll(() => tab.state()).toMatchObject({ board: CLASSIC.board, score: CLASSIC.score, best: 0 });
    await tab.$("#undo").click();
    expect(await tab.moves()).toBe(CLASSIC.moves.length - 1);
  }
});

test("a bad file says what is wrong and changes nothing", async ({ tab }) => {
  await tab.open(ROOMY);
  await tab.press("ldru");
  const before = await tab.stored();
  const files = [[fixture("format-1/game.txt").slice(0, 50), "cut short"], ["2x3-1_00000w002", "Record 3"], ["", "empty"], [Buffer.alloc(2 ** 24 + 1, 65), "16 MiB"]];
  for (const [file, words] of files) {
    await tab.import(file);
    await expect(tab.$("#notice")).toContainText(words);
  }
  expect([await tab.stored(), await tab.moves()]).toEqual([before, 4]);
});

test("a backup restores on another device, and twice adds nothing", async ({ tab }) => {
  await playClassic(tab);
  await tab.$("#games").click();
  await tab.pick("tab", "files");
  const backup = await tab.download("Download a backup");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.open("mode=classic");
  for (const added of ["1 game", "0 games"]) {
    await tab.import(backup);
    await expect(tab.dialog.getByRole("status")).toHaveText(`Backup restored: ${added} added.`);
    await expect(tab.dialog.locator(".card")).toHaveCount(2);
  }
  expect((await tab.state()).best).toBe(CLASSIC.score);
});
