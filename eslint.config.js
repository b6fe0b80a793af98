import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

/** Neither the `compat` plugin nor the type checker sees these. */
const TOO_NEW = ["AbortSignal.any", "AbortSignal.timeout", "Response.json", "URL.canParse", "URL.parse"].map((name) =>
  name.split("."),
);

export default [
  { ignores: ["**/dist", "target", "packages", "test-results", "tests/fuzz/target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["www/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    settings: { lintAllEsApis: true },
    rules: {
      // The browsers are those that package.json lists.
      "compat/compat": "error",
      // The page's security policy has to allow these, or Safari 15 would refuse WebAssembly too.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        ...TOO_NEW.map(([object, property]) => ({ object, property, message: "The oldest browsers lack it." })),
        ...MARKUP.map((property) => ({ property, message: "Users' text stays text." })),
      ],
      "no-restricted-syntax": ["error", { selector: "StaticBlock", message: "Safari 15 can't parse it." }],
    },
  },
  {
    // It tells browsers that are too old so, and they must be able to parse it.
    files: ["www/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2021 },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["www/sw.js", "www/coach-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  // These run in Node.js, and hand functions to a page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
