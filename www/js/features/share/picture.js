// Getting the card out: through the share sheet, or as a plain image to long-press, copy or save.

import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/export.js";
import { tell } from "../../ui/notices.js";
import { offerToSheet } from "./send.js";

/** @typedef {{ canvas: HTMLCanvasElement, file: File, description: string }} Picture */

/**
 * The file is made ahead, because a browser opens its share sheet only straight after a tap.
 * @param {HTMLCanvasElement} canvas
 * @param {string} description
 * @returns {Promise<Picture>}
 */
export async function toPicture(canvas, description) {
  const blob = await new Promise((done) => canvas.toBlob(done));
  return { canvas, description, file: new File([blob], "flag2048.png", { type: "image/png" }) };
}

/**
 * A copy of this height. A canvas that is shrunk by CSS alone comes out jagged.
 * @param {HTMLCanvasElement} canvas
 * @param {number} height
 */
export function resized(canvas, height) {
  const copy = h("canvas", { width: Math.round((canvas.width * height) / canvas.height), height: Math.round(height) });
  const context = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(canvas, 0, 0, copy.width, copy.height);
  return copy;
}

/** @param {File} file */
async function copyPicture(file) {
  try {
    // eslint-disable-next-line compat/compat -- Without it, the player is told the other ways.
    await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
    tell(t("copy.done"));
  } catch {
    tell(t("picture.copy.failed"), true);
  }
}

/** @param {Picture} picture */
export function showPicture({ canvas, file, description }) {
  const { fill, footer } = openDialog("picture");
  const { width, height } = canvas;
  const how = h("p", { class: "aside" }, t(isTouch() ? "picture.press" : "picture.click"));
  // WeChat's long-press saves a `data:` image, but not a `blob:` or a canvas.
  const image = h("img", { src: canvas.toDataURL(), alt: description, width, height });
  // A host's own policy may forbid `data:` images. It can't forbid a canvas.
  image.addEventListener("error", () => {
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", description);
    image.replaceWith(canvas);
    how.textContent = t("picture.screenshot");
  });
  fill(image, how);
  footer.append(
    button(t("picture.copy"), () => copyPicture(file)),
    button(t("picture.save"), () => download("result.png", file), { class: "primary" }),
  );
}

/** @param {Picture} picture */
export async function sendPicture(picture) {
  const data = { files: [picture.file] };
  if (!navigator.canShare?.(data) || !(await offerToSheet(data))) showPicture(picture);
}
