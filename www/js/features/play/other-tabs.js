// A setting that is changed in another tab changes here too.

import { fallBackToEnglish, loadLanguage } from "../../i18n.js";
import { applyPrefs, CHOICES, readPrefs } from "../../prefs.js";

export function followOtherTabs() {
  // One language loads at a time, so that the last one chosen is the one that stays.
  let loading = Promise.resolve();
  addEventListener("storage", ({ key }) => {
    const changed = readPrefs(key);
    if (changed.some((name) => name in CHOICES)) applyPrefs();
    if (!changed.includes("language")) return;
    // If a download fails, the page keeps the words that it has.
    loading = loading
      .then(() => loadLanguage())
      .then(applyPrefs)
      .then(fallBackToEnglish)
      .then(applyPrefs, () => {});
  });
}
