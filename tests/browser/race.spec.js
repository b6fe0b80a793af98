// A challenge there and back: the sender, a friend who races their moves, and a third person in the same chat.

import { expect, Tab, test as base } from "./support/game.js";
import { finishedLine, puzzleLine } from "../support/lines.js";
import { violations } from "./support/violations.js";

const CLASSIC = "mode=classic&seed=5";
const BATTLE = "board=0,0,0/16,0,E8/8,0,EF32&prisoners=on&seed=4";
/** It wins that. */
const QUICK = "lldr";

const test = base.extend({
  /** Opens a link in a browser that has never seen the game. */
  stranger: async ({ browser, site }, use) => {
    const tabs = [];
    await use(async (link, viewport = { width: 390, height: 844 }) => {
      tabs.push(new Tab(await browser.newPage({ viewport }), site.url));
      return tabs.at(-1).open(fragmentOf(link));
    });
    for (const tab of tabs) await tab.page.close();
    expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
  },
});
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const fragmentOf = (link) => link.slice(link.indexOf("#") + 1);
const spelt = (figure) => figure.toLocaleString("en");

/** Opens Share, gives a name if one is asked for, and returns the link. */
async function send(tab, name) {
  await tab.$("#share").dispatchEvent("click");
  if (name) await tab.$("#nickname").fill(name);
  const link = await tab.$("#challenge-link, #level-link").inputValue();
  await tab.page.keyboard.press("Escape");
  await expect(tab.$("dialog")).toHaveCount(0);
  return link;
}

const rivalsTiles = (tab) => tab.$("#rival .piece").evaluateAll((cells) => cells.map((cell) => +cell.textContent));

test("a friend races the sender's moves and passes them, and all three are told the same", async ({
  tab,
  stranger,
}) => {
  const [mine, theirs] = [await finishedLine(CLASSIC), await finishedLine(CLASSIC, 120)];
  const [beat, score] = [mine.view.score, theirs.view.score];
  await tab.open(CLASSIC);
  await tab.burst(mine.line);
  await tab.menu("#share");
  await tab.$("#nickname").fill("<b>小明</b>");
  await tab.choose("Challenge a friend");
  await expect(tab.dialog.getByRole("status")).toHaveText("Copied. Paste it to a friend.");
  const sent = (await tab.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  const link = await tab.$("#challenge-link").inputValue();
  expect([sent[1], sent.at(-1)]).toEqual([`I scored ${spelt(beat)}.`, link]);
  await tab.choose("Close");
  await tab.$("#share-result").press("Enter");
  await expect(tab.$("#challenge-link")).toHaveValue(link);
  await expect(tab.$("#nickname"), "it is asked for once").toHaveCount(0);

  const friend = await stranger(link);
  await expect(friend.$("#challenge strong")).toHaveText(`<b>小明</b>: ${spelt(beat)} points`);
  await friend.burst(theirs.line.slice(0, 9));
  await friend.reload();
  await expect(friend.$("#rival")).toHaveAttribute("data-moves", "9");
  await expect.poll(() => rivalsTiles(friend)).toEqual(mine.game.seek(9).board.flat());
  await friend.$("#undo").click();
  await expect(friend.$("#rival")).toHaveAttribute("data-moves", "8");
  await friend.$("#redo").click();
  expect(await violations(friend)).toEqual([]);

  let passing = 10;
  while (theirs.game.seek(passing).score <= beat) passing++;
  await friend.burst(theirs.line.slice(9, passing));
  await expect(friend.$("#ribbon")).toHaveText(`You passed ${spelt(beat)}!`);
  await friend.burst(theirs.line.slice(passing));
  await expect(friend.$("#challenge-verdict")).toHaveText(
    `You won the race! You: ${spelt(score)} points, assisted · <b>小明</b>: ${spelt(beat)} points`,
  );
  await expect(friend.$("#panel .primary:visible")).toHaveText(["Reply"]);
  for (const [button, length] of [
    ["Watch theirs", mine.line.length],
    ["Watch yours", theirs.line.length],
  ]) {
    await friend.page.getByRole("button", { name: button }).press("Enter");
    await friend.dialog.getByRole("slider").press("End");
    await expect(friend.dialog).toContainText(`Move ${length} of ${length}`);
    await friend.page.goBack();
  }
  const reply = await send(friend, "Bo");

  const finished = await tab.state();
  await tab.open(fragmentOf(reply));
  await friend.link(fragmentOf(reply));
  for (const reader of [tab, friend, await stranger(reply)]) {
    await expect(reader.$("dialog #challenge-verdict[data-verdict=lost]")).toHaveText(
      `Classic 4×4Bo won<b>小明</b>${spelt(beat)}pointsBo${spelt(score)}points, assisted`,
    );
  }
  expect(await violations(tab)).toEqual([]);
  await tab.choose("Close");
  await tab.reload();
  expect(await tab.state(), "opening a reply changes nothing").toEqual(finished);
});

test("a sender who has played on is offered Resume, even from the archive", async ({ tab }) => {
  await tab.open(CLASSIC);
  await tab.burst("ldruldru");
  for (const other of ["mode=classic&seed=6", "mode=siege"]) {
    await tab.link(other);
    await tab.burst("lr");
  }
  await tab.open(`${CLASSIC}&beat=3000&by=Bo&answers=12`);
  await expect(tab.$("#challenge-verdict")).toContainText("Bo won");
  await tab.choose("Resume");
  await expect(tab.$("#board")).toHaveAttribute("data-moves", "8");
  await expect(tab.$("#challenge")).toHaveAttribute("data-value", "3000");
});

test("a faster win since changes no verdict, and is offered as the rematch", async ({ tab, stranger }) => {
  await tab.open(BATTLE);
  await tab.burst(QUICK);
  await expect(tab.$("#board")).toHaveAttribute("data-status", "won");
  await tab.link(`${BATTLE}&beat=5&by=Bo&answers=9`);
  await expect(tab.$("dialog #challenge-verdict")).toHaveAttribute("data-verdict", "lost");
  await tab.choose("Rematch with your own: won in 4");
  await expect(tab.$("#share-text")).toContainText("faster than your 5!");
  const friend = await stranger(await tab.$("#challenge-link").inputValue());
  await expect(friend.$("#challenge-verdict")).toHaveAttribute("data-verdict", "lost");
  await friend.choose("Watch the reply");
  await expect(friend.dialog).toContainText("of 4");
});

test("on a small phone the rival leaves the board its size, says when the race is lost, and can be put away", async ({
  tab,
  stranger,
}) => {
  await tab.open(BATTLE);
  await tab.burst(QUICK);
  const link = await send(tab, "Wolfgang Amadeus M.");
  const friend = await stranger(link, { width: 320, height: 568 });
  await expect(friend.$("#rival .piece")).toHaveCount(9);
  const [board, rival, strip] = await Promise.all(
    ["#field", "#rival", "#challenge"].map((part) => friend.$(part).boundingBox()),
  );
  expect(board.width).toBeGreaterThan(210);
  expect(rival.y + rival.height).toBeLessThanOrEqual(board.y);
  expect([strip.x + strip.width <= rival.x, rival.x + rival.width <= 320]).toEqual([true, true]);

  await friend.press("udu");
  await expect(friend.$("#challenge")).toContainText("Win now to tie");
  await expect(friend.$("#spoken")).not.toContainText("Wolfgang");
  await friend.press("d");
  await expect(friend.$("#spoken")).toContainText("The race is lost");
  await expect(friend.$("#watch-rival")).toBeInViewport({ ratio: 1 });
  expect(await friend.$("#field").boundingBox()).toEqual(board);
  await friend.$("#tip-offer").click();
  await expect(friend.$("#rival")).toHaveAttribute("data-moves", "0");

  await friend.$("#show-rival").click();
  await friend.reload();
  await expect(friend.$("#show-rival")).toHaveAttribute("aria-pressed", "false");
  await expect(friend.$("#rival")).toBeHidden();
});

test("in a daily the sender's moves stay hidden until it is won", async ({ tab, stranger }) => {
  const id = "daily-2026-03-11";
  const [{ line, par }, longer] = [await puzzleLine(id), await puzzleLine(id, { longer: true })];
  await tab.open(`level=${id}`);
  await expect(tab.$("#par")).toHaveAttribute("data-for", id);
  await tab.burst(line);
  const friend = await stranger(await send(tab, "Ann"));
  await expect(friend.$("#challenge")).toContainText(`Ann: won in ${par}`);
  await friend.burst(longer.line.slice(0, -1));
  await expect(friend.$("#rival, #watch-rival, #tip-offer").locator("visible=true")).toHaveCount(0);
  await friend.burst(longer.line.slice(-1));
  await expect(friend.$("#challenge-verdict")).toContainText("Ann won");
  const reply = await send(friend, "Bo");
  await friend.page.getByRole("button", { name: "Watch theirs" }).press("Enter");
  await expect(friend.dialog).toContainText(`of ${par}`);

  await tab.link(fragmentOf(reply));
  await expect(tab.$("dialog #challenge-verdict[data-verdict=won]")).toContainText("Daily No. 70Ann won");
  await expect(tab.$("#watch-reply")).toHaveCount(0);
  await tab.$("#rematch").click();
  await expect(tab.$("#panel #challenge-verdict")).toContainText("You won the race!");
});

test("damaged moves are named and left out, and five friends are all answered", async ({ tab, stranger }) => {
  await tab.open(BATTLE);
  await tab.burst(QUICK);
  const link = await send(tab, "Ann");
  const friend = await stranger(link.replace(/moves=../, "moves="));
  await expect(friend.$("#notice")).toContainText("moves were cut or changed");
  await expect(friend.$("#challenge")).toHaveAttribute("data-value", "4");
  await expect(friend.$("#rival")).toBeHidden();
  for (const name of ["Bo", "Cy", "Di", "Ed"]) await friend.link(`${BATTLE}&beat=7&by=${name}`);
  await expect(friend.$("#challenge")).toContainText("+4 more");
  await friend.burst(QUICK);
  await friend.page.getByText("4 more friends").click();
  await friend.$(".outcome").last().getByRole("button", { name: "Reply" }).click();
  await expect(friend.$("#challenge-link")).toHaveValue(/&answers=4&to=Ann&/);
});

test("a reply whose moves don't give its figure says so beside the verdict", async ({ stranger }) => {
  const reader = await stranger(`#${CLASSIC}&beat=9999&answers=20&moves=BFesE7rQ&end`);
  await expect(reader.dialog.locator("#challenge-verdict")).toHaveAttribute("data-verdict", "lost");
  await expect(reader.dialog.getByRole("status")).toContainText("the figure may be wrong");
});
