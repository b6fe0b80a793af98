// The colours of the tiles in each look. The page's own colours are in `css/themes.css`.
// Tests hold text at a contrast of 4.5:1, and neighbouring values 15 apart in CIE76.

/** @typedef {{ fill: string, ink: string }} Colours */

const [DARK, LIGHT, GOLD] = ["#1d2014", "#ffffff", "#f3cd5f"];

/** @type {(ink: string, ...fills: string[]) => Colours[]} */
const inked = (ink, ...fills) => fills.map((fill) => ({ fill, ink }));

/** From cloth through field and sea to brass. Red is the flag's alone. */
const ARMY = {
  light: [
    ...inked(DARK, "#f5f1df", "#e0cc92", "#b4c16f", "#76a35a"),
    ...inked(LIGHT, "#2c7a50", "#14717f"),
    ...inked(DARK, "#8bbcd9"),
    ...inked(LIGHT, "#2d5fa3", "#68459c"),
    ...inked(GOLD, "#17191f"),
    ...inked(DARK, "#f0bf3c"),
  ],
  dark: [
    ...inked(LIGHT, "#53574b", "#736134", "#66742a", "#357a42", "#12523f", "#14717f"),
    ...inked(DARK, "#7aa9c6"),
    ...inked(LIGHT, "#2d5fa3", "#68459c"),
    ...inked(GOLD, "#07080b"),
    ...inked(DARK, "#e6b535"),
  ],
};

const WARM = inked(
  DARK,
  "#f2b179",
  "#f5904e",
  "#f67c6f",
  "#f65e3d",
  "#edcf72",
  "#edc22e",
  "#99cc00",
  "#33b5e5",
  "#4a8ef0",
);
const PLAIN = {
  light: [...inked(DARK, "#eee4da", "#ead7a9"), ...WARM],
  dark: [...inked(LIGHT, "#5d564f", "#7a6236"), ...WARM],
};

/**
 * Each look's colours for 2 to 2048, and what it writes beside the number.
 * @type {Record<string, { light: Colours[], dark: Colours[], ranks?: boolean, insignia?: boolean }>}
 */
export const LOOKS = {
  army: { ...ARMY, ranks: true, insignia: true },
  numbers: PLAIN,
  ranks: { ...PLAIN, ranks: true },
};

/** @param {string} ink Whether it is the dark one, which goes on pale tiles. */
export const isDarkInk = (ink) => ink === DARK;

export const FLAG_COLOURS = { fill: "#b8231c", ink: LIGHT };

/**
 * @param {number} power A plain tile's power of two.
 * @param {{ look: string, isDark: boolean }} style
 */
export function colours(power, { look, isDark }) {
  const listed = LOOKS[look][isDark ? "dark" : "light"][power - 1];
  // Past the list, long steps through the hues from yellow to violet keep neighbours far apart.
  return listed ?? { fill: `hsl(${70 + ((power * 89) % 221)}, 60%, ${21 + (power % 3) * 3}%)`, ink: LIGHT };
}
