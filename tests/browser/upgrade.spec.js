// A browser that has release 1.0 installed and in use, and then gets this build.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, inProject, ROOMY, test } from "./support/game.js";
import { serve } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

function unpackRelease(folder) {
  const files = unzipSync(readFileSync(inProject("tests/data/release-1.0/site.zip")));
  for (const [path, content] of Object.entries(files).filter(([path]) => !path.endsWith("/"))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return join(folder, "flag2048");
}

test("release 1.0 updates to this one with its games, and its open tab plays on", async ({ newTab }, info) => {
  const site = await serve(unpackRelease(info.outputPath()), { path: "/2048/" });
  const old = await (await newTab(site.url)).open(ROOMY);
  await old.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await old.press("ldruldru");
  const played = await old.state();

  site.folder = inProject("dist");
  const outcome = await old.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state)) await new Promise((done) => (next.onstatechange = done));
    return next.state;
  });
  expect(outcome).toBe("activated");
  site.down = true;
  await old.$("#games").click();
  await expect(old.dialog.locator(".card")).toHaveCount(1);
  await old.choose("Close");

  const next = await (await newTab(site.url)).open();
  expect(await next.state()).toEqual(played);
  await next.press("l");
  await old.press("d");
  expect(await old.state()).toEqual(await next.state());
  site.close();
});
