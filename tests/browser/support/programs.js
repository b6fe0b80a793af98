// The browsers that are installed. Nothing here downloads one.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const findProgram = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
};
