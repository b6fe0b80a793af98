// The links and words that are shared, and the picture.

import { writeFileSync } from "node:fs";
import jsQR from "jsqr";
import { expect, inProject, loadModule, NEARLY_WON, playRound, test as base } from "./support/game.js";
import { finishedLine } from "../support/lines.js";
import { serve } from "./support/server.js";
import { violations } from "./support/violations.js";

const CLASSIC = "mode=classic&seed=5";
const SIEGE = "mode=siege&seed=5";

const test = base.extend({
  /** On a host that sends no policy of its own. */
  plainTab: async ({ newTab }, use) => {
    const host = await serve(inProject("dist"));
    await use(await newTab(host.url));
    host.close();
  },
});
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (tab) => tab.page.evaluate(() => navigator.clipboard.readText());
const fragmentOf = (link) => link.slice(link.indexOf("#") + 1);
const spelt = (figure) => figure.toLocaleString("en");

/** Opens Share, and returns the link in one of its fields. */
async function share(tab, field = "#challenge-link") {
  await tab.menu("#share");
  return tab.$(field).inputValue();
}

/**
 * Reads the shown picture's code after it is scaled to a width and compressed twice, as a forwarded one is.
 * jsQR is given only its foot, since it may take a board's tiles for a code's corners.
 */
async function scan(tab, width) {
  const { pixels, height } = await tab.$(".picture img").evaluate(async (image, width) => {
    await image.decode();
    const height = Math.round((image.naturalHeight * width) / image.naturalWidth);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
    context.drawImage(image, 0, 0, width, height);
    for (const quality of [0.6, 0.4]) {
      const jpeg = await new Promise((done) => canvas.toBlob(done, "image/jpeg", quality));
      context.drawImage(await createImageBitmap(jpeg), 0, 0);
    }
    const greens = context.getImageData(0, 0, width, height).data.filter((_, place) => place % 4 === 1);
    return { pixels: btoa(Array.from(greens, (green) => String.fromCharCode(green)).join("")), height };
  }, width);
  const greys = Buffer.from(pixels, "base64");
  const rgba = Uint8ClampedArray.from({ length: greys.length * 4 }, (_, place) => greys[place >> 2]);
  const rows = Math.round(0.45 * height);
  return jsQR(rgba.slice(-4 * width * rows), width, rows)?.data;
}

test("Siege is played for moves, and a lost challenge offers another try", async ({ tab }) => {
  const { line } = await finishedLine(SIEGE);
  await tab.open(`${SIEGE}&beat=500`);
  await expect(tab.$("#challenge")).toContainText("Friend: 500 moves");
  await tab.burst(line);
  await expect(tab.$("#challenge-verdict")).toContainText("Your friend won");
  await expect(tab.$("#panel .primary:visible")).toHaveText(["Try again"]);
  expect(await share(tab)).toContain(`&beat=${line.length}&`);
  await expect(tab.$("#share-text")).toContainText(`I held out for ${line.length} moves. Your 500 stands.`);
  await tab.choose("Close");
  await tab.$("#try-again").click();
  await expect(tab.$("#challenge")).toContainText("500 behind");
});

test("a first-time visitor to a challenge is still taught the flag", async ({ tab }) => {
  await tab.page.setViewportSize({ width: 320, height: 568 });
  await tab.open("mode=flag&escort=on&seed=7&beat=300&end");
  await expect(tab.$("#challenge")).toBeInViewport({ ratio: 1 });
  await expect(tab.$("#tip")).toContainText("Keep the red flag in its corner.");
  await tab.press("r");
  await expect(tab.$("#tip")).toContainText("3 moves");
  await expect(tab.$("#tip")).toBeInViewport({ ratio: 1 });
});

test("a link leaves the page's query behind, and opens the same game whatever follows it", async ({
  tab,
  newTab,
  device,
}) => {
  const mine = await newTab(`${tab.url}?from=chat&key=secret`);
  await mine.open("mode=classic&seed=a%20b。");
  const dealt = (await mine.state()).board;
  await mine.burst("ldru");
  const played = (await mine.state()).board;
  const links = [
    [await share(mine), dealt],
    [await mine.$("#start-link").inputValue(), dealt],
    [await mine.$("#position-link").inputValue(), played],
    [await mine.$("#game-link").inputValue(), played],
  ];
  await mine.page.close();
  await device.open();
  for (const [link, board] of links) {
    expect(link.split("#")[0]).toBe(device.url);
    for (const tail of ["&shareTo=weixin", "。", " Good luck!"]) {
      await device.link("mode=classic");
      await device.link(fragmentOf(link) + tail);
      expect((await device.state()).board, link + tail).toBe(board);
      await expect(device.$("#notice")).toBeEmpty();
    }
  }
});

test("a position arrives with the moves that its countdown had left", async ({ tab }) => {
  await tab.open("size=8&seed=7");
  await tab.press("rdr");
  const { board, guard } = await tab.state();
  expect(guard).toBe("1");
  await tab.open(fragmentOf(await share(tab, "#position-link")));
  expect(await tab.state()).toMatchObject({ board, guard, moves: 0 });
});

test("with no public address it shares a code, and pasting the message opens it", async ({ tab, context }, info) => {
  const framed = `${tab.url}#mode=siege&seed=daily-2026-01-05`;
  writeFileSync(info.outputPath("index.html"), `<iframe src="${framed}" width="370" height="800"></iframe>`);
  const other = await serve(info.outputPath());
  const framing = await context.newPage();
  await framing.goto(other.url);
  const frame = framing.frameLocator("iframe");
  await frame.locator("#board").press("ArrowLeft");
  await frame.locator("#board").press("ArrowRight");
  const moves = await frame.locator("#board").getAttribute("data-moves");
  await frame.locator("#share").dispatchEvent("click");
  await expect(frame.locator("#challenge-link")).toHaveValue(
    new RegExp(`^#check=b2c8d7&mode=siege&seed=daily-2026-01-05&beat=${moves}&moves=[\\w-]+&end$`),
  );
  await frame.locator("#share-send").click();
  // Another site's frame may not use the clipboard's API, but can still copy.
  await expect(frame.getByRole("status")).toHaveText("Copied. Paste it to a friend.");
  await expect(frame.locator("#share-send")).toBeFocused();
  const message = await framing.evaluate(() => navigator.clipboard.readText());
  expect(message).toMatch(/^Flag 2048[^]*\n#check=.*&end$/);
  expect(message).not.toContain("://");
  await framing.close();
  other.close();

  await tab.open(CLASSIC);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await tab.page.keyboard.press("ControlOrMeta+V");
  await expect(tab.$("#challenge")).toHaveAttribute("data-value", moves);
});

test("what it says is true of a fresh, assisted, given or imported game", async ({ tab }) => {
  const { Game } = await loadModule();
  await tab.open(CLASSIC);
  expect(await share(tab)).not.toContain("beat=");
  await expect(tab.$("#share-text")).toHaveText("Flag 2048 · Classic 4×4 Play the same tiles as me.");

  await tab.open(CLASSIC);
  await tab.burst("ldruldru");
  await tab.$("#undo").click();
  await share(tab);
  await expect(tab.$("#share-text")).toContainText(/I scored \d+ \(assisted, still in play\)\./);

  await tab.link(NEARLY_WON);
  await tab.burst("u");
  await share(tab);
  await expect(tab.$("#share-text")).toContainText("(from a set position, still in play).");

  const game = playRound(Game, CLASSIC, 1000);
  await tab.link(game.record_link());
  await share(tab);
  await expect(tab.$("#share-text")).toContainText(`This game scored ${spelt(game.view().score)} (imported).`);

  await tab.link("mode=classic");
  await tab.import(game.export_verse());
  await expect(tab.$("#imported")).toBeVisible();
  expect(await share(tab, "#game-link")).toContain("#game=");
  await expect(tab.$("#challenge-link"), "no seed dealt its tiles").toHaveCount(0);
  await expect(tab.$("#share-text")).not.toContainText("Same tiles");
});

test("a whole-game link says what it is, and offers to watch it", async ({ tab }) => {
  const { game } = await finishedLine(SIEGE);
  await tab.open(game.record_link());
  await expect(tab.$("#imported")).toContainText("A shared game");
  await expect(tab.$("#panel")).not.toContainText("You ");
  await tab.page.getByRole("button", { name: "Watch it" }).click();
  await expect(tab.dialog.locator(".tile").first()).toBeVisible();

  const battle = new (await loadModule()).Game("board=2,2/0,EF4&seed=1");
  for (const way of ["right", "down"]) battle.move_dir(way);
  await tab.open(battle.record_link());
  await expect(tab.$("#result")).toHaveText("This player took the flag in 2 moves");
});

test("More has the game as files", async ({ tab }) => {
  const { line, game } = await finishedLine(CLASSIC);
  await tab.open(CLASSIC);
  await tab.burst(line);
  await share(tab);
  await tab.dialog.getByText("More", { exact: true }).click();
  expect(`${await tab.download("Download the game")}`).toBe(`${game.export()}\n`);
  expect(`${await tab.download("For 2048Verse")}`).toBe(game.export_verse());
});

test("the share sheet gets the link and the picture, and closing it is respected", async ({ plainTab: tab }) => {
  await tab.open(CLASSIC);
  await tab.burst("ldru");
  await tab.page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      window.shared = text?.split("\n").pop() ?? files[0].type;
      if (window.refusal) throw new DOMException("", window.refusal);
    };
  });
  const shared = () => tab.page.evaluate(() => window.shared);
  const link = await share(tab);
  await tab.choose("Challenge a friend");
  await expect.poll(shared).toBe(link);
  for (const [refusal, dialogs] of [
    ["", 1],
    ["AbortError", 1],
    ["NotAllowedError", 2],
  ]) {
    await tab.page.evaluate((refusal) => Object.assign(window, { refusal, shared: "" }) && 0, refusal);
    await tab.$("#share-picture").click();
    await expect.poll(shared).toBe("image/png");
    await expect(tab.$("dialog[open]")).toHaveCount(dialogs);
  }
});

test("when the sheet aborts, as Chromium's own failures do, the text and the picture can still be had", async ({
  plainTab: tab,
}) => {
  await tab.open(CLASSIC);
  await tab.page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))));
  const link = await share(tab);
  const offer = tab.dialog.getByRole("status").getByRole("button");
  await tab.$("#share-send").click();
  await offer.click();
  await expect.poll(() => clipboard(tab)).toContain(link);
  await tab.$("#share-picture").click();
  await offer.click();
  await expect(tab.$(".picture img")).toBeVisible();
});

for (const [options, prefs, width] of [
  ["mode=battle&seed=daily-2026-12-25", { language: "en", theme: "light" }, 480],
  ["mode=flag&escort=on&size=8&fours=50&seed=k3x9q2m7", { language: "zh-CN", theme: "dark" }, 480],
  [`mode=classic&size=3x5&seed=${"军".repeat(64)}`, { language: "en", skin: "numbers" }, 720],
]) {
  test(`the picture's code scans at ${width} px after JPEG: ${Object.values(prefs)}`, async ({ plainTab: tab }) => {
    await tab.prefer({ ...prefs, speed: "off" });
    await tab.open(options);
    await tab.burst("lulu");
    const link = await share(tab);
    await tab.dialog.locator("summary").click();
    expect(await violations(tab)).toEqual([]);
    await tab.$("#share-picture").click();
    await expect(tab.$(".picture img")).toHaveAttribute("src", /^data:image\/png/);
    expect(await scan(tab, width)).toBe(width > 480 ? link.replace(/&moves=[^&]*/, "") : link);
    expect(await violations(tab)).toEqual([]);
  });
}

for (const [moves, name, seed, dropped] of [
  [500, "Ann", "k3x9q2m7", ""],
  [900, "军".repeat(5), "k3x9q2m7", "moves"],
  [900, "🐉".repeat(20), "军旗".repeat(4), "moves|by"],
]) {
  test(`a code of ${moves} moves by ${name} scans at 480 px, dropping "${dropped}"`, async ({ plainTab: tab }) => {
    await tab.prefer({ nickname: name, speed: "off" });
    await tab.open(`mode=classic&size=8&seed=${seed}`);
    await tab.burst("ldru".repeat(moves / 4));
    const link = await share(tab);
    await tab.$("#share-picture").click();
    expect(await scan(tab, 480)).toBe(link.replace(new RegExp(`&(${dropped})=[^&]*`, "g"), ""));
  });
}

test("the picture shows the board in the player's look and corner", async ({ plainTab: tab }) => {
  await tab.prefer({ corner: "bottom-right", theme: "dark" });
  await tab.open("board=F1500,0/0,0&seed=1");
  await share(tab);
  await tab.$("#share-picture").click();
  const colours = await tab.$(".picture img").evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    const at = (x, y) => `rgb(${context.getImageData(x, y, 1, 1).data.slice(0, 3).join(", ")})`;
    return [at(5, 5), at(140, 480), at(440, 800)];
  });
  const background = (selector) => tab.$(selector).evaluate((element) => getComputedStyle(element).backgroundColor);
  const shown = ["html", "#board [role=gridcell] >> nth=0", "#stage .flag-face"];
  expect(colours).toEqual(await Promise.all(shown.map(background)));
});

test("on a host that forbids data: images the picture still shows, copies and saves", async ({ tab }) => {
  await tab.page.route("**/qr_bg.wasm", (route) => route.abort(), { times: 1 });
  await tab.open(CLASSIC);
  await share(tab);
  await expect(tab.dialog.getByRole("status"), "the first try fails").toContainText("could not be downloaded");
  await tab.$("#share-picture").click();
  await expect(tab.dialog.locator("canvas[role=img]")).toBeVisible();
  await expect(tab.dialog).toContainText("take a screenshot");
  expect(tab.errors.splice(0).join()).toContain("data:image/png");

  await tab.choose("Copy picture");
  await expect(tab.dialog.getByRole("status")).toHaveText("Copied.");
  expect(await tab.page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  expect((await tab.download("Save picture")).readUInt32BE(16), "its width").toBe(1080);
});
