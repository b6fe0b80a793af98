// How the player likes the page to look and feel. Games are not kept here: Rust keeps those.

import { meta, root } from "./dom.js";

const PREFS_KEY = "flag2048.prefs.1";
const night = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Each preference's values. The first is the default. A language is any code, or "auto". */
export const CHOICES = {
  theme: ["auto", "light", "dark"],
  speed: ["auto", "off", "fast", "normal", "slow"],
  skin: ["numbers", "ranks"],
  arrows: ["off", "on"],
  sound: ["off", "on"],
  vibration: ["off", "on"],
  pace: ["steady", "slow", "quick", "flat-out"],
};

/** @returns {Record<string, string>} */
function storedPrefs() {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFS_KEY) ?? "") };
  } catch {
    return {};
  }
}

export const prefs = storedPrefs();
for (const [name, values] of Object.entries(CHOICES)) {
  if (!values.includes(prefs[name])) prefs[name] = values[0];
}

export const isAnimated = () => root.dataset.speed !== "off";

function applyPrefs() {
  const { theme, speed, arrows } = prefs;
  Object.assign(root.dataset, {
    theme: theme !== "auto" ? theme : night.matches ? "dark" : "light",
    speed: speed !== "auto" ? speed : calm.matches ? "off" : "normal",
    arrows,
  });
  meta("theme-color").content = root.dataset.theme === "dark" ? "#1c1916" : "#faf8ef";
  dispatchEvent(new Event("restyle"));
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setPref(name, value) {
  prefs[name] = value;
  applyPrefs();
  try {
    localStorage.setItem(PREFS_KEY, JSON.stringify({ ...storedPrefs(), [name]: value }));
  } catch {
    // It holds for this visit. The game's own notice tells the player that storage is failing.
  }
}

night.onchange = calm.onchange = applyPrefs;
applyPrefs();
