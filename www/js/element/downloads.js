// The module and the words, fetched once for all the boards of a page.

import init from "../../play.js";
import { fetchAsset, once } from "../assets.js";
import { translator } from "../language.js";

export const loadRules = () => once("rules", () => init({ module_or_path: fetchAsset("play_bg.wasm") }));

/** @param {string} code */
export const loadWords = (code) =>
  once(code, async () => {
    const files = ["locales", "locales/more"].map(async (folder) =>
      (await fetchAsset(`${folder}/${code}.json`)).json(),
    );
    return translator(code, Object.assign({}, ...(await Promise.all(files))));
  });
