// The name that a player's challenges carry.

import { t } from "../i18n.js";
import { prefs, remember } from "../prefs.js";
import { labelled } from "./controls.js";
import { h } from "./dom.js";

/** In characters, as a link holds it. `maxlength` would count an emoji as two. */
const LONGEST = 20;

/** @param {() => void} [onChange] */
export function nicknameField(onChange) {
  /** @param {InputEvent} event */
  const input = ({ isComposing }) => {
    const name = [...field.value].slice(0, LONGEST).join("");
    if (!isComposing && name !== field.value) field.value = name;
    remember("nickname", name.trim());
    onChange?.();
  };
  /** @type {HTMLInputElement} */
  const field = h("input", { id: "nickname", autocomplete: "nickname", value: prefs.nickname ?? "", input });
  return labelled(t("nickname"), field);
}
