// Bundles and minifies the site in dist/ with esbuild.

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import browserslist from "browserslist";
import { build } from "esbuild";

/** The release's folder, from the site's root. */
export const releaseFolder = () => `${readdirSync("dist").find((name) => name.startsWith("app-"))}`;

const FOLDER = releaseFolder();
const MAIN = `dist/${FOLDER}/js/main.js`;
const BOOT = "dist/js/boot.js";
const FIRST_STYLES = `${FOLDER}/css/first.css`;

/** The browsers that package.json lists, as esbuild names them. The oldest of each comes last, and wins. */
const oldest = new Map(
  browserslist().map((name) => /** @type {[string, string]} */ (name.replace("_saf", "").split(/[ -]/))),
);

/** @satisfies {import("esbuild").BuildOptions} */
const COMMON = {
  target: [...oldest].map(([browser, version]) => browser + version),
  // Safari's faults in destructuring are in corners that esbuild can't rewrite, and that no code here goes to.
  supported: { destructuring: true },
  minify: true,
  charset: "utf8",
  write: false,
};

/** Every file in dist/, by its path from there. */
export const siteFiles = () =>
  readdirSync("dist", { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(`dist/${path}`).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

/** The page's modules as one script, with nothing left to download. */
export async function bundlePage() {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [MAIN], bundle: true, format: "esm" });
  return outputFiles[0].text;
}

/**
 * esbuild makes a chunk for each set of features that share a module, which would cut the first load into
 * a dozen requests. If every feature imports all that main.js does, they are one chunk.
 * @param {import("esbuild").Metafile["inputs"]} modules
 * @returns {import("esbuild").Plugin}
 */
function oneFirstChunk(modules) {
  /** @type {(imports: (typeof modules)[string]["imports"], kind: string) => string[]} */
  const paths = (imports, kind) => imports.filter((i) => i.kind === kind && !i.external).map((i) => resolve(i.path));
  const first = paths(modules[MAIN].imports, "import-statement");
  const features = Object.values(modules).flatMap(({ imports }) => paths(imports, "dynamic-import"));
  const header = first.map((path) => `import ${JSON.stringify(path)};`).join("");
  return {
    name: "one-first-chunk",
    setup: (builder) =>
      builder.onLoad({ filter: /\.js$/ }, ({ path }) =>
        features.includes(path) ? { contents: header + readFileSync(path, "utf8") } : null,
      ),
  };
}

/** main.js, one chunk that it starts with, and a chunk for each `import()`. */
async function splitPage() {
  /** @satisfies {import("esbuild").BuildOptions} */
  const options = {
    ...COMMON,
    entryPoints: [MAIN],
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: `dist/${FOLDER}/js`,
    // Other programs import a copy of this module, so it stays whole.
    external: [`./dist/${FOLDER}/flag2048.js`],
    allowOverwrite: true,
  };
  const { metafile } = await build({ ...options, metafile: true });
  return (await build({ ...options, plugins: [oneFirstChunk(metafile.inputs)] })).outputFiles;
}

/**
 * Minifies files that keep their names and places.
 * @param {string[]} entryPoints
 * @param {import("esbuild").BuildOptions} [options]
 */
async function minify(entryPoints, options) {
  const inPlace = { outdir: "dist", outbase: "dist", allowOverwrite: true };
  return (await build({ ...COMMON, ...inPlace, entryPoints, ...options, write: false })).outputFiles;
}

/** Makes the style sheets that index.html links one file, and takes out the page's indentation. */
function joinStyles() {
  const link = /<link rel="stylesheet" href="(.+?)"[^>]*>/g;
  const html = readFileSync("dist/index.html", "utf8");
  const sheets = [...html.matchAll(link)].map(([, path]) => path);
  writeFileSync(`dist/${FIRST_STYLES}`, sheets.map((path) => readFileSync(`dist/${path}`, "utf8")).join(""));
  for (const path of sheets) rmSync(`dist/${path}`);
  const linked = html.replace(link, (tag, path) => (path === sheets[0] ? tag.replace(path, FIRST_STYLES) : ""));
  writeFileSync("dist/index.html", linked.replace(/^\s+/gm, ""));
}

export async function bundleSite() {
  joinStyles();
  const files = siteFiles().map((path) => `dist/${path}`);
  const outputs = [
    ...(await splitPage()),
    ...(await minify([BOOT], { target: "es5", supported: {} })),
    ...(await minify([`dist/${FOLDER}/flag2048.js`], { format: "esm" })),
    ...(await minify(files.filter((path) => path.endsWith(".css")))),
  ];
  rmSync(`dist/${FOLDER}/js`, { recursive: true });
  rmSync(`dist/${FOLDER}/play.js`);
  mkdirSync(`dist/${FOLDER}/js`);
  for (const { path, contents } of outputs) writeFileSync(path, contents);
  for (const path of files.filter((path) => path.endsWith(".json"))) {
    writeFileSync(path, JSON.stringify(JSON.parse(readFileSync(path, "utf8"))));
  }
}
