// The controls that dialogs share. An action that throws has its cause shown in the dialog.

import { t } from "../i18n.js";
import { attempt, newId } from "./dialog.js";
import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes] The classes are `primary`, `quiet` and `link`.
 */
export const button = (label, action, attributes = {}) =>
  h("button", { type: "button", click: () => attempt(action), ...attributes }, label);

/** @param {...Child} controls */
export const row = (...controls) => h("div", { class: "row" }, ...controls);

/**
 * A row of radio buttons.
 * @param {string} name The key of its label. Each value's label is `NAME.VALUE`.
 * @param {readonly string[]} values
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {(value: string) => Child | Child[]} [label]
 */
export function choices(name, values, chosen, choose, label = (value) => t(`${name}.${value}`)) {
  const group = newId();
  const radios = values.map((value) => {
    const change = () => attempt(() => choose(value));
    const input = h("input", { type: "radio", name: group, value, checked: value === chosen, change });
    return h("label", {}, input, h("span", {}, ...[label(value)].flat()));
  });
  return h("fieldset", { name }, h("legend", {}, t(name)), h("div", { class: "choices" }, ...radios));
}

/**
 * An on-off switch.
 * @param {string} name The key of its label. `NAME.about`, if there is one, explains it.
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} choose
 */
export function toggle(name, isOn, choose) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    name,
    checked: isOn,
    change: () => attempt(() => choose(input.checked)),
  });
  const about = t(`${name}.about`);
  return h("label", { class: "toggle" }, h("span", {}, t(name), about && h("small", {}, about)), input);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) => h("label", { class: "labelled" }, h("span", {}, label), control);

/**
 * @param {[string | number, string][]} options Each one's value and label.
 * @param {string | number} chosen
 * @param {(value: string) => unknown} choose
 */
export function menu(options, chosen, choose) {
  const items = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  /** @type {HTMLSelectElement} */
  const select = h("select", { change: () => attempt(() => choose(select.value)) }, ...items);
  return select;
}

/**
 * What is needed less often, folded away.
 * @param {Child} label
 * @param {...Child} content
 */
export const disclosure = (label, ...content) =>
  h("details", {}, h("summary", {}, label), h("div", { class: "stack" }, ...content));

/** @param {[string, string][]} pairs Each figure's label and value. */
export const figures = (pairs) =>
  h("dl", { class: "figures" }, ...pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))));
