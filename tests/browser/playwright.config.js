import { defineConfig } from "@playwright/test";
import { shellOptions } from "../support/programs.js";

export default defineConfig({
  testDir: ".",
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: shellOptions,
    locale: "en-US",
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
    // A click waits for what it aims at to stop moving. The tests of motion turn it back on.
    contextOptions: { reducedMotion: "reduce" },
  },
});
