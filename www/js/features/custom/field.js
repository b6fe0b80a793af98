// Handing what is typed in a field to the draft.

import { setAttribute } from "../../ui/dom.js";

/**
 * If the draft refuses the text, this marks the field and throws an error that names it.
 * @param {import("../../../flag2048.js").Draft} draft
 * @param {"seed" | "board"} key
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function readField(draft, key, field) {
  try {
    draft.set(key, field.value);
    setAttribute(field, "aria-invalid", false);
  } catch (thrown) {
    const error = /** @type {import("../../../flag2048.js").Fault} */ (thrown);
    setAttribute(field, "aria-invalid", "true");
    // Another key is one of a pasted link's, and is called what the link calls it.
    throw Object.assign(error, { isInField: (error.details?.key ?? key) === key });
  }
}
