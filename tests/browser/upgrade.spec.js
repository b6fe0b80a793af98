// A browser that has release 1.0 installed and in use, and then gets this build.

import { expect, inProject, ROOMY } from "./support/game.js";
import { isInstalled, test, unpack, update } from "./support/sites.js";

test.use({ serviceWorkers: "allow" });

test("release 1.0 updates to this one with its games, and its open tab plays on", async ({ newTab, host }, info) => {
  host.folder = unpack("tests/data/release-1.0/site.zip", info.outputPath());
  const old = await (await newTab(host.url)).open(ROOMY);
  await old.page.waitForFunction(isInstalled);
  await old.press("ldruldru");
  const played = await old.state();

  host.folder = inProject("dist");
  expect(await old.page.evaluate(update)).toBe("activated");
  host.down = true;
  await old.$("#games").click();
  await expect(old.dialog.locator(".card")).toHaveCount(1);
  await old.choose("Close");

  const next = await (await newTab(host.url)).open();
  expect(await next.state()).toEqual(played);
  await next.press("l");
  await old.press("d");
  expect(await old.state()).toEqual(await next.state());

  // Release 1.0 doesn't know the escort. It must say so, and leave the game alone.
  await next.link("mode=flag&escort=on&seed=7");
  await next.press("d");
  const escorted = await next.state();
  await old.press("l");
  await expect(old.$("#notice")).toContainText("newer");
  await expect(old.$("#notice")).not.toContainText("damaged");
  await old.page.close();
  await next.reload();
  await expect(next.$("#notice")).toBeEmpty();
  expect(await next.state()).toEqual(escorted);
});
