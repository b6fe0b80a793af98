// Holds the styles to the browsers that package.json lists.

/** A browser that lacks one of these passes over it, and the page still works. */
const HARMLESS = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.text-wrap",
  // Write the same declaration in `vh` on the line before.
  "types.length.viewport_percentage_units_dynamic",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    // Too new as well, but the plugin doesn't see them.
    "max-nesting-depth": 0,
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "function-disallowed-list": ["light-dark", "round"],
    "declaration-property-value-disallowed-list": { "/^grid/": ["/subgrid/"] },
  },
};
