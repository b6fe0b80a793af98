// The dailies and the drills lie in files, which are fetched when a link first names one of theirs.

import { fetchText } from "./assets.js";

/**
 * @param {import("../play.js").Saves} saves
 * @param {string} fragment
 * @returns {Promise<void> | undefined} Nothing if `saves.start` can open it already.
 */
export function supplyFor(saves, fragment) {
  const path = saves.file_needed(fragment);
  return path ? fetchText(path).then((text) => saves.supply(path, text)) : undefined;
}
