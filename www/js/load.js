// Loading a feature that the first tile did not wait for.

import { downloads, loadModule, loadStyle } from "./assets.js";
import { loadMoreWords } from "./i18n.js";

downloads.onChange = () => document.documentElement.toggleAttribute("data-busy", downloads.count > 0);

/**
 * Resolves with its script, once that has its words and its style sheets too.
 * @template T
 * @param {Promise<T>} script
 * @param {string[]} styles
 */
export const loadFeature = async (script, ...styles) =>
  (await Promise.all([loadModule(script), loadMoreWords(), ...styles.map(loadStyle)]))[0];
