// A battle on the main screen.

import { expect, loadModule, test, WAYS, WITH_MOTION } from "./support/game.js";
import { violations } from "./support/violations.js";

const { Game } = await loadModule();

/** A battle whose top row is given. Its flag is out of reach. */
const withRow = (row) => `board=${row}/0,0,0,0/0,0,0,0/EF1024,0,0,0&seed=7`;
/** Right wins. */
const NEARLY_TAKEN = "board=F1500,2,4,8/0,0,0,0/0,0,0,0/0,64,0,EF64&seed=1";

/** A way to win a battle, found by trying moves, the most promising first, and taking them back. */
function winningLine(options) {
  const game = new Game(options);
  const promise = ({ board, pieces, guard }) => board.flat().filter((value) => !value).length - pieces.length - !!guard;
  function search(view) {
    if (view.status !== "playing") return view.status === "won" ? "" : null;
    const tries = Object.keys(WAYS).flatMap((letter) => {
      const next = game.move_dir(WAYS[letter]);
      if (next.moves === view.moves) return [];
      game.undo();
      return { letter, worth: next.won ? Infinity : promise(next) };
    });
    for (const { letter } of tries.sort((a, b) => b.worth - a.worth)) {
      const rest = search(game.move_dir(WAYS[letter]));
      if (rest !== null) return letter + rest;
      game.undo();
    }
    return null;
  }
  return search(game.view());
}

/** Wins the dealt battle in play, and returns the moves that it took. */
async function win(tab, goal) {
  await tab.menu("#share");
  const [seed] = (await tab.$("#challenge-link, #game-link").first().inputValue()).match(/seed=\w+/);
  await tab.page.keyboard.press("Escape");
  await expect(tab.dialog).toBeHidden();
  const line = winningLine(`mode=battle&goal=${goal}&ground=on&${seed}`);
  await tab.burst(line);
  return line.length;
}

const pieces = (tab) =>
  tab.$("#board [data-kind]").evaluateAll((cells) => cells.map(({ dataset }) => `${dataset.kind} ${dataset.value}`));

test("a first battle is for a flag of 64, and its win is kept and leads to the next", async ({ tab }) => {
  await tab.open();
  await tab.$('[data-mode="battle"]').click();
  expect(await pieces(tab)).toEqual(expect.arrayContaining(["enemy 16", "mine 1", "enemy-flag 64"]));
  await expect(tab.$("#best")).toHaveAttribute("data-value", "");
  const moves = await win(tab, 64);
  await expect(tab.$("#result")).toHaveText("You took their flag!");
  await expect(tab.$("#best")).toHaveAttribute("data-value", `${moves}`);
  await expect(tab.$("[data-road]")).toHaveCount(0);

  await tab.reload();
  await expect(tab.$("#other-goal")).toHaveText("Next battle: the 128 flag");
  await tab.$("#other-goal").click();
  expect(await pieces(tab)).toContain("enemy-flag 128");
  await expect(tab.$("#best")).toHaveAttribute("data-value", "");
  await expect(tab.$("#tally")).toContainText("Best flag64");
  await tab.$('[data-mode="classic"]').click();
  await tab.$('[data-mode="battle"]').click();
  expect(await pieces(tab)).toContain("enemy-flag 128");
});

test("the enemy lands when the figure says, and undo takes it back", async ({ tab }) => {
  const options = "mode=battle&goal=64&seed=5";
  await tab.open(options);
  const line = winningLine(options);
  await tab.press(line.slice(0, 7));
  await expect(tab.$("#next-enemy")).toHaveText("1");
  await expect(tab.$("#spoken")).toContainText("An enemy lands after the next move.");
  await tab.press(line[7]);
  expect((await pieces(tab)).sort()).toEqual(["enemy 4", "enemy-flag 64"]);
  await expect(tab.$("#next-enemy")).toHaveText("8");
  await tab.$("#undo").click();
  expect(await pieces(tab)).toEqual(["enemy-flag 64"]);
  await expect(tab.$(".tile .enemy")).toHaveCount(0);
});

for (const [row, left, taught, spoken] of [
  ["E4,0,8,0", "8,0,0,0", "the higher rank wins", "Captured an enemy 4."],
  ["E4,0,4,32", "32,0,0,0", "both fall", "Traded your 4 for an enemy."],
  ["M,0,2,0", "2,0,0,0", "clears a mine", "Cleared a mine."],
  ["E64,0,B,2", "2,0,0,0", "A bomb falls with", "The bomb went off."],
]) {
  test(`the fight in ${row} is drawn, taught and spoken`, async ({ tab }) => {
    await tab.open(withRow(row));
    await tab.page.waitForLoadState("networkidle");
    await tab.press("l");
    await expect(tab.$("#tip")).toContainText(taught);
    await expect(tab.$("#spoken")).toContainText(spoken);
    expect([(await tab.state()).board.split("/")[0], await pieces(tab)]).toEqual([left, ["enemy-flag 1024"]]);
  });
}

test("each difference from army chess is taught when a tile runs into it, and only until it is read", async ({
  tab,
}) => {
  for (const [options, words] of [
    [withRow("E16,0,4,0"), "a bigger enemy only blocks"],
    [withRow("M,0,4,0"), "a mine only blocks"],
    ["board=EF64,0,4,0/0,0,0,0&seed=2", "It takes 64 or more"],
  ]) {
    await tab.open(options);
    await tab.page.waitForLoadState("networkidle");
    await tab.press("l");
    await expect(tab.$("#tip")).toContainText(words);
  }
  await tab.press("rlrl");
  await expect(tab.$("#tip")).not.toContainText("army chess");
});

for (const [corner, way, letter] of [
  ["top-left", "right", "r"],
  ["bottom-right", "left", "l"],
]) {
  test(`with the HQ at the ${corner}, the board points to the win, and that move wins`, async ({ tab }) => {
    await tab.prefer({ corner });
    await tab.open(NEARLY_TAKEN);
    await expect(tab.$(".prospect")).toHaveClass(`prospect win ${way}`);
    await expect(tab.$("#tip")).toContainText(`Slide ${way}`);
    const [mark, tile] = await Promise.all([".prospect", ".tile .ready"].map((name) => tab.$(name).boundingBox()));
    expect(Math.hypot(mark.x - tile.x, mark.y - tile.y)).toBeLessThan(tile.width / 4);
    await tab.press(letter);
    expect(await tab.state()).toMatchObject({ status: "won", won: true });
    await expect(tab.$(".prospect")).toHaveCount(0);
  });
}

test("the board warns of a move that trades the best tile away, and of no other trade", async ({ tab }) => {
  await tab.open(withRow("0,E16,16,0"));
  await expect(tab.$(".prospect.trade")).toHaveCount(2);
  await expect(tab.$("#tip")).toContainText("would trade your 16");
  await tab.link(withRow("0,E16,16,64"));
  await expect(tab.$(".prospect")).toHaveCount(0);
});

for (const [language, theme, skin] of [
  ["en", "light", "army"],
  ["zh-CN", "dark", "numbers"],
]) {
  test(`the modes fit one row at 320 px, and axe finds nothing in a battle: ${language}`, async ({ tab }) => {
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.prefer({ language, theme, skin });
    await tab.open(NEARLY_TAKEN.replace("0,0,0,0", "E4,M,B,0"));
    await tab.$(".prospect").waitFor();
    const middles = await tab
      .$("#start button")
      .evaluateAll((all) => all.map((each) => Math.round(each.offsetTop + each.offsetHeight / 2)));
    expect(middles).toEqual(Array(4).fill(middles[0]));
    expect(await violations(tab)).toEqual([]);
    await tab.press("r");
    expect(await violations(tab)).toEqual([]);
  });
}

test.describe("with motion", () => {
  test.use(WITH_MOTION);

  test("fights hold up no input, and leave nothing behind", async ({ tab }) => {
    await tab.open("board=E4,8,0,0/E2,2,0,0/E64,B,0,0/M,2,0,EF8&spawn=off");
    await expect(tab.$(".battlefield")).toHaveCSS("z-index", "2");
    const flashes = await tab.page.evaluate(() => {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      const flashes = document.getAnimations().filter(({ effect }) => effect.pseudoElement === "::after");
      const kinds = new Set(flashes.map(({ effect }) => effect.target.classList[1]));
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
      return [...kinds].sort();
    });
    expect([flashes, await tab.moves()]).toEqual([["bomb", "capture", "mine", "trade"], 2]);
    await tab.still();
    const inView = (tiles) => tiles.filter((tile) => tile.checkVisibility({ opacityProperty: true })).length;
    expect(await tab.$(".tile > .face").evaluateAll(inView)).toBe(3);
  });
});

const QUEUE = "board=F1500,0,0,0/16,0,E8,0/16,E4,0,0/0,0,0,EF64&prisoners=on&next-enemy=16&elapsed=3&seed=4";
const landings = (tab) => tab.$(".landings > *").allTextContents();

test("prisoners queue over the board, are taught once, and outlast a reload, an undo and the editor", async ({
  tab,
}) => {
  await tab.open(QUEUE);
  await expect(tab.$(".landings")).toHaveAccessibleName("An enemy 16 lands after the next move.");
  await expect(tab.$("html")).not.toHaveAttribute("data-busy");
  await tab.press("l");
  await expect(tab.$("#tip")).toContainText("A prisoner!");
  const shown = await landings(tab);
  expect(shown.slice(0, 3)).toEqual(["8", "4", ""]);
  await tab.reload();
  expect(await landings(tab)).toEqual(shown);
  expect(await violations(tab)).toEqual([]);
  await tab.$("#undo").click();
  expect(await landings(tab)).toEqual(["16"]);
  await tab.$("#redo").click();

  await tab.menu("#custom");
  await tab.choose("Set up a position");
  await expect(tab.dialog.getByRole("switch", { name: "Captured enemies change sides" })).toBeChecked();
  await tab.choose("Play it");
  await expect(tab.$("#board")).toHaveAttribute("data-moves", "0");
  expect(await landings(tab)).toEqual(shown);
});

test("a trade is marked where another move would take a prisoner", async ({ tab }) => {
  await tab.open("board=0,16,0/8,E8,0/32,0,EF64&prisoners=on&seed=1");
  await expect(tab.$("#tip")).toContainText(/Careful: left.← or right.→ trades your 8. Moving up.↑ takes that enemy/);
  await expect(tab.$(".prospect.trade")).toHaveCount(2);
});

test("Custom game deals the empty field of old, and New keeps to it", async ({ tab }) => {
  await tab.open("mode=battle");
  expect((await pieces(tab)).length).toBeGreaterThan(4);
  await tab.menu("#custom");
  await tab.pick("ground", "off");
  await expect(tab.dialog.locator('[name="prisoners"] [value="off"]')).toBeChecked();
  await tab.choose("Start game");
  await expect(tab.$("#facts")).toHaveText("empty field");
  await tab.$("#new").press("Enter");
  expect(await pieces(tab)).toEqual(["enemy-flag 128"]);
});

test.describe("with motion", () => {
  test.use(WITH_MOTION);

  test("a captured enemy turns where it fell, and flies to its cell", async ({ tab }) => {
    await tab.open(QUEUE.replace("elapsed=3", "elapsed=0"));
    await expect(tab.$("html")).not.toHaveAttribute("data-busy");
    const [turning, landed] = await tab.page.evaluate(() => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
      const tile = [...document.querySelectorAll(".tiles > .tile")].at(-1);
      const [flight] = tile.getAnimations();
      return [0.55, 0.9999].map((share) => {
        flight.currentTime = share * flight.effect.getTiming().duration;
        const { x, y, width, height } = tile.getBoundingClientRect();
        const under = document.elementsFromPoint(x + width / 2, y + height / 2);
        return under.find(({ role }) => role === "gridcell").dataset.value;
      });
    });
    expect([turning, landed]).toEqual(["16", "8"]);
  });
});
