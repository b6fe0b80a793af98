// The screen as a whole: how little it shows, that the board stays put, and that no screen changes another.

import { expect, test } from "./support/game.js";

const controls = (tab) => tab.$("button:visible, input:visible, select:visible, a:visible").count();

test("a first visit shows 10 controls, and a level 6, or 7 once there is a move to redo", async ({ tab }) => {
  await tab.open();
  expect(await controls(tab)).toBe(10);
  await expect(tab.$("#daily[data-unplayed]")).toContainText("waiting");
  await tab.link("level=gambit");
  await tab.press("r");
  expect(await controls(tab)).toBe(6);
  const undo = await tab.$("#undo").boundingBox();
  await tab.$("#undo").click();
  expect([await controls(tab), await tab.$("#undo").boundingBox()]).toEqual([7, undo]);
});

test("a button in the menu answers click(), and Back closes a menu, a dialog and a level in turn", async ({ tab }) => {
  await tab.open("seed=1");
  await tab.$("[data-mode=siege]").evaluate((button) => button.click());
  await expect(tab.$("#modes [aria-pressed=true]")).toHaveText("Siege");
  await tab.$("#campaign").click();
  await tab.$("[data-level=gambit]").click();
  for (const open of [() => tab.$("#menu").click(), () => tab.menu("#settings"), () => tab.menu("#campaign")]) {
    await open();
    await expect(tab.$("dialog[open] .body > *").first()).toBeVisible();
    await tab.page.waitForFunction(() => history.state.layers === 2);
    await tab.page.goBack();
    await expect(tab.$("dialog")).toHaveCount(0);
    await expect(tab.$("#par")).toHaveAttribute("data-for", "gambit");
  }
  await tab.page.goBack();
  await expect(tab.$("#modes [aria-pressed=true]")).toHaveText("Siege");
});

for (const [width, height] of [
  [320, 568],
  [375, 667],
  [390, 844],
  [720, 390],
]) {
  test(`at ${width}x${height} no line that comes or goes moves the board, or hides a task`, async ({ tab }) => {
    await tab.page.setViewportSize({ width, height });
    await tab.prefer({ arrows: width === 720 ? "on" : "off", pace: "slow" });
    for (const start of ["board=F1500,0,0,0/0,0,0,2/0,0,0,0/4,0,0,0&seed=1", "level=chain"]) {
      await tab.open(start);
      const place = await tab.$("#field").boundingBox();
      const stays = async (shown) => {
        await expect(tab.$(shown), shown).toBeInViewport();
        expect(await tab.$("#field").boundingBox(), shown).toEqual(place);
      };
      await tab.link("size=9");
      await stays("#notice p");
      if (start.startsWith("level")) await stays("#tip.task");
      await tab.$("#dismiss").click();
      await tab.$("#hint").click();
      await stays("#advice li >> nth=0");
      await tab.menu("#auto");
      await stays("#pace");
      await tab.$("#stop-auto").click();
      await tab.press("r");
      await stays("#tip");
    }
  });
}

for (const [width, height, standard] of [
  [568, 320, 32],
  [360, 640, 32],
  [455, 217, 16],
]) {
  test(`at ${width}x${height} with the browser's font at ${standard} px, each step brings its news into view`, async ({
    tab,
    context,
  }) => {
    await tab.page.setViewportSize({ width, height });
    await (await context.newCDPSession(tab.page)).send("Page.setFontSizes", { fontSizes: { standard } });
    await tab.open("size=5&seed=7");
    for (const [moves, ...shown] of [
      ["", "#board"],
      ["r", "#board", "#tip-headline"],
      ["dlr", "#result"],
    ]) {
      await tab.press(moves);
      for (const id of shown) await expect(tab.$(id), id).toBeInViewport({ ratio: 0.99 });
    }
    await tab.$("#try-again").click();
    await expect(tab.$("#board")).toBeInViewport({ ratio: 0.99 });
  });
}

test("the ribbon lies clear of the board and the figures, and a win takes it away", async ({ tab }) => {
  await tab.page.setViewportSize({ width: 320, height: 568 });
  await tab.open(`board=512,512,0,0,0,0,0,0${"/0,0,0,0,0,0,0,0".repeat(7)}&seed=1`);
  await tab.press("l");
  const [ribbon, scores] = [await tab.$("#ribbon").boundingBox(), await tab.$("#scores").boundingBox()];
  expect(ribbon.y + ribbon.height).toBeLessThan(scores.y);
  await tab.link("board=512,512,0,0/1024,0,0,0/0,0,0,0/0,0,0,0&seed=1");
  await tab.press("lu");
  await expect(tab.$("#result")).toHaveText("Victory!");
  expect(await tab.$("#ribbon").isVisible()).toBe(false);
});

test("the clock runs between moves", async ({ tab }) => {
  await tab.page.clock.install();
  await tab.prefer({ clock: "on" });
  await tab.open("mode=classic&size=8&seed=1");
  await tab.press("l");
  await tab.page.clock.fastForward(20_000);
  await expect(tab.$("#facts")).toContainText(/1 move · 0:2\d/);
});

/** Each screen, by the buttons that lead to it, and something that shows once it is whole. */
const SCREENS = {
  main: [[], "#offer-battle"],
  menu: [["#menu"], "#career"],
  rules: [["#help"], ".lines"],
  settings: [["#settings"], ".toggle"],
  custom: [["#custom"], "[name=seed]"],
  editor: [["#custom", ".custom .footer button"], ".cells"],
  map: [["#campaign"], ".railway"],
  daily: [["#daily"], "#streak"],
  games: [["#games"], ".game"],
  statistics: [["#games", "[name=tab] [value=stats]"], ".history"],
  backup: [["#games", "[name=tab] [value=files]"], "text=Download a backup"],
  share: [["#share"], "#challenge-link"],
  review: [["#review"], ".analysis .counts"],
};

test("every screen is the same after all of the others as when it is opened first", async ({ tab }) => {
  test.slow();
  await tab.page.clock.setFixedTime("2027-03-01T12:00");
  await tab.open("size=8&seed=7");
  await tab.burst("rdlr");

  /** Where everything in it stands, and how it is drawn. */
  const look = async ([buttons, shown]) => {
    for (const button of buttons) await tab.$(button).first().dispatchEvent("click");
    await tab.$(shown).first().waitFor();
    await tab.page.waitForFunction(() => !document.querySelector("[data-busy], dialog progress:not([hidden])"));
    const drawn = await tab.page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const root = [...document.querySelectorAll("#app, dialog")].at(-1);
      return [root, ...root.querySelectorAll("*")].flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { color, background, font, border, boxShadow } = getComputedStyle(element);
        const box = [x, y, width, height].map(Math.round);
        return width
          ? [[element.localName, element.className, box, color, background, font, border, boxShadow].join(" ")]
          : [];
      });
    });
    await tab.page.evaluate(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));
    await tab.page.waitForFunction(() => !history.state);
    return drawn;
  };

  // A review leaves its accuracy with the game.
  await look(SCREENS.review);
  const first = {};
  for (const [name, screen] of Object.entries(SCREENS)) {
    await tab.reload();
    first[name] = await look(screen);
  }
  for (const screen of Object.values(SCREENS)) await look(screen);
  for (const [name, screen] of Object.entries(SCREENS)) expect.soft(await look(screen), name).toEqual(first[name]);
});
