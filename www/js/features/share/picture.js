// Getting the card out: through the share sheet, or as a plain image to long-press, copy or save.

import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/export.js";
import { tell } from "../../ui/notices.js";
import { offerToSheet } from "./send.js";

/**
 * @typedef {object} Picture
 * @property {HTMLCanvasElement} canvas
 * @property {string} description
 * @property {File} [file] None where the browser lets a page draw on a canvas, but not read it.
 */

/** A browser that guards against fingerprinting may answer with a pattern of its own. A slight noise does no harm. */
function canReadCanvas() {
  const context = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
  context.fillStyle = "#808080";
  context.fillRect(0, 0, 4, 4);
  try {
    return context.getImageData(0, 0, 4, 4).data.every((part, at) => at % 4 === 3 || Math.abs(part - 0x80) < 8);
  } catch {
    return false;
  }
}

/**
 * The file is made ahead, because a browser opens its share sheet only straight after a tap.
 * @param {HTMLCanvasElement} canvas
 * @param {string} description
 * @returns {Promise<Picture>}
 */
export async function toPicture(canvas, description) {
  const blob = canReadCanvas() && (await new Promise((done) => canvas.toBlob(done)));
  return { canvas, description, file: blob ? new File([blob], "flag2048.png", { type: "image/png" }) : undefined };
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
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", description);
  if (!file) return fill(canvas, h("p", { class: "aside" }, t("picture.unreadable")));

  const how = h("p", { class: "aside" }, t(isTouch() ? "picture.press" : "picture.click"));
  // WeChat's long-press saves a `data:` image, but not a `blob:` or a canvas.
  const image = h("img", { src: canvas.toDataURL(), alt: description, width, height });
  // A host's own policy may forbid `data:` images. It can't forbid a canvas.
  image.addEventListener("error", () => {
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
  const data = picture.file && { files: [picture.file] };
  if (!data || !navigator.canShare?.(data) || !(await offerToSheet(data))) showPicture(picture);
}
