// What the page benchmarks share.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/programs.js";

export const ROUND = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const launch = () => chromium.launch(chromiumOptions);

export const PHONE = { width: 390, height: 844 };

/** A page with an empty cache and storage. */
export async function freshPage(browser, viewport = PHONE) {
  const context = await browser.newContext({ viewport, locale: "en-US", serviceWorkers: "block" });
  const page = await context.newPage();
  return { page, devtools: await context.newCDPSession(page), close: () => context.close() };
}

export async function metrics(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** Prints rows as a Markdown table. */
export function printTable(head, rows) {
  const spell = (cell) =>
    typeof cell === "number" ? cell.toLocaleString("en", { maximumSignificantDigits: cell < 1000 ? 3 : 9 }) : cell;
  console.log(
    [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.map(spell).join(" | ")} |`).join("\n"),
    "\n",
  );
}
