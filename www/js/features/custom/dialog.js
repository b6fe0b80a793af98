// Custom game: any size, any rules, and a seed. Rust's `Draft` turns the choices into option text.

import { t } from "../../i18n.js";
import { loadLibrary, newDraft } from "../../library.js";
import { prefs } from "../../prefs.js";
import { button, choices, labelled } from "../../ui/controls.js";
import { attempt, openDialog, playNow } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { readField } from "./field.js";
import { MODES } from "./modes.js";
import { sizeMenus } from "./size.js";

export const prepare = loadLibrary;

const CHOICES = /** @type {const} */ ({
  mode: MODES,
  fours: ["10", "50"],
  guard: ["on", "off"],
  reinforce: ["none", "steady", "rising"],
  merge: ["equal", "never"],
});
const GOALS = ["32", "64", "128", "256", "512", "1024"];

/**
 * What the editor starts from. A board that is too small to deal a battle on can still hold one that is set up.
 * @param {import("../../../flag2048.js").Draft} draft
 * @param {string} seed
 */
function forEditor(draft, seed) {
  try {
    return { options: draft.deal(false) };
  } catch (error) {
    if (/** @type {import("../../../flag2048.js").Fault} */ (error).kind !== "battle-too-small") throw error;
    const { mode, rows, columns, fours } = draft.view().rules;
    return { settings: { mode, size: `${rows}x${columns}`, fours, seed } };
  }
}

/** @param {import("../../app.js").App} app */
export function open(app) {
  const { dialog, footer, fill } = openDialog("custom");
  const draft = newDraft(app);
  dialog.addEventListener("close", () => draft.free());

  const start = () => {
    readField(draft, "seed", seed);
    playNow(app.session, () => app.saves.start(draft.deal(prefs.escort === "on")));
  };
  const edit = () => {
    readField(draft, "seed", seed);
    return app.open("editor", forEditor(draft, seed.value));
  };
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    attempt(start);
  };
  const seed = h("input", { name: "seed", autocomplete: "off", autocapitalize: "off", enterkeyhint: "go", keydown });

  /** @param {keyof typeof CHOICES} key */
  const rule = (key) =>
    choices(key, CHOICES[key], draft.view().rules[key], (value) => {
      draft.set(key, value);
      // A mode brings its own rules with it.
      if (key === "mode") drawFlagRules();
    });

  const flagRules = h("div", { class: "stack" });
  const drawFlagRules = () => {
    const { mode, hasEnemies, target } = draft.view().rules;
    flagRules.hidden = mode === "classic";
    if (hasEnemies)
      flagRules.replaceChildren(choices("goal", GOALS, `${target}`, (goal) => draft.set("goal", goal), String));
    else flagRules.replaceChildren(rule("guard"), rule("reinforce"), rule("merge"));
  };
  drawFlagRules();
  const kept = h("p", { class: "aside" }, t("custom.kept"));
  fill(rule("mode"), sizeMenus(draft), rule("fours"), flagRules, labelled(t("seed"), seed), kept);
  footer.append(button(t("editor"), edit), button(t("custom.start"), start, { class: "primary" }));
}
