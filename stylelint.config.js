// Holds the styles to the browsers that package.json lists, and each sheet to its own component.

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

/**
 * The roots that each sheet owns. Every selector must name one, so it styles that element or what lies inside it.
 * Sheets load as they are needed, and one that reached further would change another screen by loading.
 */
const ROOTS = {
  analysis: ".analysis",
  battle: ".battlefield .field .tiles",
  board: ".stage #placeholder #cell .field .tiles .marks .route .face .flag-face .piece .board-picture",
  buttons: "#app #heading #leave-level #menu #start #modes #arrows #bar #tools #undo #redo #hint-cost #places #daily",
  campaign: ".map .stars .award #level #legend [data-medal .medal .day .tries .won .habit .rating",
  coach: "[data-grade .grade .pointer .ringed #advice .self-play #pace",
  daily: ".daily",
  dialogs: "dialog",
  editor: ".editor",
  figures: "#scores #gain #facts",
  games: ".games .statistics .history",
  "layout-*": "#app #scores #start #above #briefing #facts #stage #below #tip #tip-headline",
  menu: ".menu .rules",
  line: "#tip #tip-headline #tip-text #advice #notices #notice",
  moments: "#ribbon #gain",
  briefing: "#briefing #result-sections .answer",
  replay: ".replay",
  result: "#panel #verdict #result #new-best #cause #tally #next",
  settings: ".settings .corner .corner-sample",
  share: ".share .picture",
};
/** These give every element its defaults, or apply inside a shadow root. */
const UNSCOPED = ["base", "themes", "element"];

/** @param {string} roots */
function onlyUnder(roots) {
  const names = roots.replace(/[.[]/g, "\\$&").replaceAll(" ", "|");
  const message = (/** @type {string} */ selector) => `"${selector}" names none of this sheet's roots: ${roots}`;
  return [
    [new RegExp(`^(?!.*(${names})(?![\\w-]))`, "s")],
    { splitList: true, ignore: ["keyframe-selectors"], message },
  ];
}

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    // Too new as well, but the plugin doesn't see them.
    "max-nesting-depth": 0,
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "function-disallowed-list": ["light-dark", "round"],
    "declaration-property-value-disallowed-list": { "/^grid/": ["/subgrid/"] },
    "no-duplicate-selectors": true,
    "declaration-block-no-duplicate-properties": [true, { ignore: ["consecutive-duplicates-with-different-values"] }],
    "selector-disallowed-list": [[/./], { message: "List this sheet's roots in stylelint.config.js" }],
  },
  overrides: [
    ...Object.entries(ROOTS).map(([sheet, roots]) => ({
      files: [`www/css/${sheet}.css`],
      rules: { "selector-disallowed-list": onlyUnder(roots) },
    })),
    { files: UNSCOPED.map((sheet) => `www/css/${sheet}.css`), rules: { "selector-disallowed-list": null } },
  ],
};
