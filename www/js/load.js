// Loading a feature that the first tile did not wait for.

import { loadModule, loadStyle } from "./assets.js";
import { loadMoreWords } from "./i18n.js";

/**
 * Resolves with its script, once that has its words and its style sheets too.
 * @template T
 * @param {Promise<T>} script
 * @param {string[]} styles
 */
export const loadFeature = async (script, ...styles) =>
  (await Promise.all([loadModule(script), loadMoreWords(), ...styles.map(loadStyle)]))[0];
