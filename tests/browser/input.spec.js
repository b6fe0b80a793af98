// Keys, fingers, pens, mice and gamepads.

import { expect, LONE, NEARLY_WON, ROOMY, test, WON_AND_STUCK, WITH_MOTION } from "./support/game.js";

test.use(WITH_MOTION);

test("arrows, WASD and HJKL move, by place or by name", async ({ tab }) => {
  await tab.open();
  const ways = { left: "ArrowLeft a h A", right: "ArrowRight d l", up: "ArrowUp w k", down: "ArrowDown s j" };
  for (const [way, keys] of Object.entries(ways)) {
    for (const key of keys.split(" ")) {
      await tab.link(LONE);
      await tab.page.keyboard.press(key);
      expect(await tab.way(), key).toBe(way);
    }
  }
  for (const [event, way] of [
    [{ code: "KeyW", key: "z" }, "up"],
    [{ code: "KeyJ", key: "h" }, "left"],
    [{ code: "KeyD", key: "h" }, "right"],
    [{ code: "KeyL", key: "д" }, "right"],
  ]) {
    await tab.link(LONE);
    await tab.$("body").dispatchEvent("keydown", event);
    expect(await tab.way(), event.key).toBe(way);
  }
});

test("single keys undo, retry and hint in a level, and those beside WASD or HJKL do nothing in a game", async ({
  tab,
}) => {
  await tab.open("level=tug-of-war");
  await tab.press("lu");
  await tab.page.keyboard.press("r");
  expect(await tab.moves()).toBe(0);
  await tab.link("level=muster");
  for (const key of ["z", "U", "Backspace"]) {
    await tab.press("d");
    await tab.page.keyboard.press(key);
    expect(await tab.moves(), key).toBe(0);
  }
  await tab.page.keyboard.press("t");
  await tab.$("#advice > *").first().waitFor();
  await tab.link(ROOMY);
  await tab.press("ld");
  for (const key of ["z", "u", "r", "Backspace"]) await tab.page.keyboard.press(key);
  expect(await tab.moves()).toBe(1);
});

test("arrows don't scroll, and shortcuts and typing are not moves", async ({ tab }) => {
  await tab.open(ROOMY);
  const taken = (event) =>
    tab.page.evaluate(
      (init) =>
        !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })),
      event,
    );
  for (const event of [
    { key: "ArrowLeft", altKey: true },
    { key: "s", code: "KeyS", ctrlKey: true },
    { key: "l", code: "KeyL", metaKey: true },
    { key: "a", code: "KeyA", isComposing: true },
  ]) {
    expect(await taken(event)).toBe(false);
  }
  await tab.menu("#custom");
  await tab.dialog.getByLabel("Seed").pressSequentially("wasd hjkl");
  await expect(tab.dialog.getByLabel("Seed")).toHaveValue("wasd hjkl");
  await tab.page.keyboard.press("Escape");
  expect(await tab.moves()).toBe(0);
  expect(await taken({ key: "ArrowDown" })).toBe(true);
});

test("input faster than the animation is all applied, and the tiles end where the board says", async ({ tab }) => {
  await tab.prefer({ speed: "slow" });
  await tab.open(ROOMY);
  await tab.press("ldru".repeat(5));
  await tab.burst("ldru".repeat(10));
  await tab.page.keyboard.press("Control+z");
  await tab.press("u");
  expect(await tab.moves()).toBe(60);
  await tab.still();
  const [tiles, cells] = await tab.page.evaluate(() => {
    const filled = [...document.querySelectorAll("#board [data-value]:not([data-value=''])")];
    const coincide = (...elements) => {
      const [a, b] = elements.map((element) => element.getBoundingClientRect());
      return ["x", "y", "width"].every((part) => Math.abs(a[part] - b[part]) < 0.5);
    };
    const place = (element) => `${element.textContent} ${filled.findIndex((cell) => coincide(cell, element))}`;
    return [[...document.querySelectorAll(".tile b")], filled].map((elements) => elements.map(place).sort());
  });
  expect(tiles).toEqual(cells);
});

test("tiles slide, merges pop, spawns appear, and a blocked move nudges", async ({ tab }) => {
  await tab.prefer({ speed: "slow" });
  await tab.open("board=16,0,16/0,0,0/0,0,0&seed=3");
  const motions = (key) =>
    tab.page.evaluate((key) => {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      return document
        .getAnimations()
        .map(
          (it) =>
            `${it.transitionProperty ?? it.animationName ?? (it.id || it.effect.target.id)} ${it.effect.getTiming().duration}`,
        )
        .sort();
    }, key);
  await expect.poll(() => motions("ArrowUp")).toEqual(["field 150"]);
  await tab.still();
  expect(await motions("ArrowLeft")).toEqual(["gain 550", "merged 500", "spawned 500", "transform 500", "unfurl 140"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a swipe counts from anywhere, and the page stays where it is", async ({ tab }) => {
    await tab.open();
    for (const [from, by, way] of [
      [[200, 400], [0, 200], "down"],
      [[200, 680], [0, -30], "up"],
      [[2, 400], [150, 10], "right"],
      [[388, 400], [-22, 21], "left"],
    ]) {
      await tab.link(LONE);
      await tab.swipe(from, by);
      expect([await tab.way(), await tab.moves()]).toEqual([way, 1]);
    }
    expect(
      await tab.page.evaluate(() => [scrollX, scrollY, getComputedStyle(document.documentElement).overscrollBehavior]),
    ).toEqual([0, 0, "none"]);
  });

  test("a tap outside a dialog closes it, and presses nothing behind", async ({ tab }) => {
    await tab.open(ROOMY);
    // A finger that lands within a few pixels of the dialog is taken to be on it.
    const { x, y } = await tab.$("#campaign").boundingBox();
    await tab.$("#campaign").evaluate((button) => button.addEventListener("click", () => (window.pressed = true)));
    await tab.menu("#games");
    await tab.page.getByRole("dialog", { name: "My games" }).waitFor();
    await tab.page.touchscreen.tap(x + 20, y + 35);
    await expect(tab.$("dialog")).toHaveCount(0);
    await tab.still();
    expect(await tab.page.evaluate(() => window.pressed)).toBeUndefined();
  });

  test("a tap straight after a flick works, and a dialog still scrolls", async ({ tab }) => {
    await tab.page.setViewportSize({ width: 390, height: 600 });
    await tab.open(ROOMY);
    const { x, y } = await tab.$("#undo").boundingBox();
    for (let flicks = 0; flicks < 3; flicks++) {
      await tab.flick([300, 300], [-250, 0]);
      expect(await tab.moves()).toBe(1);
      await tab.page.touchscreen.tap(x + 20, y + 20);
      await expect(tab.$("#board")).toHaveAttribute("data-moves", "0", { timeout: 2000 });
    }
    await tab.menu("#settings");
    await tab.dialog.waitFor();
    await expect(tab.dialog).not.toContainText("Ctrl");
    await tab.swipe([200, 450], [0, -200]);
    await expect.poll(() => tab.dialog.locator(".body").evaluate((body) => body.scrollTop)).toBeGreaterThan(50);
  });

  test("the second tap of a double tap presses nothing that has come under the finger", async ({ tab }) => {
    await tab.open(ROOMY);
    await tab.menu("#custom");
    const { x, y, width } = await tab.dialog.getByRole("button", { name: "Close" }).boundingBox();
    await tab.still();
    await tab.page.evaluate(() => {
      window.clicks = 0;
      document.addEventListener("click", () => window.clicks++);
    });
    await tab.doubleTap([x + width / 2, y + 20]);
    await expect(tab.$("dialog")).toHaveCount(0);
    expect(await tab.page.evaluate(() => window.clicks)).toBe(1);
  });

  test("on-screen arrows, sound and vibration are off until switched on", async ({ tab }) => {
    await tab.page.addInitScript(() => {
      window.felt = [];
      navigator.vibrate = () => window.felt.push("buzz");
      Object.defineProperty(BaseAudioContext.prototype, "state", { value: "interrupted" });
      AudioContext.prototype.resume = async () => window.felt.push("resume");
      OscillatorNode.prototype.start = () => window.felt.push("tone");
      OscillatorNode.prototype.stop = () => {};
    });
    await tab.open(LONE);
    await tab.press("u");
    await expect(tab.$("#arrows")).toBeHidden();
    await tab.menu("#settings");
    for (const name of ["arrows", "sound", "vibration"]) await tab.dialog.locator(`[name=${name}]`).check();
    await tab.choose("Close");
    expect(await tab.page.evaluate(() => window.felt)).toEqual([]);
    await tab.link(LONE);
    await tab.page.getByRole("button", { name: "right" }).click();
    expect([await tab.way(), await tab.page.evaluate(() => window.felt)]).toEqual([
      "right",
      ["buzz", "resume", "tone"],
    ]);
  });

  for (const [name, options, gap] of [
    ["a win", NEARLY_WON, 450],
    ["the end", WON_AND_STUCK, 750],
  ]) {
    test(`tapping the arrows on past ${name} presses nothing, until the finger rests`, async ({ tab }) => {
      await tab.page.setViewportSize({ width: 320, height: 568 });
      await tab.prefer({ arrows: "on" });
      await tab.open(options);
      const middles = {};
      for (const way of ["left", "up", "down", "right"]) {
        const { x, y, width, height } = await tab.$(`[data-move=${way}]`).boundingBox();
        middles[way] = [x + width / 2, y + height / 2];
      }
      for (const way of ["left", "right", "down", "up", "left", "right"]) {
        await tab.page.touchscreen.tap(...middles[way]);
        await tab.page.waitForTimeout(gap);
      }
      await expect(tab.$("#panel")).toBeFocused();
      expect([await tab.moves(), await tab.$("dialog").count()]).toEqual([1, 0]);
      await expect(tab.$("#panel")).not.toHaveClass(/guarded/);
      await tab.page.touchscreen.tap(...middles.right);
      await expect(tab.$("#panel"), "the same place now answers it").toBeHidden();
    });
  }

  test("vibration is not offered where there is none", async ({ tab }) => {
    await tab.page.addInitScript(() => delete Navigator.prototype.vibrate);
    await tab.open();
    await tab.menu("#settings");
    await expect(tab.dialog.locator("[name=sound], [name=vibration]")).toHaveCount(1);
  });

  test("a swipe fires before the finger lifts, once a gesture", async ({ tab }) => {
    await tab.open(LONE);
    await tab.touch("touchStart", [200, 400]);
    await tab.touch("touchMove", [160, 400]);
    await expect.poll(() => tab.way()).toBe("left");
    await tab.touch("touchMove", [160, 550]);
    await tab.touch("touchEnd");
    expect(await tab.moves()).toBe(1);
  });

  test("a tap, a 5 px drag and a pinch are no moves, and the pinch zooms", async ({ tab }) => {
    await tab.open(LONE);
    await tab.page.touchscreen.tap(200, 400);
    await tab.swipe([200, 400], [5, 0]);
    await tab.touch("touchStart", [180, 400], [220, 400]);
    for (let spread = 30; spread < 150; spread += 10)
      await tab.touch("touchMove", [200 - spread, 400], [200 + spread, 400]);
    await tab.touch("touchEnd");
    await expect.poll(() => tab.page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
    await tab.swipe([100, 300], [-80, 0]);
    expect(await tab.moves()).toBe(0);
  });

  test("on a page that is zoomed in, one finger pans", async ({ tab, context }) => {
    await tab.open(LONE);
    await (await context.newCDPSession(tab.page)).send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.6 });
    await tab.swipe([200, 300], [-120, 0]);
    await expect.poll(() => tab.page.evaluate(() => visualViewport.offsetLeft)).toBeGreaterThan(20);
    expect(await tab.moves()).toBe(0);
  });

  test("a finger that rests on the screen's edge leaves another free to swipe", async ({ tab }) => {
    await tab.open(LONE);
    await tab.touch("touchStart", [4, 600]);
    await tab.touch("touchStart", [4, 600], [200, 400]);
    for (const y of [380, 350, 300]) await tab.touch("touchMove", [4, 600], [200, y]);
    await expect.poll(() => tab.way()).toBe("up");
  });

  test("Auto's pace is set before it starts, and an on-screen arrow only stops it", async ({ tab }) => {
    await tab.prefer({ arrows: "on", pace: "flat-out" });
    await tab.open(ROOMY);
    await tab.$("#menu").tap();
    await tab.dialog.getByLabel("Pace").selectOption("slow");
    await tab.page.clock.install();
    await tab.page.clock.pauseAt(Date.now() + 1000);
    await tab.$("#auto").click();
    await expect(tab.$("#board")).toHaveAttribute("data-moves", "1");
    await tab.$("[data-move=right]").tap();
    await expect(tab.$("#auto")).toHaveAttribute("aria-pressed", "false");
    expect(await tab.moves()).toBe(1);
  });
});

test("a mouse and a pen drag", async ({ tab, context }) => {
  await tab.open();
  const devtools = await context.newCDPSession(tab.page);
  for (const pointerType of ["mouse", "pen"]) {
    await tab.link(LONE);
    for (const [type, x] of [
      ["mousePressed", 200],
      ["mouseMoved", 230],
      ["mouseReleased", 230],
    ]) {
      await devtools.send("Input.dispatchMouseEvent", { type, x, y: 400, button: "left", clickCount: 1, pointerType });
    }
    expect(await tab.way(), pointerType).toBe("right");
  }
});

test("a gamepad moves once a press and undoes, unless its mapping is unknown", async ({ tab }) => {
  await tab.page.addInitScript(() => {
    window.pad = {
      index: 0,
      mapping: "standard",
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, window.pad, { index: 2, mapping: "", axes: [1, 0], buttons: [] }];
  });
  await tab.open(LONE);
  for (const [change, way] of [
    [() => (window.pad.buttons[14].pressed = true), "left"],
    [() => (window.pad.buttons[4].pressed = true), "nowhere"],
    [() => (window.pad.axes = [0.2, 0.9]), "down"],
  ]) {
    await tab.page.evaluate(change);
    await expect.poll(() => tab.way()).toBe(way);
  }
  await tab.still();
  expect(await tab.moves()).toBe(1);
});

test("a stray Space, R or Enter loses no game", async ({ tab }) => {
  await tab.open(ROOMY);
  const strayKeysChangeNothing = async () => {
    const before = await tab.state();
    for (const key of ["Space", "r", "Enter"]) await tab.page.keyboard.press(key);
    expect(await tab.state()).toEqual(before);
  };
  await tab.$("#new").click();
  await tab.press("ldru");
  await strayKeysChangeNothing();
  await tab.$("#undo").click();
  await tab.press("ld");
  await strayKeysChangeNothing();
  await tab.$("#new").focus();
  await tab.press("ldru");
  await strayKeysChangeNothing();
  await tab.link(WON_AND_STUCK);
  await tab.press("l");
  await strayKeysChangeNothing();
});

test("a thumb that misses Undo is far from any button that deals", async ({ tab }) => {
  await tab.open(WON_AND_STUCK);
  await tab.press("l");
  await tab.still();
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [1280, 720],
  ]) {
    await tab.page.setViewportSize({ width, height });
    for (const pair of [
      ["#undo", "#new"],
      ["#undo", "#try-again"],
    ]) {
      const [a, b] = await Promise.all(pair.map((id) => tab.$(id).boundingBox()));
      expect(
        Math.max(a.y - b.y - b.height, b.y - a.y - a.height, a.x - b.x - b.width, b.x - a.x - a.width),
        `${pair}`,
      ).toBeGreaterThanOrEqual(44);
    }
  }
});

test("a held key never takes the flag out or spends its countdown", async ({ tab }) => {
  const hold = async (key) => {
    for (let repeats = 0; repeats < 12; repeats++) await tab.page.keyboard.down(key);
    await tab.page.keyboard.up(key);
  };
  await tab.open("size=8&escort=on&seed=7");
  await hold("ArrowDown");
  expect(await tab.state()).toMatchObject({ moves: 1, guard: "3" });
  await tab.link("board=F1500,0,0,0/8,0,0,0/16,0,0,0/32,0,0,2&seed=1");
  await tab.press("u");
  await hold("ArrowDown");
  expect((await tab.state()).guard).toBe("");
  expect(await tab.moves(), "safe moves do repeat").toBeGreaterThan(2);
});

test("in a frame, the page says how to start, and the arrows then leave its host alone", async ({ tab, site }) => {
  await tab.page.setContent(
    `<iframe src="${site.url}#${ROOMY}" width="380" height="700"></iframe><p style="height:300vh">`,
  );
  const frame = tab.page.frameLocator("iframe");
  await expect(frame.locator("#tip")).toContainText("Click the board");
  await frame.locator("#board").click();
  await expect(frame.locator("#tip")).not.toContainText("Click the board");
  await tab.press("dd");
  await expect(frame.locator("#board")).toHaveAttribute("data-moves", "2");
  expect(await tab.page.evaluate(() => scrollY)).toBe(0);
});
