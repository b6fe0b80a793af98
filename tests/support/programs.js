// The browsers that are installed. Nothing here downloads one.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const findProgram = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

const wholeChromium = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");

/** The browser that players have. The benchmarks use it. */
export const chromiumOptions = { executablePath: wholeChromium };

/** The same engine with no browser around it, which opens a page in half the time. */
export const shellOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? wholeChromium,
  args: ["--disable-gpu"],
};
