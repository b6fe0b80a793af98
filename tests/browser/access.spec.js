// WCAG, screen readers and languages.

import { expect, NEARLY_WON, test } from "./support/game.js";
import { violations } from "./support/violations.js";

const VARIANTS = [
  { skin: "army", theme: "light", language: "en" },
  { skin: "army", theme: "dark", language: "zh-CN" },
  { skin: "numbers", theme: "light", language: "zh-CN" },
  { skin: "ranks", theme: "dark", language: "en" },
  { language: "en", forced: true },
];

for (const { forced, ...prefs } of VARIANTS) {
  test(`axe finds nothing on the main screen or in its dialogs: ${Object.values(prefs)}${forced ? ", forced colours" : ""}`, async ({
    tab,
  }) => {
    test.slow();
    await tab.page.emulateMedia({ forcedColors: forced ? "active" : "none" });
    await tab.prefer({ ...prefs, speed: "off", arrows: "on", clock: "on" });
    await tab.open(NEARLY_WON);
    const check = async (name, shown) => {
      await tab.$(shown).first().waitFor();
      // Forced colours replace the page's own after axe has read them.
      expect.soft(await violations(tab, { "color-contrast": { enabled: !forced } }), name).toEqual([]);
    };
    const inDialog = async (name, button, shown) => {
      await tab.$(button).first().dispatchEvent("click");
      await check(name, shown);
    };
    const close = async (count = 1) => {
      for (; count; count--) await tab.page.keyboard.press("Escape");
    };
    await tab.press("l");
    await check("win", "#keep-going");
    await tab.link("size=8&seed=7");
    await tab.press("r");
    await tab.link("size=9");
    await check("alarm and notice", "#notice p");
    await tab.press("dlr");
    await check("capture", "#offer-corner");
    await inDialog("corner", "#offer-corner", ".corners");
    await close();
    await inDialog("rules", "#help", ".lines");
    await close();
    await inDialog("menu", "#menu", "#career");
    await close();
    await inDialog("settings", "#settings", ".toggle");
    await close();
    await inDialog("custom game", "#custom", "[name=seed]");
    await inDialog("editor", ".footer button", ".cells");
    await close(2);
    await tab.page.setViewportSize({ width: 1280, height: 900 });
    await tab.link("mode=siege");
    await check("desktop", "#places small");
  });
}

test("a screen reader can walk the board, and hears each move", async ({ tab }) => {
  await tab.open("board=F1500,0,0/2,2,0/0,0,0&seed=1");
  await expect(tab.page.getByRole("grid").getByRole("gridcell")).toHaveText([
    "flag 1500, headquarters",
    "empty",
    "empty",
    "2",
    "2",
    ...Array(4).fill("empty"),
  ]);
  const heard = tab.$("#spoken[aria-live]");
  await tab.press("r");
  await expect(heard).toHaveText(
    /^Merged 4\. Promoted to Corporal\. New [24] at row \d, column \d\. Flag out! 3 moves to get it home\. It is here: flag 1500 at row 1, column 3\./,
  );
  await tab.page.keyboard.press("Control+z");
  await expect(heard).toHaveText(
    "Move 1 undone. Back on the board: flag 1500 at row 1, column 1; 2 at row 2, column 1; 2 at row 2, column 2. Score 0. The flag is home.",
  );
  await tab.link("board=F1500,2/0,0");
  await expect(heard).toHaveText("Game ready: flag 1500 at row 1, column 1; 2 at row 1, column 2.");
  await tab.press("u");
  await expect(heard).toHaveText("Nothing moves up.");
  await tab.link("size=8&seed=7");
  await tab.press("rdlr");
  await expect(heard).toContainText("You lost your flag");
  await expect(tab.$("#panel")).toBeFocused();
  await tab.page.keyboard.press("Tab");
  await tab.page.keyboard.press("Enter");
  await expect(tab.$("#board[data-moves='0']")).toBeFocused();
});

test("a dialog takes the focus and gives it back", async ({ tab }) => {
  await tab.open();
  await tab.$("#menu").press("Enter");
  await tab.$("dialog #settings").press("Enter");
  await expect(tab.dialog.getByRole("heading", { name: "Settings" })).toBeFocused();
  await tab.page.keyboard.press("Escape");
  await expect(tab.$("#menu")).toBeFocused();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("the page and its errors are Chinese, until the player switches", async ({ tab }) => {
    await tab.open("fours=20");
    await expect(tab.$("html")).toHaveAttribute("lang", "zh-CN");
    await expect(tab.$("#notice")).toHaveText("选项“fours”应为 10 或 50，不能是“20”。");
    await expect(tab.$("#new")).toHaveText("新游戏");
    await tab.menu("#settings");
    await tab.pick("languages", "en");
    await expect(tab.dialog.getByRole("heading", { name: "Settings" })).toBeVisible();
    await expect(tab.$("#notice")).toHaveText("The option “fours” takes 10 or 50, not “20”.");
    await tab.reload();
    await expect(tab.$("html")).toHaveAttribute("lang", "en");
  });
});

test("counts pick their plural form, in the language that is chosen", async ({ tab }) => {
  await tab.prefer({ language: "zh-CN", clock: "on" });
  await tab.open("mode=classic&size=8&seed=1");
  await tab.menu("#settings");
  await tab.pick("languages", "en");
  await tab.choose("Close");
  for (const [letter, words] of [
    ["l", "1 move ·"],
    ["d", "2 moves ·"],
  ]) {
    await tab.press(letter);
    await expect(tab.$("#facts")).toContainText(words);
  }
});
