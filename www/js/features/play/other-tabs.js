// A setting that is changed in another tab changes here too.

import { loadLanguage } from "../../i18n.js";
import { applyPrefs, CHOICES, prefs, PREFS_KEY, readPrefs } from "../../prefs.js";

export function followOtherTabs() {
  // One language loads at a time, so that the last one chosen is the one that stays.
  let loading = Promise.resolve();
  addEventListener("storage", ({ key }) => {
    if (key !== PREFS_KEY) return;
    const before = { ...prefs };
    Object.assign(prefs, readPrefs());
    if (Object.keys(CHOICES).some((name) => prefs[name] !== before[name])) applyPrefs();
    if (prefs.language === before.language) return;
    // If a download fails, the page keeps the words that it has.
    loading = loading.then(() => loadLanguage()).then(applyPrefs, () => {});
  });
}
