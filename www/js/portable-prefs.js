// The preferences that go into a backup. The others, such as sound or on-screen arrows, depend on the device.

import { CHOICES, chosenPrefs, setPref } from "./prefs.js";

const PORTABLE = /** @type {const} */ (["corner", "skin", "theme", "escort", "clock"]);

/** Those that the player has chosen, as text. */
export function portablePrefs() {
  const chosen = chosenPrefs();
  return `${new URLSearchParams(PORTABLE.filter((name) => chosen[name]).map((name) => [name, chosen[name]]))}`;
}

/** @param {string} text Another device's. What has been chosen here stays. */
export function adoptPrefs(text) {
  const [ours, theirs] = [chosenPrefs(), new URLSearchParams(text)];
  for (const name of PORTABLE) {
    const value = theirs.get(name) ?? "";
    if (!ours[name] && CHOICES[name].includes(value)) setPref(name, value);
  }
}
