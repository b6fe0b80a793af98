// The release build in a page, and the things that a player does to it.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { inProject } from "../../support/built.js";
import { serve } from "./server.js";

export * from "../../support/built.js";
export { expect };

const KEYS = { l: "ArrowLeft", r: "ArrowRight", u: "ArrowUp", d: "ArrowDown" };

/** Every move changes this board for a long while. */
export const ROOMY = "mode=classic&size=8&seed=1";
/** One tile in the middle: where it ends up tells which way it moved. */
export const LONE = "board=0,0,0,0,0/0,0,0,0,0/0,0,512,0,0/0,0,0,0,0/0,0,0,0,0&seed=1";
/** Left wins. */
export const NEARLY_WON = "board=1024,1024,0,0/0,0,0,0/0,0,0,0/1024,0,512,512&seed=1";
/** Left wins and leaves no move. */
export const WON_AND_STUCK = "board=1024,1024,8,16/32,64,128,256/8,16,32,64/32,64,128,256&seed=1";

/** For `test.use`: the animations that players have by default. */
export const WITH_MOTION = { contextOptions: { reducedMotion: "no-preference" } };

export class Tab {
  constructor(page, url) {
    Object.assign(this, { page, url, errors: [] });
    page.on("pageerror", (error) => this.errors.push(`${error}`));
    page.on(
      "console",
      (message) => /Content.Security|panicked/i.test(message.text()) && this.errors.push(message.text()),
    );
  }

  $(selector) {
    return this.page.locator(selector);
  }

  /** The dialog on top. */
  get dialog() {
    return this.$("dialog[open]").last();
  }

  async open(fragment = "") {
    // Going to another fragment alone would load nothing.
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(fragment ? `${this.url}#${fragment}` : this.url);
    await this.$("#board[data-status]").waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.$("#board[data-status]").waitFor();
  }

  /** Follows a link without leaving the page. */
  link(fragment) {
    return this.page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener("hashchange", () => done(), { once: true });
          location.hash = hash;
        }),
      fragment,
    );
  }

  prefer(prefs) {
    return this.page.addInitScript(
      (text) => location.protocol === "about:" || localStorage.setItem("flag2048.prefs.1", text),
      JSON.stringify(prefs),
    );
  }

  /** Opens the menu, and presses one of its buttons. */
  async menu(selector) {
    await this.$("#menu").click();
    await this.$(`dialog ${selector}`).click();
  }

  /** Real key presses, written as `udlr`. A move that is held back is repeated. */
  async press(letters) {
    for (const letter of letters) {
      await this.page.keyboard.press(KEYS[letter]);
      if (await this.$("#board[data-better]").count()) await this.page.keyboard.press(KEYS[letter]);
    }
  }

  /** The same as events in one task, far faster than any animation. */
  burst(letters) {
    return this.page.evaluate(
      (keys) => {
        const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        for (const key of keys) {
          press(key);
          if (document.querySelector("#board[data-better]")) press(key);
        }
      },
      [...letters].map((letter) => KEYS[letter]),
    );
  }

  async touch(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  }

  async swipe([x, y], [across, down]) {
    await this.touch("touchStart", [x, y]);
    for (const part of [0.25, 0.5, 0.75, 1]) await this.touch("touchMove", [x + across * part, y + down * part]);
    await this.touch("touchEnd");
  }

  /** A swipe so quick that the browser would go on to fling. */
  async flick([x, y], [across, down]) {
    const start = Date.now() / 1000;
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    for (const step of [0, 1, 2, 3, 4, 5]) {
      const type = step === 0 ? "touchStart" : step === 5 ? "touchEnd" : "touchMove";
      const touchPoints = step === 5 ? [] : [{ x: x + (across * step) / 4, y: y + (down * step) / 4 }];
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.012 });
    }
  }

  /** Two taps 150 ms apart, however busy the machine is. */
  async doubleTap([x, y]) {
    const start = Date.now() / 1000;
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x, y }];
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.075 });
    }
  }

  /** What the page's named elements say, with the board as option text. */
  state() {
    return this.page.evaluate(() => {
      const { status, moves, won } = document.getElementById("board").dataset;
      const value = (id) => document.getElementById(id).dataset.value;
      const spell = ({ dataset }) => `${"flag" in dataset ? "F" : ""}${dataset.value || 0}`;
      const board = [...document.querySelectorAll("#board > [role=row]")]
        .map((row) => [...row.children].map(spell))
        .join("/");
      return {
        board,
        status,
        moves: +moves,
        won: won !== undefined,
        score: +value("score"),
        best: +value("best"),
        guard: value("guard"),
      };
    });
  }

  async moves() {
    return (await this.state()).moves;
  }

  /** Which way the tile of `LONE` went. */
  async way() {
    const place = (await this.state()).board.split(/[,/]/).indexOf("512");
    return { 2: "up", 10: "left", 12: "nowhere", 14: "right", 22: "down" }[place];
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Presses a button of the dialog on top. */
  choose(name) {
    return this.dialog.getByRole("button", { name, exact: true }).first().click();
  }

  /** Picks a radio button of the dialog on top, by its group's name and its value. */
  pick(group, value) {
    return this.dialog.locator(`[name="${group}"] [value="${value}"]`).click();
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.choose(name)]);
    return readFileSync(await file.path());
  }

  /** Pastes a text on the page. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  import(content, name = "game.txt") {
    return this.$("#import").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Waits until nothing moves. */
  still() {
    return this.page.waitForFunction(() => !document.getAnimations().length);
  }
}

export const test = base.extend({
  // Under a sub-path, and a policy as strict as a host's could be.
  site: [
    async ({ browserName }, use) => {
      const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
      const site = await serve(inProject("dist"), { path: `/games/${browserName}/`, headers });
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  /** Opens tabs of one browser profile. A script error in any of them fails the test. */
  newTab: async ({ context, site }, use) => {
    const tabs = [];
    await use(async (url = site.url) => tabs[tabs.push(new Tab(await context.newPage(), url)) - 1]);
    expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
  },
  tab: async ({ newTab }, use) => use(await newTab()),
  /** A tab that shares no storage with the others. */
  device: async ({ browser, site }, use) => {
    const device = new Tab(await browser.newPage(), site.url);
    await use(device);
    await device.page.close();
    expect(device.errors).toEqual([]);
  },
});

/** Puts items in storage as if an earlier visit had left them. The archive of any such visit goes. */
export async function storeInstead(tab, items) {
  await tab.page.goto(`${tab.url}icons/icon.svg`);
  await tab.page.evaluate(async (items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
    await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("flag2048.archive"), { onsuccess }));
  }, items);
}
