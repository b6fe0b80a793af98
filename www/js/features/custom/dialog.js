// Custom game: any size, any rules, and a seed. Rust's `Draft` turns the choices into option text.

import { tables } from "../../../flag2048.js";
import { t } from "../../i18n.js";
import { loadLibrary, newDraft } from "../../library.js";
import { prefs } from "../../prefs.js";
import { button, choices, labelled } from "../../ui/controls.js";
import { attempt, openDialog, playNow } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { readField } from "./field.js";
import { sizeMenus } from "./size.js";

export const prepare = loadLibrary;

/** @param {import("../../app.js").App} app */
export function open(app) {
  const { dialog, footer, fill } = openDialog("custom");
  const draft = newDraft(app);
  draft.set_corner(prefs.corner);
  dialog.addEventListener("close", () => draft.free());

  const start = () => {
    readField(draft, "seed", seed);
    playNow(app.session, () => app.saves.start(draft.deal(prefs.escort === "on")));
  };
  const edit = () => {
    readField(draft, "seed", seed);
    return app.open("editor", { custom: draft });
  };
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    attempt(start);
  };
  const seed = h("input", { name: "seed", autocomplete: "off", autocapitalize: "off", enterkeyhint: "go", keydown });

  const rules = h("div", { class: "stack" });
  const drawRules = () => {
    const rows = draft.view().choices.map(({ key, words, chosen }) =>
      choices(
        key,
        words,
        chosen,
        (word) => {
          draft.set(key, word);
          // Prisoners follow the ground.
          const prisoners = key === "ground" && rules.querySelector(`[name="prisoners"] [value="${word}"]`);
          if (prisoners instanceof HTMLInputElement) prisoners.checked = true;
        },
        (word) => t(`${key}.${word}`) || word,
      ),
    );
    rules.replaceChildren(...rows);
  };
  const modes = choices("mode", tables().modes, draft.view().rules.mode, (mode) => {
    draft.set("mode", mode);
    drawRules();
  });
  drawRules();
  fill(modes, sizeMenus(draft), rules, labelled(t("seed"), seed), h("p", { class: "aside" }, t("custom.kept")));
  footer.append(button(t("editor"), edit), button(t("custom.start"), start, { class: "primary" }));
}
