// The flag as a newcomer meets it: the escort, the advice, the marks and the mirror.

import { expect, test } from "./support/game.js";

const LETTERS = { left: "l", right: "r", up: "u", down: "d" };

const advised = (tab) => tab.$("#board").getAttribute("data-rescue");

/** Tries every line of up to four moves, and stops at the first move that is held back. Returns its key. */
const findHeldMove = (tab) =>
  tab.page.evaluate(() => {
    const { dataset } = document.getElementById("board");
    const press = (key, ctrlKey) => dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey }));
    const explore = () => {
      for (const key of dataset.moves < 4 ? ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"] : []) {
        const { moves } = dataset;
        press(key);
        if (document.getElementById("tip-headline").textContent.startsWith("Wait!")) return key;
        if (dataset.moves === moves) continue;
        const found = explore();
        if (found) return found;
        press("z", true);
      }
    };
    return explore();
  });

test("a first visit deals an escorted flag, with nothing to dismiss, and the tip leaves once it is learnt", async ({
  tab,
}) => {
  await tab.open();
  expect(await tab.state()).toMatchObject({ board: expect.stringMatching(/^F\d{4},/), moves: 0, guard: "" });
  await expect(tab.$("#guard")).toHaveText("HQ · escort");
  await expect(tab.$("#tip")).toContainText("arrow keys");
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
  for (const [link, badge] of [
    ["seed=1", "HQ"],
    ["mode=flag", "HQ · escort"],
    ["escort=off", "HQ"],
  ]) {
    await tab.link(link);
    await expect(tab.$("#guard"), link).toHaveText(badge);
  }
  await tab.$("#new").click();
  await expect(tab.$("#guard")).toHaveText("HQ · escort");
  await tab.$("#settings").click();
  await tab.dialog.getByRole("switch", { name: "Escort" }).uncheck();
  await tab.choose("Close");
  await tab.$("#new").click();
  await expect(tab.$("#guard")).toHaveText("HQ");
});

test("the road shows while it is kept clear, and the escort's leaving is told", async ({ tab }) => {
  await tab.open("board=F1500,0,0,0/0,0,0,0/0,0,0,64/0,0,0,64&escort=on&seed=1");
  await tab.press("r");
  await expect(tab.$("[data-road]")).toHaveCount(3);
  await tab.link("board=F1500,0,0,0/0,0,0,0/0,0,0,0/0,0,64,64&escort=on&seed=1");
  await tab.press("l");
  await expect(tab.$("#ribbon")).toHaveText("Promoted: Brigadier · The escort has left");
  await expect(tab.$("#tip")).toContainText("The escort has left");
  await expect(tab.$("#guard")).toHaveText("HQ");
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

test("a fatal move is held back once in the first three games, and never in a seeded one", async ({ tab }) => {
  await tab.open();
  const key = await findHeldMove(tab);
  const held = await tab.state();
  expect(held.status).toBe("playing");
  expect(await advised(tab)).not.toBe("none");
  await tab.page.keyboard.press(key);
  expect([await tab.moves(), await advised(tab)]).toEqual([held.moves + 1, "none"]);
  await tab.link("escort=on&seed=1");
  expect(await findHeldMove(tab)).toBeUndefined();
  for (const isHeld of [true, true, false]) {
    await tab.$("#new").click();
    expect(!!(await findHeldMove(tab))).toBe(isHeld);
  }
});

test("after an early capture in a random deal, moving the HQ is the next step", async ({ tab }) => {
  await tab.open();
  await tab.outgrowShelter();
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
