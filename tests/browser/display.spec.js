// Layout, tiles and themes.

import { expect, test } from "./support/game.js";

const POWERS = Array.from({ length: 40 }, (_, power) => 2 ** (power + 1));
const cells = [...POWERS, "F1500", "F131073", "F1099511627775", ...Array(21).fill(0)];
const EVERY_TILE = `mode=siege&board=${Array.from({ length: 8 }, (_, row) => cells.slice(row * 8, row * 8 + 8)).join("/")}`;
const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 720],
  [640, 280],
  [568, 270],
  [802, 293],
];
const CAPTURED = ["size=8&seed=7", "rdlr"];

/** In the page: those of these elements that are not wholly in view. */
const outOfView = (ids) =>
  new Promise((done) => {
    const cut = (entries) => entries.filter((entry) => entry.intersectionRatio < 0.999).map(({ target }) => target.id);
    const observer = new IntersectionObserver((entries) => done(cut(entries)));
    for (const id of ids) observer.observe(document.getElementById(id));
  });

const looks = (tab) =>
  tab.page.evaluate(() =>
    [...document.querySelectorAll(".tile b")].map((face) => {
      const { color, backgroundColor, fontSize } = getComputedStyle(face);
      const range = document.createRange();
      range.selectNodeContents(face);
      const fits =
        range.getBoundingClientRect().width <= face.getBoundingClientRect().width &&
        face.scrollWidth <= face.clientWidth;
      return {
        text: face.textContent,
        rank: face.dataset.rank,
        color,
        backgroundColor,
        size: parseFloat(fontSize),
        fits,
      };
    }),
  );

function contrast(...colours) {
  const linear = (part) => (part <= 10 ? part / 3294 : (part / 269 + 0.0521) ** 2.4);
  const [a, b] = colours.map((colour) =>
    colour.match(/\d+/g).reduce((sum, part, at) => sum + linear(part) * [0.2126, 0.7152, 0.0722][at], 0.05),
  );
  return Math.max(a / b, b / a);
}

/** The CIE76 distance between two colours. */
function distance(...colours) {
  const linear = (part) => (part <= 10 ? part / 3294 : (part / 269 + 0.0521) ** 2.4);
  const [a, b] = colours.map((colour) => {
    const rgb = colour.match(/\d+/g).map(linear);
    const rows = [
      [0.4339, 0.3762, 0.1899],
      [0.2126, 0.7152, 0.0722],
      [0.0177, 0.1095, 0.8728],
    ];
    const [x, y, z] = rows
      .map((row) => row.reduce((sum, weight, at) => sum + weight * rgb[at], 0))
      .map((share) => (share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116));
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  return Math.hypot(...a.map((part, at) => part - b[at]));
}

for (const [width, height] of SCREENS) {
  for (const language of ["en", "zh-CN"]) {
    test(`at ${width}x${height} in ${language} everything shows without scrolling`, async ({ tab }) => {
      await tab.page.setViewportSize({ width, height });
      await tab.prefer({ language, arrows: language === "en" ? "on" : "off" });
      await tab.open();
      const huge = "board=1099511627776,1099511627776/0,0";
      for (const options of ["size=2x8", "size=8x2", "size=8", "mode=battle", huge, `mode=siege&${huge}`]) {
        await tab.link(options);
        await tab.press("l");
        await tab.still();
        const ids = ["board", "scores", "new", "undo", "daily", "menu"];
        expect(await tab.page.evaluate(outOfView, ids), options).toEqual([]);
        const scrolls = await tab.$("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
        expect(scrolls, options).toEqual([width, height]);
      }
    });
  }
}

for (const skin of ["army", "numbers", "ranks"]) {
  for (const [theme, language] of [
    ["light", "en"],
    ["dark", "zh-CN"],
  ]) {
    test(`in the ${theme} ${skin} look every number fits, can be read, and stands apart`, async ({ tab }) => {
      await tab.prefer({ skin, theme, language });
      for (const [width, height] of [SCREENS[0], SCREENS[3]]) {
        await tab.page.setViewportSize({ width, height });
        await tab.open(EVERY_TILE);
        const tiles = await looks(tab);
        expect(
          tiles.filter(
            ({ size, fits, color, backgroundColor }) => size < 9 || !fits || contrast(color, backgroundColor) < 4.5,
          ),
        ).toEqual([]);
        const fills = tiles.map((tile) => tile.backgroundColor);
        expect(new Set(fills).size).toBe(POWERS.length + 1);
        expect(POWERS.filter((_, power) => distance(fills[power], fills[power + 1]) < 15)).toEqual([]);
        if (skin === "army")
          expect(
            POWERS.filter((_, power) => distance(fills[power], fills.at(-1)) < 40),
            "red is the flag's",
          ).toEqual([]);
        expect([tiles[16].text, tiles[30].text]).toEqual(width < 400 ? ["131k", "2^31"] : ["131072", "2147483648"]);
      }
    });
  }
}

test("the default look names every tile's rank, and 军旗 is only ever the flag", async ({ tab }) => {
  await tab.prefer({ language: "zh-CN" });
  await tab.open("board=F2048,2,4,8/16,32,64,128/256,512,1024,2048/4096,8192,0,0");
  const names = (await looks(tab)).map(({ rank = "", text }) => rank + text).join(" ");
  expect(names).toBe(
    "2048 工兵2 班长4 排长8 连长16 营长32 团长64 旅长128 师长256 军长512 司令1024 元帅2048 大元帅4096 大元帅8192",
  );
  await expect(tab.$("#modes")).not.toContainText("军旗");
});

for (const [width, height, text] of [
  [390, 844],
  [320, 568],
  [320, 454],
  [568, 320],
  [1280, 720],
  [390, 844, "200%"],
]) {
  test(`at ${width}x${height}${text ? ` with text at ${text}` : ""} the result leaves the board, and all is in reach`, async ({
    tab,
  }) => {
    await tab.page.setViewportSize({ width, height });
    await tab.open(CAPTURED[0]);
    await tab.page.evaluate((size) => (document.documentElement.style.fontSize = size), text ?? "");
    await tab.press(CAPTURED[1]);
    await tab.still();
    const [board, panel] = [await tab.$("#board").boundingBox(), await tab.$("#panel").boundingBox()];
    expect(panel.y >= board.y + board.height || panel.x >= board.x + board.width).toBe(true);
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    for (const id of [
      "#board",
      "#result",
      "#cause",
      "#tally",
      "#try-again",
      "#offer-corner",
      "#undo",
      "#campaign",
      "#menu",
    ]) {
      if (text || height < 568) await tab.$(id).evaluate((element) => element.scrollIntoView({ block: "center" }));
      await expect(tab.$(id), id).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("a finished 8x8 at 320x568 keeps every number inside its tile", async ({ tab }) => {
  await tab.page.setViewportSize({ width: 320, height: 568 });
  await tab.open();
  const pairs = ["128,131072", "524288,256"].map((pair) => Array(4).fill(pair).join());
  const board = Array(4).fill(pairs.join("/")).join("/");
  for (const more of ["", "&seed=1&beat=9", "&sise=5"]) {
    await tab.link(`board=${board}${more}`);
    await expect(tab.$("#panel")).toBeVisible();
    await tab.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const tiles = await looks(tab);
    expect([tiles.length, tiles.filter(({ size, fits }) => size < 9 || !fits)], more).toEqual([64, []]);
  }
});

for (const language of ["en", "zh-CN"]) {
  test(`at 320 px with text at 200% in ${language}, the title stands clear and nothing is too wide`, async ({
    tab,
  }) => {
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.prefer({ language, arrows: "on", clock: "on" });
    await tab.open();
    await tab.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    const check = async (name) => {
      const width = await tab.page.evaluate(() => document.documentElement.scrollWidth);
      const spilt = await tab
        .$("h1:visible, #app button:visible")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
      expect([width, spilt], name).toEqual([320, []]);
    };
    await check("start");
    const [title, help] = [await tab.$("h1").boundingBox(), await tab.$("#help").boundingBox()];
    expect(title.x + title.width).toBeLessThanOrEqual(help.x);
    await tab.$("#hint").click();
    await tab.$("#board[data-hint]").waitFor();
    await check("hint");
    await tab.menu("#auto");
    await tab.$("#pace").waitFor();
    await check("auto");
    await tab.link("mode=battle&seed=daily-2026-12-25&beat=40");
    await tab.$("#daily-progress .chips").waitFor();
    await check("daily");
    await tab.burst("ldru".repeat(80));
    await tab.$("#challenge-verdict").waitFor();
    await check("daily's result");
    await tab.link(CAPTURED[0]);
    await tab.press(CAPTURED[1]);
    await tab.link("size=9");
    await check("capture and notice");
  });
}

test("a setting that is changed in one tab changes in the other, the language too", async ({ tab, newTab }) => {
  await tab.open("board=F1500,2/0,0&seed=1");
  const other = await (await newTab()).open();
  await other.$("#spoken:not(:empty)").waitFor();
  await tab.menu("#settings");
  await tab.pick("corner", "bottom-right");
  await expect.poll(async () => (await other.state()).board).toMatch(/F1500$/);
  await tab.pick("theme", "dark");
  await expect(other.$("html")).toHaveAttribute("data-theme", "dark");
  await tab.pick("languages", "zh-CN");
  await expect(other.$("#new, #scores > :first-child dt")).toHaveText(["新游戏", "得分"]);
  await tab.pick("languages", "auto");
  await expect(other.$("#new")).toHaveText("New");
});

test("on 8x8 at 320x568 the countdown and the arrow hide no number", async ({ tab }) => {
  await tab.page.setViewportSize({ width: 320, height: 568 });
  const rows = ["128,0,0,0,0,0,0,0", "F3000,256,512,256,512,256,512,256", ...Array(6).fill("0,0,0,0,0,0,0,0")];
  await tab.open(`board=${rows.join("/")}&seed=1`);
  await expect(tab.$(".way")).toBeVisible();
  const hidden = await tab.page.evaluate(() => {
    const marks = [...document.querySelectorAll("#guard, .way")].map((mark) => mark.getBoundingClientRect());
    return [...document.querySelectorAll(".tile b")]
      .filter((face) => {
        const range = document.createRange();
        range.selectNodeContents(face);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        return marks.some(
          (mark) => mark.left < right && mark.right > left && mark.top < bottom - 2 && mark.bottom > top + 2,
        );
      })
      .map((face) => face.textContent);
  });
  expect(hidden).toEqual([]);
});

test("the title and an empty board paint before the game's script, where the real board will be", async ({ tab }) => {
  await tab.page.route("**/main.js", (route) => route.abort());
  await tab.page.goto(tab.url);
  await expect(tab.$("h1")).toBeVisible();
  const empty = await tab.$("#placeholder > rect").boundingBox();
  await tab.page.unroute("**/main.js");
  await tab.open();
  const real = await tab.$("#field").boundingBox();
  for (const part of ["x", "y", "width"]) expect(Math.abs(empty[part] - real[part]), part).toBeLessThan(5);
});

test("night and reduced motion follow the system until the player overrides them", async ({ tab }) => {
  const feel = () =>
    tab.page.evaluate(() => [
      getComputedStyle(document.documentElement).backgroundColor,
      getComputedStyle(document.querySelector(".tiles")).getPropertyValue("--slide"),
    ]);
  const [day, night] = [
    ["rgb(236, 232, 216)", "140ms"],
    ["rgb(17, 20, 14)", "0ms"],
  ];
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await tab.open();
  expect(await feel()).toEqual(day);
  await tab.page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect.poll(feel).toEqual(night);
  await tab.menu("#settings");
  await tab.pick("theme", "light");
  await tab.pick("speed", "normal");
  await tab.reload();
  expect(await feel()).toEqual(day);
});
