// How the player likes the page. Rust keeps their games and their progress.

export const PREFS_KEY = "flag2048.prefs.1";
const night = matchMedia("(prefers-color-scheme: dark)");
const finger = matchMedia("(pointer: coarse)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Each preference's values. The first is the default. */
export const CHOICES = {
  skin: ["army", "numbers", "ranks"],
  theme: ["auto", "light", "dark"],
  corner: ["top-left", "top-right", "bottom-left", "bottom-right"],
  speed: ["auto", "off", "fast", "normal", "slow"],
  escort: ["on", "off"],
  clock: ["off", "on"],
  arrows: ["off", "on"],
  sound: ["off", "on"],
  vibration: ["off", "on"],
  rival: ["on", "off"],
  pace: ["steady", "slow", "quick", "flat-out"],
};

/** @returns {Record<string, string>} Only those that the player has set. */
export function chosenPrefs() {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFS_KEY) ?? "") };
  } catch {
    return {};
  }
}

/** What is stored, with the default for each choice that is missing or unknown. */
export function readPrefs() {
  const read = chosenPrefs();
  for (const [name, values] of Object.entries(CHOICES)) {
    if (!values.includes(read[name])) read[name] = values[0];
  }
  return read;
}

/** The choices above, `nickname`, and `language`: a code, or anything else for the browser's. */
export const prefs = readPrefs();

/** Whether the browser darkens pages even when they ask it not to, as some in-app ones do. */
export let isDarkForced = false;

function probeForcedDark() {
  const probe = document.head.appendChild(document.createElement("span"));
  probe.style.cssText = "color-scheme:only light;color:CanvasText";
  const isForced = probe.style.colorScheme !== "" && getComputedStyle(probe).color === "rgb(255, 255, 255)";
  probe.remove();
  // A high-contrast mode changes that colour too, and the styles see to it.
  return isForced && !matchMedia("(forced-colors: active)").matches;
}

/** The dark theme comes through a forced darkening nearly as it is, and the light one does not. */
export const isDark = () => isDarkForced || (prefs.theme === "auto" ? night.matches : prefs.theme === "dark");

/** @type {Record<string, number>} */
const SLIDE_TIMES = { off: 0, fast: 70, normal: 140, slow: 500 };

const speed = () => (prefs.speed !== "auto" ? prefs.speed : calm.matches ? "off" : "normal");

/** How long a tile slides, in milliseconds. */
export const slideTime = () => SLIDE_TIMES[speed()];

export const isAnimated = () => slideTime() > 0;

/** Whether the player has a finger and no mouse, and so wants no talk of keys. */
export const isTouch = () => finger.matches;

/** Hands the preferences to the styles. The `restyle` event tells whatever draws or writes to do so again. */
export function applyPrefs() {
  const root = document.documentElement;
  isDarkForced = probeForcedDark();
  root.toggleAttribute("data-dark-forced", isDarkForced);
  Object.assign(root.dataset, {
    theme: isDark() ? "dark" : "light",
    speed: speed(),
    skin: prefs.skin,
    arrows: prefs.arrows,
  });
  const pageColour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", pageColour);
  dispatchEvent(new Event("restyle"));
}

/**
 * Stores a value that changes nothing on the page.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  prefs[name] = value;
  try {
    localStorage.setItem(PREFS_KEY, JSON.stringify({ ...chosenPrefs(), [name]: value }));
  } catch {
    // It holds for this visit. The game's own notice tells the player that storage is failing.
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setPref(name, value) {
  remember(name, value);
  applyPrefs();
}

night.onchange = calm.onchange = applyPrefs;
