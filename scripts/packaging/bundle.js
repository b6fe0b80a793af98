// Bundles and minifies the site in dist/ with esbuild.

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import browserslist from "browserslist";
import { build } from "esbuild";

/** The release's folder, from the site's root. */
export const releaseFolder = () => `${readdirSync("dist").find((name) => name.startsWith("app-"))}`;

const FOLDER = releaseFolder();
const MAIN = `dist/${FOLDER}/js/main.js`;
const BOARD = `dist/${FOLDER}/flag2048-board.js`;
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
 * Changes scripts before they are bundled.
 * @param {(source: string, path: string) => string} change
 * @returns {import("esbuild").Plugin[]}
 */
const editing = (change) => [
  {
    name: "edit",
    setup: (builder) =>
      builder.onLoad({ filter: /\.js$/ }, ({ path }) => ({ contents: change(readFileSync(path, "utf8"), path) })),
  },
];

/** main.js with all that it starts with, and a chunk for each `import()`. */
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
    metafile: true,
  };
  const imports = Object.values((await build(options)).metafile.inputs).flatMap(({ imports }) => imports);
  const features = imports.filter(({ kind }) => kind === "dynamic-import").map(({ path }) => resolve(path));
  // esbuild makes a chunk for each set of features that share a module, which would cut the first load into
  // a dozen requests. If every feature imports main.js, all of the first load is one chunk.
  const header = `import ${JSON.stringify(resolve(MAIN))};`;
  const plugins = editing((source, path) => (features.includes(path) ? header + source : source));
  const { outputFiles, metafile } = await build({ ...options, plugins });

  // That leaves main.js nothing but an import of the chunk, so the chunk takes its place.
  const first = basename(metafile.outputs[MAIN].imports[0].path);
  const renamed = (/** @type {string} */ text) => text.replaceAll(first, basename(MAIN));
  const chunks = outputFiles.filter(({ path }) => path !== resolve(MAIN));
  return chunks.map(({ path, text }) => ({ path: renamed(path), text: renamed(text) }));
}

/** `<flag-2048>` as one script, in which each module still finds files from the address that it had. */
async function bundleBoard() {
  const plugins = editing((source, path) => {
    const place = relative(dirname(BOARD), path).replaceAll("\\", "/");
    return source.replaceAll("import.meta.url", `new URL(${JSON.stringify(place)}, import.meta.url).href`);
  });
  return minify([BOARD], { bundle: true, format: "esm", plugins });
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

/** Joins the style sheets that index.html links, and returns them. The page loses its comments and indentation. */
function joinStyles() {
  const link = /<link rel="stylesheet" href="(.+?)"[^>]*>/g;
  const html = readFileSync("dist/index.html", "utf8");
  const sheets = [...html.matchAll(link)].map(([, path]) => path);
  writeFileSync(`dist/${FIRST_STYLES}`, sheets.map((path) => readFileSync(`dist/${path}`, "utf8")).join(""));
  const linked = html.replace(link, (tag, path) => (path === sheets[0] ? tag.replace(path, FIRST_STYLES) : ""));
  writeFileSync("dist/index.html", linked.replace(/<!--.*?-->/gs, "").replace(/^\s+/gm, ""));
  return sheets.map((path) => `dist/${path}`);
}

export async function bundleSite() {
  const joined = joinStyles();
  const files = siteFiles().map((path) => `dist/${path}`);
  const sheets = files.filter((path) => path.endsWith(".css") && !joined.includes(path));
  const outputs = [
    ...(await splitPage()),
    ...(await bundleBoard()),
    ...(await minify([`dist/${FOLDER}/boot.js`], { target: "es5", supported: {} })),
    ...(await minify([`dist/${FOLDER}/flag2048.js`], { format: "esm" })),
    ...(await minify(sheets, { bundle: true })),
  ];
  for (const path of [...joined, `dist/${FOLDER}/js`, `dist/${FOLDER}/play.js`]) rmSync(path, { recursive: true });
  mkdirSync(`dist/${FOLDER}/js`);
  for (const { path, text } of outputs) writeFileSync(path, text);
}
