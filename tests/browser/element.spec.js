// `<flag-2048>` on someone else's page, from another origin and under a strict policy.

import { embeddingHost } from "./support/embedding.js";
import { test as base, expect, inProject, loadModule, LONE, NEARLY_WON, WON_AND_STUCK } from "./support/game.js";
import { violations } from "./support/violations.js";

const test = base.extend({
  host: async ({ browserName }, use, info) => {
    const host = await embeddingHost(info.outputPath(browserName));
    await use(host);
    host.close();
  },
  /** Opens a page with this body, and returns its boards once each shows a game or a message. */
  embed: ({ tab, host }, use) =>
    use(async (body, options) => {
      await tab.page.goto(host.page(body, options));
      const boards = await tab.$("flag-2048").all();
      for (const board of boards) await board.locator(".card:visible, .message:visible").waitFor();
      return boards;
    }),
});

const tag = (game, attributes = "") => `<flag-2048 game="${game}" ${attributes}></flag-2048>`;
const viewOf = (board) => board.evaluate(({ view }) => view);
const setGame = (board, game) => board.evaluate((element, game) => element.setAttribute("game", game), game);
const movesOf = (boards) => Promise.all(boards.map(async (board) => (await viewOf(board)).moves));

test("a level shows its task, is won by keys, says so and starts again, from what Trunk alone builds", async ({
  tab,
  host,
  embed,
}) => {
  host.game.folder = inProject("target/unbundled");
  const [board] = await embed(tag("level=big-enough"));
  await expect(board).toContainText("Hit their flag with 8 or more.");
  await expect(board.getByRole("gridcell").last()).toHaveText("enemy flag, taken by 8 or more");
  await tab.page.keyboard.press("Tab");
  await tab.press("r");
  await expect(board.locator("[aria-live]")).toContainText("Merged 8.");
  await expect(board.locator(".prospect.win")).toBeVisible();
  await tab.press("r");
  await expect(board.locator("#line")).toContainText("Flag taken in 2 moves★★★");
  await expect(board.locator("[aria-live]")).toContainText("Flag taken in 2 moves 3 stars");
  // For that rule axe copies the sheets into the page, which its policy refuses.
  expect(await violations(tab, { "no-autoplay-audio": { enabled: false } })).toEqual([]);
  await board.getByRole("button", { name: "Play again" }).click();
  await tab.press("r");
  expect(await viewOf(board)).toMatchObject({ moves: 1, status: "playing" });
  const kept = await tab.page.evaluate(async () => [
    localStorage.length + sessionStorage.length + document.cookie.length,
    await indexedDB.databases(),
    await caches.keys(),
    document.documentElement.getAttributeNames(),
    document.title,
  ]);
  expect(kept, "it stores nothing, and leaves the page alone").toEqual([0, [], [], ["lang"], "A host"]);
});

test("a battle shows what lands next, and a prisoner lands as the player's tile", async ({ embed }) => {
  const [board] = await embed(tag("board=16,E8,0/0,0,EF64&prisoners=on&next-enemy=4&elapsed=3&seed=1"));
  await expect(board.locator(".landings > *")).toHaveText(["4"]);
  await board.evaluate((element) => element.move("left"));
  await expect(board.locator(".landings > *").first()).toHaveText("8");
  await board.evaluate((element) => ["down", "up"].some((way) => element.move(way) || !element.view.prisoners.length));
  expect((await viewOf(board)).cells.flat()).toContainEqual({ value: 8, kind: "plain" });
});

test("its methods play the game that the module plays, and each change is one event", async ({ tab, embed }) => {
  const options = "mode=classic&board=2,2,0/0,0,0&seed=7";
  await tab.page.addInitScript(() => {
    window.heard = [];
    addEventListener("change", ({ target }) => window.heard.push(target.view.moves));
  });
  const [board] = await embed(tag(options));
  const views = await board.evaluate((element) => {
    element.undo();
    element.move("up");
    element.move("left");
    const moved = element.view;
    element.view.cells.length = 0;
    element.move("right");
    element.undo();
    element.restart();
    const restarted = element.view;
    element.removeAttribute("game");
    return [moved, restarted];
  });
  const { Game } = await loadModule();
  expect(views).toEqual([new Game(options).move_dir("left"), new Game(options).view()]);
  expect(await tab.page.evaluate(() => window.heard)).toEqual([0, 1, 2, 1, 0, 0]);
  expect((await viewOf(board)).cells[0][0].kind, "with no text it is a game of Flag").toBe("flag");
});

test("it says how each game ended, and warns of a flag that is out", async ({ embed }) => {
  const [board] = await embed(tag(LONE));
  for (const [game, moves, words] of [
    [NEARLY_WON, ["left"], "Victory!"],
    [WON_AND_STUCK, ["left"], "Won, but no moves left"],
    ["board=F1500,0,0/0,0,0/0,0,2&seed=1", ["right"], "Flag out! 3 moves"],
    ["board=0,F1500,0/0,0,0/0,0,2&countdown=1&seed=1", ["down"], "You lost your flag"],
    ["board=4,0,EF4/0,0,0&spawn=off", ["right"], "You took their flag!"],
    ["level=row", ["right"], "It slid out. Move up\u00a0↑ first"],
  ]) {
    await setGame(board, game);
    await board.evaluate((element, moves) => moves.forEach((move) => element.move(move)), moves);
    await expect(board.locator("#line"), game).toContainText(words);
    await expect(board.locator("[aria-live]"), game).toContainText(words);
  }
});

test("boards share a page and its downloads, each with its own keys and language", async ({ tab, host, embed }) => {
  const boards = await embed(`${tag(LONE)}${tag(LONE, 'lang="en-GB"')}<input aria-label="Name">`, { lang: "zh" });
  await tab.press("l");
  await tab.$("input").press("a");
  await boards[1].evaluate((element) => element.focus());
  await tab.press("lr");
  await tab.page.keyboard.press("Control+z");
  expect(await movesOf(boards)).toEqual([0, 1]);
  await expect(boards[0].getByRole("grid")).toHaveAccessibleName("棋盘");
  await expect(boards[1].getByRole("grid")).toHaveAccessibleName("Board");
  await boards[1].evaluate((element) => (element.lang = "zh-CN"));
  await tab.page.evaluate(() => (document.documentElement.lang = "en"));
  await expect(boards[0].getByRole("grid")).toHaveAccessibleName("Board");
  await expect(boards[1].getByRole("grid")).toHaveAccessibleName("棋盘");
  expect(await movesOf(boards)).toEqual([0, 1]);
  expect(host.game.log.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(1);
});

test("bad text, or a failed download, shows its message in place of the board", async ({ host, embed }) => {
  host.game.fault = { name: /wasm$/, kind: "missing" };
  const [board] = await embed(tag("fours=<b>20"));
  await expect(board.getByRole("alert")).toContainText("could not be downloaded");
  host.game.fault = null;
  await board.evaluate((element) => element.restart());
  await expect(board.getByRole("alert")).toContainText("“<b>20”");
  await setGame(board, LONE);
  await expect(board.getByRole("grid")).toBeVisible();
  await expect(board.getByRole("alert")).toBeHidden();
  await setGame(board, "level=nowhere");
  await expect(board.getByRole("alert")).toHaveText("There is no level “nowhere”.");
  await expect(board.getByRole("grid")).toBeHidden();
  await board.evaluate((element) => [element.move("left"), element.undo()]);
  expect(await viewOf(board)).toBe(null);
});

test("it fills its width, neither takes nor leaks styles, and keeps its game when it is moved", async ({
  tab,
  embed,
}) => {
  const body = `<div>${tag("level=skirmish")}</div><p class="field card">Text</p>`;
  const plain = "h1, p { display: none } div { width: 300px }";
  const [board] = await embed(body, { css: plain });
  const picture = await board.screenshot();
  const loud = `:root { font-size: 40px; --board: red; --gold: red; --slide: 9s; --side: 1px }
    * { color: red !important; font: italic 30px/3 serif; letter-spacing: 5px; text-transform: uppercase; direction: rtl }
    html, body, main { direction: ltr } button, b, dl, .field, .tile { display: none !important }`;
  await embed(body, { css: plain + loud });
  expect((await board.screenshot()).equals(picture)).toBe(true);
  await expect(tab.$("main > p")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");

  const width = async () => (await board.locator(".field").boundingBox()).width;
  expect(await width()).toBeGreaterThan(295);
  await board.evaluate(async (element) => {
    element.move("left");
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
    element.focus();
  });
  await tab.press("u");
  await expect.poll(width).toBeGreaterThan(369);
  const { moves, cells } = await viewOf(board);
  expect([moves, await board.locator(".tile").count()]).toEqual([2, cells.flat().filter(Boolean).length]);
});

test("a board draws from plain data, and names a piece that has no look of its own", async ({ host, embed }) => {
  host.game.folder = inProject("target/unbundled");
  const [board] = await embed(tag("board=4,0,0/0,0,EF8&spawn=off"));
  const game = new (await loadModule()).Game("board=4,0,0/0,0,EF8&spawn=off");
  const scene = { view: game.view(), rules: game.rules() };
  scene.view.cells[0].splice(1, 2, { value: 1, kind: "rock" }, { value: 16, kind: "tank" });
  await board.evaluate(async ({ shadowRoot }, scene) => {
    const { Board } = await import(new URL("../js/board/board.js", shadowRoot.querySelector("link").href));
    const t = (key) => ({ "piece.rock": "Rock" })[key] ?? "";
    new Board(shadowRoot.querySelector(".stage")).show(scene, { look: "army", isDark: false, slideTime: 0, t });
  }, scene);
  await expect(board.locator("[data-kind=rock], [data-kind=tank]")).toHaveText(["Rock", "tank"]);
  await expect(board.locator(".face.rock, .face.tank")).toHaveText(["Rock", "16"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a swipe on a board moves that board, and one beside it scrolls the page", async ({ tab, embed }) => {
    const boards = await embed(tag(LONE) + tag(LONE), { css: "h1 { height: 150px }" });
    await tab.swipe([200, 400], [0, -100]);
    expect([await movesOf(boards), await tab.page.evaluate(() => scrollY)]).toEqual([[1, 0], 0]);
    await tab.swipe([200, 150], [0, -100]);
    await expect.poll(() => tab.page.evaluate(() => scrollY)).toBeGreaterThan(30);
    expect(await movesOf(boards)).toEqual([1, 0]);
  });
});
