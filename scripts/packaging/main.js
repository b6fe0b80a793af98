// Makes the site that Trunk left in dist/ smaller and quicker to load, and packs it as a zip and as one file.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { bundlePage, bundleSite, releaseFolder, siteFiles } from "./bundle.js";
import { singleFile } from "./single-file.js";

// The tests play this too: it is what a build without Node.js publishes.
rmSync("target/unbundled", { recursive: true, force: true });
cpSync("dist", "target/unbundled", { recursive: true });

const wholePage = await bundlePage();
await bundleSite();
execFileSync("target/finish_site", ["dist"], { stdio: "inherit" });

const site = Object.fromEntries(siteFiles().map((path) => [path, readFileSync(`dist/${path}`)]));
mkdirSync("packages", { recursive: true });
writeFileSync("packages/flag2048.zip", zipSync({ flag2048: site }, { level: 9 }));
writeFileSync("packages/flag2048.html", singleFile(site, releaseFolder(), wholePage));
console.log("Wrote dist, packages/flag2048.zip and packages/flag2048.html");
