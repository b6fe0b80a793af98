// Getting the card out: through the share sheet, or as a plain image to long-press, copy or save.

import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { button } from "../../ui/controls.js";
import { attempt, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/export.js";
import { tell, tellError } from "../../ui/notices.js";
import { offerToSheet } from "./send.js";

/** @typedef {{ canvas: HTMLCanvasElement, file?: File }} Picture It has no file where a page may not read a canvas. */

/** In pixels: about the most that css/share.css gives it. */
const PREVIEW_HEIGHT = 384;
/** In milliseconds. */
const TYPING_PAUSE = 300;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** A browser that guards against fingerprinting may answer with a pattern of its own. A slight noise does no harm. */
function canReadCanvas() {
  const context = Object.assign(contextOf(h("canvas")), { fillStyle: "#808080" });
  context.fillRect(0, 0, 4, 4);
  try {
    return context.getImageData(0, 0, 4, 4).data.every((part, at) => at % 4 === 3 || Math.abs(part - 0x80) < 8);
  } catch {
    return false;
  }
}

/** @param {HTMLCanvasElement} canvas One that is shrunk by CSS alone comes out jagged. */
function shrunk(canvas) {
  const height = PREVIEW_HEIGHT * devicePixelRatio;
  const copy = h("canvas", { width: (canvas.width * height) / canvas.height, height });
  Object.assign(contextOf(copy), { imageSmoothingQuality: "high" }).drawImage(canvas, 0, 0, copy.width, copy.height);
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

/** @type {(picture: Picture, description: string) => void} */
function showPicture({ canvas, file }, description) {
  const { fill, footer } = openDialog("picture");
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", description);
  const aside = (/** @type {string} */ words) => h("p", { class: "aside" }, words);
  if (!file) return fill(canvas, aside(t("picture.unreadable")));

  // WeChat's long-press saves a `data:` image, but not a canvas. A host's policy may forbid it, but not a canvas.
  const error = () => fill(canvas, aside(t("picture.screenshot")));
  const image = h("img", {
    src: canvas.toDataURL(),
    alt: description,
    width: canvas.width,
    height: canvas.height,
    error,
  });
  fill(image, aside(t(isTouch() ? "picture.press" : "picture.click")));
  footer.append(
    button(t("picture.copy"), () => copyPicture(file)),
    button(t("picture.save"), () => download("result.png", file), { class: "primary" }),
  );
}

/**
 * The card in small, and the button that sends it. If it can't be drawn, either one tries again.
 * @param {() => Promise<HTMLCanvasElement>} draw
 * @param {string} description
 */
export function pictureControls(draw, description) {
  /** @type {Promise<Picture> | undefined} */
  let making;
  let [turns, timer] = [0, 0];
  const make = async () => {
    const turn = ++turns;
    const canvas = await draw();
    if (turn === turns) preview.replaceChildren(shrunk(canvas));
    const blob = canReadCanvas() && (await new Promise((done) => canvas.toBlob(done)));
    return { canvas, file: blob ? new File([blob], "flag2048.png", { type: "image/png" }) : undefined };
  };
  const picture = () => {
    (making ??= make()).catch(() => (making = undefined));
    return making;
  };
  const show = async () => showPicture(await picture(), description);
  const send = async () => {
    const { file } = await picture();
    return file ? offerToSheet({ files: [file] }, t("picture.enlarge"), show) : show();
  };
  const preview = button("", show, { class: "preview", "aria-label": t("picture.enlarge") });
  // The file is made ahead, because a browser opens its share sheet only straight after a tap.
  attempt(picture);
  const redraw = () => {
    making = undefined;
    clearTimeout(timer);
    timer = setTimeout(() => preview.isConnected && picture().catch(tellError), TYPING_PAUSE);
  };
  return { preview, sender: button(t("picture.send"), send, { id: "share-picture" }), redraw };
}
