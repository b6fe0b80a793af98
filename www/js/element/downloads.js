// The module and the words, fetched once for all the boards of a page.

import init from "../../play.js";
import { fetchAsset } from "../assets.js";
import { translator } from "../language.js";

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();

/** @type {<T>(name: string, download: () => Promise<T>) => Promise<T>} One that fails is tried again when next asked for. */
function once(name, download) {
  const shared = downloads.get(name) ?? download();
  downloads.set(name, shared);
  shared.catch(() => downloads.delete(name));
  return shared;
}

export const loadRules = () => once("rules", () => init({ module_or_path: fetchAsset("play_bg.wasm") }));

/** @param {string} code */
export const loadWords = (code) =>
  once(code, async () => {
    const files = ["locales", "locales/more"].map(async (folder) =>
      (await fetchAsset(`${folder}/${code}.json`)).json(),
    );
    return translator(code, Object.assign({}, ...(await Promise.all(files))));
  });
