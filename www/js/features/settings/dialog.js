// Settings: the language, and how the page looks and feels.

import { loadLanguage, t } from "../../i18n.js";
import { LANGUAGES } from "../../language.js";
import { piece } from "../../page-board.js";
import { CHOICES, isDarkForced, isTouch, prefs, setPref } from "../../prefs.js";
import { choices, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { nicknameField } from "../../ui/nickname.js";
import { cornerSample } from "./corner.js";

export const style = "css/settings.css";

export function open() {
  const { dialog, body, fill } = openDialog("settings");

  /** @param {string} name The group that keeps the focus. */
  const redraw = (name) => {
    draw();
    /** @type {HTMLElement | null} */ (body.querySelector(`[name=${name}] :checked`))?.focus();
  };

  /** @param {string} code */
  const chooseLanguage = async (code) => {
    try {
      await loadLanguage(code);
      setPref("language", code);
    } finally {
      redraw("languages");
    }
  };

  /** @type {(name: keyof typeof CHOICES, label?: Parameters<typeof choices>[4]) => HTMLElement} */
  const choice = (name, label) => choices(name, CHOICES[name], prefs[name], (value) => setPref(name, value), label);
  /** @param {keyof typeof CHOICES} name */
  const onOff = (name) => toggle(name, prefs[name] === "on", (isOn) => setPref(name, isOn ? "on" : "off"));

  const draw = () => {
    /** @type {Record<string, string>} */
    const languages = { auto: t("languages.auto"), ...LANGUAGES };
    const language = Object.keys(languages).find((code) => code === prefs.language) ?? "auto";
    fill(
      choices("languages", Object.keys(languages), language, chooseLanguage, (code) => languages[code]),
      choice("skin", (skin) => [piece(64, "plain", 58, skin), t(`skin.${skin}`)]),
      choice("theme"),
      isDarkForced && h("p", { class: "aside" }, t("theme.forced")),
      choice("corner", (corner) => [cornerSample(corner), h("span", { class: "unseen" }, t(`corner.${corner}`))]),
      onOff("escort"),
      onOff("clock"),
      onOff("sound"),
      isTouch() && "vibrate" in navigator && onOff("vibration"),
      onOff("arrows"),
      choice("speed"),
      nicknameField(),
    );
  };
  draw();
  // A setting may be changed in another tab, while this one has no focus to lose.
  const follow = () => document.hasFocus() || draw();
  addEventListener("restyle", follow);
  dialog.addEventListener("close", () => removeEventListener("restyle", follow));
}
