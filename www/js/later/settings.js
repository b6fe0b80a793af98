// Settings: the rules of a new game, and how the page looks and feels.

import { h } from "../dom.js";
import { play } from "../play.js";
import { CHOICES, prefs, setPref } from "../prefs.js";
import { languages, loadLanguage, t } from "../strings.js";
import { attempt, button, choices, labelled, openDialog, playNow, row, sizeMenus } from "./dialog.js";
import { openEditor } from "./editor.js";
import { Game, withGame } from "./library.js";

const FLAG_RULES = /** @type {const} */ ([
  ["guard", ["on", "off"]],
  ["reinforce", ["none", "steady", "rising"]],
  ["merge", ["equal", "never"]],
]);

export function open() {
  const { body, fill } = openDialog("settings");
  const draft = { ...play.rules, seed: "" };

  /** @param {string} name The group that keeps the focus. */
  const redraw = (name) => {
    draw();
    /** @type {HTMLElement | null} */ (body.querySelector(`[name=${name}] :checked`))?.focus();
  };

  /** @param {string} mode Brings that mode's own settings with it. */
  const chooseMode = (mode) => {
    const { guard, reinforce, merge } = withGame(new Game(`mode=${mode}`), (game) => game.rules());
    Object.assign(draft, { mode, guard, reinforce, merge });
    redraw("mode");
  };

  /** Every rule but the size. */
  const rulesText = () => {
    const flagRules = draft.mode === "classic" ? [] : FLAG_RULES.map(([key]) => `${key}=${draft[key]}`);
    return [`mode=${draft.mode}`, `fours=${draft.fours}`, ...flagRules].join("&");
  };

  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    attempt(() => {
      // In option text a full-width ampersand always separates, however it is encoded.
      const seed = draft.seed.trim() && `&seed=${encodeURIComponent(draft.seed.replaceAll("＆", "&"))}`;
      playNow(() => play.player.start(`${rulesText()}&size=${draft.rows}x${draft.columns}${seed}`));
    });
  };

  const rulesForm = () => {
    /** @param {"fours" | "guard" | "reinforce" | "merge"} key @param {readonly string[]} values */
    const rule = (key, values) => choices(key, values, draft[key], (value) => Object.assign(draft, { [key]: value }));
    /** @type {HTMLInputElement} */
    const seed = h("input", { name: "seed", value: draft.seed, autocomplete: "off", autocapitalize: "off", input: () => (draft.seed = seed.value) });
    return h(
      "form",
      { submit },
      h("h3", {}, t("settings.rules")),
      choices("mode", ["flag", "siege", "classic"], draft.mode, chooseMode),
      sizeMenus(draft),
      rule("fours", ["10", "50"]),
      ...(draft.mode === "classic" ? [] : FLAG_RULES.map(([key, values]) => rule(key, values))),
      labelled(t("seed"), seed),
      row(h("button", { class: "primary" }, t("settings.start")), button(t("editor"), openEditor)),
      h("p", { class: "aside" }, t("settings.kept")),
    );
  };

  /** @param {string} code */
  const chooseLanguage = async (code) => {
    setPref("language", code);
    await loadLanguage();
    redraw("languages");
  };

  const prefsForm = () => {
    const names = Object.fromEntries([["auto", t("languages.auto")], ...languages.map(({ code, language }) => [code, language])]);
    const language = Object.hasOwn(names, prefs.language) ? prefs.language : "auto";
    return h(
      "section",
      {},
      h("h3", {}, t("settings.feel")),
      choices("languages", Object.keys(names), language, chooseLanguage, (code) => names[code]),
      ...Object.entries(CHOICES).map(([name, values]) => choices(name, values, prefs[name], (value) => setPref(name, value))),
      h("p", { class: "aside" }, t("settings.keys")),
    );
  };

  const draw = () => fill(rulesForm(), prefsForm());
  draw();
}
