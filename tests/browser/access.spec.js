// WCAG, screen readers and languages.

import axe from "axe-core";
import { expect, NEARLY_WON, PINNED, test } from "./support/game.js";

const THEMES = [{ theme: "light" }, { theme: "dark" }];
const VARIANTS = [...["en", "zh-CN"].flatMap((language) => THEMES.map((theme) => ({ language, ...theme }))), { language: "en", forced: true }];

for (const { forced, ...prefs } of VARIANTS) {
  test(`axe finds nothing in any panel: ${Object.values(prefs)}${forced ? ", forced colours" : ""}`, async ({ tab }) => {
    test.slow();
    await tab.page.emulateMedia({ forcedColors: forced ? "active" : "none" });
    await tab.prefer({ ...prefs, speed: "off", arrows: "on", pace: "slow" });
    await tab.open(NEARLY_WON);
    await tab.page.evaluate(axe.source);
    const check = async (name, shown) => {
      await tab.$(shown).first().waitFor();
      // Forced colours replace the page's own after axe has read them.
      const rules = { "target-size": { enabled: true }, "color-contrast": { enabled: !forced } };
      const { violations } = await tab.page.evaluate((rules) => window.axe.run({ rules }), rules);
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}`)), name).toEqual([]);
    };
    const inDialog = async (name, button, shown) => {
      await tab.$(button).first().click();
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
    await inDialog("alarm, notice and hint", "#hint", "#advice li");
    await tab.press("dlr");
    await check("capture", "#try-classic");
    await tab.link(PINNED[2].options);
    await tab.burst("ldru");
    await inDialog("self-play", "#auto", "#pace");
    for (const moves of ["ldru", PINNED[2].moves]) {
      await tab.link(PINNED[2].options);
      await tab.burst(moves);
    }
    await check("stuck", "#try-again");
    await inDialog("review", "#review", ".lessons");
    await inDialog("replay", ".lessons button", ".replay .tile");
    await close(2);
    await inDialog("games", "#games", ".games .card");
    await inDialog("delete", ".card button:last-child", ".danger");
    await close();
    await inDialog("statistics", "[value=stats]", ".chart");
    await inDialog("files", "[value=files]", ".games textarea");
    await close();
    for (const name of ["share", "daily"]) {
      await inDialog(name, `#${name}`, `dialog.${name}`);
      await close();
    }
    await inDialog("settings", "#settings", "dialog form");
    await inDialog("editor", "form [type=button]", ".cells");
  });
}

test("a screen reader can walk the board, and hears each move", async ({ tab }) => {
  await tab.open("board=F1500,0,0/2,2,0/0,0,0&seed=1");
  await expect(tab.page.getByRole("grid").getByRole("gridcell")).toHaveText(["flag 1500, headquarters", "empty", "empty", "2", "2", ...Array(4).fill("empty")]);
  const heard = tab.$("#spoken[aria-live]");
  await tab.press("r");
  await expect(heard).toHaveText(/^Merged 4\. New [24] at row \d, column \d\. The flag has left its HQ! 3 moves/);
  await tab.page.keyboard.press("Control+z");
  await expect(heard).toHaveText("Undone. Score 0. The flag is home.");
  await tab.link("board=F1500,2/0,0");
  await expect(heard).toHaveText("Game ready: flag 1500 at row 1, column 1; 2 at row 1, column 2.");
  await tab.press("u");
  await expect(heard).toHaveText("Nothing moves up.");
  await tab.link("size=8&seed=7");
  await tab.press("rdlr");
  await expect(heard).toContainText("Flag captured");
  await expect(tab.$("#panel")).toBeFocused();
  await tab.page.keyboard.press("Tab");
  await tab.page.keyboard.press("Enter");
  await expect(tab.$("#board[data-moves='0']")).toBeFocused();
});

test("a dialog takes the focus and gives it back", async ({ tab }) => {
  await tab.open();
  await tab.$("#settings").press("Enter");
  await expect(tab.dialog.getByRole("heading", { name: "Settings" })).toBeFocused();
  await tab.page.keyboard.press("Escape");
  await expect(tab.$("#settings")).toBeFocused();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("the page and its errors are Chinese, until the player switches", async ({ tab }) => {
    await tab.open("fours=20");
    await expect(tab.$("html")).toHaveAttribute("lang", "zh-CN");
    await expect(tab.$("#notice")).toHaveText("fours 应为 10 或 50，不能是“20”。");
    await expect(tab.$("#new")).toHaveText("新游戏");
    await tab.$("#settings").click();
    await tab.pick("languages", "en");
    await expect(tab.dialog.getByRole("heading", { name: "Settings" })).toBeVisible();
    await expect(tab.$("#notice")).toHaveText("fours takes 10 or 50, not “20”.");
    await tab.reload();
    await expect(tab.$("html")).toHaveAttribute("lang", "en");
  });
});
