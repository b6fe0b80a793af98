// What a browser does to a page: translating it, darkening it, and refusing the clipboard or the canvas.

import { expect, ROOMY, test, WON_AND_STUCK } from "./support/game.js";

/** In the page: swaps each text node, now and later, for two nested `<font>`s in capitals, as Chrome does. */
function translate(heedsMarks) {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const { parentElement: parent, data } = node;
      if (!data.trim() || parent.closest("font,textarea,script") || (heedsMarks && parent.translate === false))
        continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      outer.appendChild(inner).append(data.toUpperCase());
      node.replaceWith(outer);
    }
  };
  document.documentElement.lang = "auto";
  new MutationObserver(swap).observe(document.body, { subtree: true, childList: true, characterData: true });
  swap();
}

const words = (tab) => tab.page.evaluate(() => document.body.textContent.toUpperCase().replace(/\d:\d\d|\s/g, ""));

test("a translated page says all that an untranslated one does", async ({ tab, device }) => {
  for (const each of [tab, device]) {
    await each.page.clock.setFixedTime(new Date("2027-01-01T12:00"));
    await each.prefer({ clock: "on", speed: "off" });
    await each.open("escort=on&seed=7&beat=4");
    await each.$("#challenge").waitFor();
  }
  await tab.page.evaluate(translate, false);
  const steps = [
    ...[..."rldulu"].map((letter) => (each) => each.press(letter)),
    (each) => each.$("#undo").click(),
    (each) => each.link("size=9"),
    (each) => each.link(WON_AND_STUCK),
    (each) => each.press("l"),
    (each) => each.link("mode=siege&size=5&seed=2"),
  ];
  for (const step of steps) {
    await Promise.all([tab, device].map(step));
    await expect(async () => expect(await words(tab)).toBe(await words(device))).toPass({ timeout: 5000 });
  }
  await expect(tab.$("#score font")).not.toHaveCount(0);
});

test("words can be translated, and tiles and figures are not", async ({ tab }) => {
  await tab.open("board=2,2/0,0&seed=1");
  await tab.page.evaluate(translate, true);
  await tab.press("l");
  await expect(tab.$("#new font font")).toHaveText("NEW");
  await expect(tab.$("#score")).toHaveText("4");
  await expect(tab.$(".tiles font, #scores dd font")).toHaveCount(0);
});

test("a browser that forces pages dark leaves the light theme's colours alone", async ({ tab, context }) => {
  await tab.prefer({ theme: "light", speed: "off" });
  await tab.page.emulateMedia({ colorScheme: "dark" });
  await tab.open("board=4,8/128,0&seed=1");
  const ours = await tab.page.screenshot();
  await (await context.newCDPSession(tab.page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(ours.equals(await tab.page.screenshot())).toBe(true);
  await tab.$("html").evaluate((root) => (root.style.colorScheme = "light"));
  expect(ours.equals(await tab.page.screenshot()), "without the opt-out it is darkened").toBe(false);
});

test("where the browser darkens even a page that opts out, every number can be read, and Settings says why", async ({
  tab,
  context,
}) => {
  await tab.prefer({ theme: "light", speed: "off" });
  await (await context.newCDPSession(tab.page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await tab.open("board=2,4,8/128,2048,0&seed=1");
  for (const face of await tab.$(".tile b").all()) {
    const luminance = await tab.page.evaluate(
      async (png) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const [red, green, blue] = context.getImageData(4, image.height / 2, 1, 1).data;
        return 0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;
      },
      [...(await face.screenshot())],
    );
    expect(1.05 / (luminance + 0.05), "its contrast with the white that the browser writes in").toBeGreaterThan(4.5);
  }
  await tab.menu("#settings");
  await expect(tab.dialog).toContainText("This browser forces pages dark");
});

test("over HTTP a backup is still copied, and if even that is refused it is shown", async ({ tab, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await tab.open(ROOMY);
  await tab.press("ld");
  await tab.page.evaluate(() => {
    window.clipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  });
  await tab.menu("#games");
  await tab.pick("tab", "files");
  await tab.choose("Copy as text");
  await expect(tab.dialog.getByRole("status")).toHaveText("Copied.");
  const backup = await tab.page.evaluate(() => window.clipboard.readText());
  expect(backup).toMatch(/^flag2048\.backup\./);
  await tab.page.evaluate(() => void (document.execCommand = () => false));
  await tab.choose("Copy as text");
  await expect(tab.dialog.getByRole("textbox")).toHaveValue(backup);
});

const CANVASES = {
  "gives no file": () => (HTMLCanvasElement.prototype.toBlob = (done) => done(null)),
  "refuses to be read": () => {
    CanvasRenderingContext2D.prototype.getImageData = HTMLCanvasElement.prototype.toBlob = () => {
      throw new DOMException("", "SecurityError");
    };
  },
};
for (const [name, fault] of Object.entries(CANVASES)) {
  test(`where a canvas ${name}, the card is shown to screenshot`, async ({ tab }) => {
    await tab.page.addInitScript(fault);
    await tab.page.addInitScript(() => (navigator.canShare = navigator.share = () => true));
    await tab.open(ROOMY);
    await tab.menu("#share");
    await tab.$("#share-picture").click();
    await expect(tab.dialog.locator("canvas[role=img]")).toBeInViewport({ ratio: 1 });
    await expect(tab.dialog).toContainText("Take a screenshot");
    await expect(tab.dialog.getByRole("button")).toHaveCount(1);
  });
}
