// Battles in the dialogs: sharing, challenges, My games, Custom game and the editor.

import { expect, loadModule, test, WAYS } from "./support/game.js";

/** `WIN` beats the enemy and takes the flag. `LOSS` leaves the player's own flag away from home. */
const SKIRMISH = "board=F1500,0,0,0/16,E4,0,0/0,0,M,0/0,0,0,EF16&spawn=off";
const [WIN, LOSS] = ["ldr", "drud"];
/** A battle that is dealt, and so counts. */
const dealt = (seed) => `mode=battle&goal=32&seed=${seed}`;

/** A dealt battle that a careless player ends so, with its moves and its last view. */
async function findBattle(isWon) {
  const { Game } = await loadModule();
  for (let seed = 1; seed < 200; seed++) {
    const game = new Game(dealt(seed));
    let [letters, view] = ["", game.view()];
    for (let turn = 0; view.status === "playing" && turn < 300; turn++) {
      const way = view.wins[0]?.direction ?? view.waysHome[0] ?? Object.values(WAYS)[((turn * seed) % 7) % 4];
      game.move_dir(way);
      if (game.view().moves > view.moves) letters += way[0];
      view = game.view();
    }
    const isFound = view.status !== "playing" && view.won === isWon && view.beaten > 1;
    if (isFound) return { options: dealt(seed), letters, view };
  }
  throw new Error("No seed ends so.");
}

async function share(tab) {
  await tab.menu("#share");
  return tab.$("#challenge-link").inputValue();
}

test("a battle is shared with nothing to beat until it is won", async ({ tab }) => {
  await tab.open(SKIRMISH);
  await tab.press(WIN[0]);
  expect(await share(tab)).not.toContain("beat=");
  await expect(tab.$("#share-text")).toContainText("I have beaten 1 enemy");
  await tab.page.keyboard.press("Escape");
  await expect(tab.$("dialog")).toHaveCount(0);

  await tab.press(WIN.slice(1));
  const link = await share(tab);
  await expect(tab.$("#share-text")).toContainText("I took their flag in 3 moves");
  await expect(tab.$(".preview canvas")).toBeVisible();
  await expect(tab.$("#position-link")).toHaveCount(0);
  await tab.open(link.split("#")[1]);
  await expect(tab.$("#challenge")).toHaveAttribute("data-value", "3");
});

test("fewer moves win a challenge, and any win beats a loss", async ({ tab }) => {
  for (const [beat, moves, note, verdict, words] of [
    ["4", WIN, "4 moves left to tie", "won", "You: won in 3 · Friend: won in 4"],
    ["2", WIN, "2 moves left to tie", "lost", "You: won in 3 · Friend: won in 2"],
    ["none", WIN, "Any win beats it", "won", "You: won in 3 · Friend: lost"],
    ["none", LOSS, "Any win beats it", "tied", /You: lost, \d+ beaten · Friend: lost$/],
  ]) {
    await tab.open(`${SKIRMISH}&seed=${verdict}${beat}&beat=${beat}`);
    await expect(tab.$("#challenge")).toHaveAttribute("data-value", beat);
    await expect(tab.$("#challenge .note")).toHaveText(note);
    await tab.press(moves);
    await expect(tab.$(`#challenge-verdict[data-verdict=${verdict}]`)).toContainText(words);
  }
  expect(await share(tab)).toContain("&beat=none&");
  await expect(tab.$("#share-text")).toContainText("So did you, so it's a tie.");
});

test("My games tells a win by its moves and a loss by its enemies", async ({ tab }) => {
  const [win, loss] = [await findBattle(true), await findBattle(false)];
  for (const { options, letters } of [win, loss]) {
    await tab.open(options);
    await tab.burst(letters);
  }
  await tab.menu("#games");
  await expect(tab.$(".game strong")).toHaveText([
    `${loss.view.beaten} enemies beaten`,
    `Won in ${win.view.moves} moves`,
  ]);
  await tab.pick("tab", "stats");
  const mostBeaten = Math.max(win.view.beaten, loss.view.beaten);
  const moves = `${win.view.moves} moves`;
  await expect(tab.$(".statistics dd")).toHaveText([moves, moves, "1 of 2", `${mostBeaten}`, /:/]);
});

test("Custom game deals a battle with its goal", async ({ tab }) => {
  await tab.open();
  await tab.menu("#custom");
  await tab.pick("mode", "battle");
  await expect(tab.$("[name=guard]")).toHaveCount(0);
  await tab.pick("goal", "256");
  await tab.choose("Start game");
  await expect(tab.$("#board [data-kind=enemy-flag]")).toHaveAttribute("data-value", "256");
});

test("the editor sets up a small puzzle with every piece, with the HQ in another corner", async ({ tab }) => {
  await tab.page.setViewportSize({ width: 320, height: 568 });
  await tab.prefer({ corner: "bottom-right" });
  await tab.open("board=F1500,2,0/0,0,0/0,0,0");
  await tab.menu("#custom");
  await tab.pick("mode", "battle");
  await tab.choose("Set up a position");
  await tab.pick("brush", "empty");
  await tab.dialog.locator(".cells button").first().click();
  await expect(tab.dialog.getByText("A battle needs the enemy's flag")).toBeVisible();
  await tab.pick("brush-number", "16");
  // The second enemy flag takes the place of the first.
  for (const [cell, kind] of ["plain", "enemy", "mine", "bomb", "enemy-flag", "enemy-flag"].entries()) {
    await tab.pick("brush", kind);
    await tab.dialog.locator(".cells button").nth(cell).click();
  }
  await expect(tab.dialog.locator("textarea")).toHaveValue("16,E16,M/B,0,EF16/0,2,F1500");
  await tab.dialog.getByRole("switch", { name: "New pieces land" }).uncheck();
  await tab.choose("Play it");
  expect((await tab.state()).board).toBe("16,16,1/1,0,16/0,2,F1500");
  await expect(tab.$("#level")).toHaveText("Puzzle");
});
