// The flag as a newcomer meets it: the escort, the advice, the marks and the mirror.

import { expect, test } from "./support/game.js";

const LETTERS = { left: "l", right: "r", up: "u", down: "d" };

const advised = (tab) => tab.$("#board").getAttribute("data-rescue");

async function isEscorted(tab) {
  await tab.$("#help").click();
  const rules = await tab.dialog.innerText();
  await tab.choose("Close");
  return rules.includes("escort");
}

test("a first visit deals an escorted flag, with nothing to dismiss, and the tip leaves once it is learnt", async ({
  tab,
}) => {
  await tab.open();
  expect(await tab.state()).toMatchObject({ board: expect.stringMatching(/^F\d{4},/), moves: 0, guard: "" });
  await expect(tab.$("#tip")).toContainText("arrow keys");
  expect(await isEscorted(tab)).toBe(true);
  await expect(tab.$("dialog, #notice p")).toHaveCount(0);
  for (let rescue = 0; rescue < 4; rescue++) {
    await tab.link("board=F1500,0,0,0/2,2,0,0/0,0,0,0/0,0,0,0&escort=on&seed=1");
    await tab.press("rl");
    if (rescue === 0) await expect(tab.$("#tip")).toContainText("Home again");
  }
  await tab.link("seed=1");
  await tab.reload();
  await expect(tab.$("#tip")).toHaveText("");
});

test("only a random deal is escorted unasked, and the setting turns that off", async ({ tab }) => {
  await tab.open();
  for (const [link, escorted] of [
    ["seed=1", false],
    ["mode=flag", true],
    ["escort=off", false],
  ]) {
    await tab.link(link);
    expect(await isEscorted(tab), link).toBe(escorted);
  }
  await tab.$("#new").click();
  expect(await isEscorted(tab)).toBe(true);
  await tab.menu("#settings");
  await tab.dialog.getByRole("switch", { name: "Escort" }).uncheck();
  await tab.choose("Close");
  expect(await isEscorted(tab), "even the deal that is waiting").toBe(false);
});

test("the road shows while it is kept clear, and the escort's leaving is told", async ({ tab }) => {
  await tab.open("board=F1500,0,0,0/0,0,0,0/0,0,0,64/0,0,0,64&escort=on&seed=1");
  await tab.press("r");
  await expect(tab.$("[data-road]")).toHaveCount(3);
  await tab.link("board=F1500,0,0,0/0,0,0,0/0,0,0,0/0,0,64,64&escort=on&seed=1");
  await tab.press("l");
  await expect(tab.$("#ribbon")).toHaveText("Promoted: Brigadier · The escort has left");
  await expect(tab.$("#tip")).toContainText("The escort has left");
});

test("the advice for a blocked headquarters works, and a lost flag is said to be lost", async ({ tab }) => {
  await tab.open("seed=28");
  expect(await advised(tab)).toBeNull();
  await tab.press("d");
  await expect(tab.$("#tip")).toContainText("A tile blocks the HQ. Best chance: right");
  await expect(tab.$(".route polyline")).toHaveAttribute("points", /^0,3 .* 0,0$/);
  for (const [direction, left] of [
    ["right", "3"],
    ["up", "2"],
    ["left", "1"],
  ]) {
    expect([await advised(tab), (await tab.state()).guard]).toEqual([direction, left]);
    await tab.press(LETTERS[direction]);
  }
  expect(await advised(tab)).toBeNull();
  await expect(tab.$("#scores")).not.toContainText("assisted");
  await tab.link("board=2,F1675,8,2/0,0,0,8/0,0,0,2/0,0,0,0");
  expect(await advised(tab)).toBe("none");
  await expect(tab.$("#tip")).toContainText("No move can bring it home in time");
  await expect(tab.$(".way")).toBeHidden();
});

test("an edge is lit just when a move toward it leaves the flag home", async ({ tab }) => {
  await tab.open();
  for (const [board, lit] of [
    ["F1500,2,4/2,0,0/0,0,0", ["right"]],
    ["F1500,2,2/2,0,0/4,0,0", ["down"]],
    ["F1500,0,0/2,0,0/0,0,0", []],
  ]) {
    await tab.link(`board=${board}`);
    expect(await tab.$(".edge.safe").evaluateAll((edges) => edges.map((edge) => edge.classList[1]))).toEqual(lit);
  }
});

test("right and then down is held back once, with the better move shown, and a flag that is cut off offers Undo", async ({
  tab,
}) => {
  await tab.open("escort=on&seed=1");
  for (const key of ["ArrowRight", "ArrowDown"]) await tab.page.keyboard.press(key);
  await expect(tab.$("#tip")).toContainText("Moving down ↓ risks the flag. Move left ← instead.");
  await expect(tab.$("#board[data-moves='1']")).toHaveAttribute("data-better", "left");
  await expect(tab.$(".way")).toHaveText("←");
  await tab.page.keyboard.press("ArrowDown");
  expect([await tab.moves(), await advised(tab)]).toEqual([2, "none"]);
  await expect(tab.$("#scores")).not.toContainText("assisted");
  await expect(tab.$("#tip")).toContainText("Undo until it can be saved");
  await tab.$(".dead-end #undo").click();
  expect(await advised(tab)).toBe("left");
});

test("with the flag at home and the HQ in another corner, the better move is shown as the player sees it", async ({
  tab,
}) => {
  await tab.prefer({ corner: "bottom-right" });
  await tab.open("board=F1500,0,0,0/0,0,0,2/0,0,0,0/4,0,0,0&seed=1");
  await tab.page.keyboard.press("ArrowUp");
  await expect(tab.$("#board[data-moves='0']")).toHaveAttribute("data-better", "right");
  await expect(tab.$(".way")).toHaveText("→");
  await tab.press("r");
  await expect(tab.$(".way")).toBeHidden();
});

test("a piece that is tapped says what it is, and a level's task then comes back", async ({ tab }) => {
  await tab.open("level=chain");
  await tab.$("#tip.task").waitFor();
  const task = await tab.$("#tip").innerText();
  for (const [cell, words] of [
    ["[data-flag]", "Its 1500 merges with nothing"],
    ["[data-kind=mine]", "Their mine never moves"],
    ["[data-kind=enemy-flag]", "16 or more"],
    ["[data-value='8']", "rank Lieutenant"],
    ["[data-value='']", task],
  ]) {
    await tab.$(`#board ${cell}`).first().click();
    await expect(tab.$("#tip")).toContainText(words);
  }
});

test("? has the rules of the game on the board, and no others", async ({ tab }) => {
  await tab.open();
  for (const [link, topics] of [
    ["mode=classic&size=3", ["Make 256"]],
    ["mode=siege", ["keep landing"]],
    ["mode=battle&goal=64", ["64 or more", "HQ", "captures", "mine"]],
    ["level=sapper", ["Nothing new lands", "mine"]],
  ]) {
    await tab.link(link);
    await tab.$("#help").click();
    const rules = await tab.dialog.innerText();
    const all = ["Make 256", "keep landing", "Nothing new lands", "64 or more", "HQ", "captures", "mine"];
    expect(
      all.filter((topic) => rules.includes(topic)),
      link,
    ).toEqual(topics);
    await expect(tab.$("[data-level]")).toHaveCount(0);
  }
});

test("a first result leads through five tiny levels to a Battle, and is then silent", async ({ tab }) => {
  await tab.open("mode=classic&size=2x2");
  await tab.burst("ldru".repeat(40));
  if (await tab.$("#keep-going").isVisible()) {
    await tab.$("#keep-going").click();
    await tab.burst("ldru".repeat(40));
  }
  await tab.$("#offer-battle.primary").click();
  for (const moves of ["r", "rr", "ru", "rd", "ld"]) {
    await tab.$("#tip.task").waitFor();
    await tab.press(moves);
    await tab.$("#next-level").press("Enter");
  }
  await expect(tab.$("[data-mode=battle]")).toHaveAttribute("aria-pressed", "true");
  await tab.press("rl");
  await tab.link("board=2,4/8,16");
  await expect(tab.$("#next button:visible")).toHaveCount(3);
});

test("a first long game offers the puzzles for a while, and no later game does", async ({ tab }) => {
  await tab.open("mode=classic&size=8&seed=1");
  await tab.burst("ldru".repeat(11));
  await expect(tab.$("#tip-offer")).toHaveText("Try a few tiny puzzles");
  await tab.burst("ldru".repeat(11));
  await expect(tab.$("#tip-offer")).toBeHidden();
  await tab.link("mode=classic&size=8&seed=2");
  await tab.burst("ldru".repeat(11));
  await expect(tab.$("#tip-offer")).toBeHidden();
});

test("after an early capture in a random deal, moving the HQ is the next step", async ({ tab }) => {
  await tab.open();
  // The first result leads to the puzzles instead.
  await tab.burst("rdrdldrd".repeat(3));
  await tab.$("#try-again").click();
  await tab.burst("rdrdldrd".repeat(3));
  const fill = (id) => tab.$(id).evaluate((button) => getComputedStyle(button).backgroundColor);
  expect(await fill("#offer-corner")).toBe(await fill("#modes [aria-pressed=true]"));
  expect(await fill("#try-again")).toBe(await fill("#review"));
});

test("an early capture offers another corner, which mirrors the same game", async ({ tab }) => {
  await tab.open("size=3x4&seed=7");
  const start = (await tab.state()).board;
  await tab.press("r");
  const [moved, way] = [(await tab.state()).board, await advised(tab)];
  await tab.burst("ldrdldrd");
  await tab.$("#offer-corner").click();
  await tab.choose("Bottom right");
  const turned = (board) =>
    board
      .split("/")
      .reverse()
      .map((row) => row.split(",").reverse())
      .join("/");
  expect((await tab.state()).board).toBe(turned(start));
  await tab.press("l");
  expect((await tab.state()).board).toBe(turned(moved));
  expect([way, await advised(tab)]).toEqual(["down", "up"]);
  await expect(tab.$("#tip")).toContainText("up ↑");
  await expect(tab.$("#spoken")).toContainText(/flag \d+ at row 3, column [12]/);
  await expect(tab.$("[role=gridcell]").last()).toContainText("headquarters");
});
