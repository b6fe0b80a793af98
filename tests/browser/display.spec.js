// Layout, tiles and themes.

import { expect, test } from "./support/game.js";

const POWERS = Array.from({ length: 40 }, (_, power) => 2 ** (power + 1));
const cells = [...POWERS, "F1500", "F131073", "F1099511627775", ...Array(21).fill(0)];
const EVERY_TILE = `mode=siege&board=${Array.from({ length: 8 }, (_, row) => cells.slice(row * 8, row * 8 + 8)).join("/")}`;
const SCREENS = [[320, 568], [390, 844], [844, 390], [1280, 720]];

const looks = (tab) => tab.page.evaluate(() => [...document.querySelectorAll(".tile b")].map((face) => {
  const { color, backgroundColor, fontSize } = getComputedStyle(face);
  const range = document.createRange();
  range.selectNodeContents(face);
  const fits = range.getBoundingClientRect().width <= face.getBoundingClientRect().width && face.scrollWidth <= face.clientWidth;
  return { text: face.textContent, rank: face.dataset.rank, color, backgroundColor, size: parseFloat(fontSize), fits };
}));

function contrast(...colours) {
  const linear = (part) => (part <= 10 ? part / 3294 : (part / 269 + 0.0521) ** 2.4);
  const [a, b] = colours.map((colour) => colour.match(/\d+/g).reduce((sum, part, at) => sum + linear(part) * [0.2126, 0.7152, 0.0722][at], 0.05));
  return Math.max(a / b, b / a);
}

for (const [width, height] of SCREENS) {
  for (const language of ["en", "zh-CN"]) {
    test(`at ${width}x${height} in ${language} everything shows without scrolling`, async ({ tab }) => {
      await tab.page.setViewportSize({ width, height });
      await tab.prefer({ language, arrows: language === "en" ? "on" : "off" });
      await tab.open();
      for (const options of ["size=2x8", "size=8x2", "size=8", "mode=siege&board=1099511627776,1099511627776/0,0"]) {
        await tab.link(options);
        await tab.press("l");
        await tab.still();
        for (const id of ["#board", "#score", "#best", "#new", "#undo", "#auto", "#settings"]) await expect(tab.$(id)).toBeInViewport({ ratio: 0.999 });
        const { scrollWidth, scrollHeight } = await tab.page.evaluate(() => ({ scrollWidth: document.documentElement.scrollWidth, scrollHeight: document.documentElement.scrollHeight }));
        expect([scrollWidth, scrollHeight], options).toEqual([width, height]);
      }
    });
  }
}

for (const prefs of [{ theme: "light" }, { theme: "dark" }, { skin: "ranks", language: "en" }, { skin: "ranks", language: "zh-CN" }]) {
  test(`with ${Object.values(prefs)} every number fits, can be read, and has its own look`, async ({ tab }) => {
    await tab.prefer(prefs);
    for (const [width, height] of [SCREENS[0], SCREENS[3]]) {
      await tab.page.setViewportSize({ width, height });
      await tab.open(EVERY_TILE);
      const tiles = await looks(tab);
      expect(tiles.filter(({ size, fits, color, backgroundColor }) => size < 9 || !fits || contrast(color, backgroundColor) < 4.5)).toEqual([]);
      expect(new Set(tiles.map((tile) => tile.backgroundColor)).size).toBe(POWERS.length + 1);
      expect([tiles[16].text, tiles[30].text]).toEqual(width < 400 ? ["131k", "2^31"] : ["131072", "2147483648"]);
    }
  });
}

test("the rank skin names every tile, past 2048 too, and never the flag", async ({ tab }) => {
  await tab.prefer({ skin: "ranks", language: "zh-CN" });
  await tab.open("board=F2048,2,4,8/16,32,64,128/256,512,1024,2048/4096,8192,0,0");
  const names = (await looks(tab)).map(({ rank = "", text }) => rank + text).join(" ");
  expect(names).toBe("2048 工兵2 班长4 排长8 连长16 营长32 团长64 旅长128 师长256 军长512 司令1024 军旗2048 元帅4096 元帅8192");
});

test("night and reduced motion follow the system until the player overrides them", async ({ tab }) => {
  const feel = () => tab.page.evaluate(() => [getComputedStyle(document.documentElement).backgroundColor, getComputedStyle(document.querySelector(".tile")).transitionDuration]);
  const [day, night] = [["rgb(250, 248, 239)", "0.165s"], ["rgb(28, 25, 22)", "0s"]];
  await tab.open();
  expect(await feel()).toEqual(day);
  await tab.page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect.poll(feel).toEqual(night);
  await tab.$("#settings").click();
  await tab.pick("theme", "light");
  await tab.pick("speed", "normal");
  await tab.reload();
  expect(await feel()).toEqual(day);
});
