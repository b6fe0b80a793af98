// The position editor: choose a tile and tap cells, or paste a board or a link to one.

import { publicUrl } from "../../assets.js";
import { everyCell } from "../../board/cells.js";
import { piece } from "../../board/picture.js";
import { t } from "../../i18n.js";
import { loadLibrary, newDraft } from "../../library.js";
import { prefs } from "../../prefs.js";
import { button, choices, disclosure, labelled } from "../../ui/controls.js";
import { attempt, openDialog, playNow } from "../../ui/dialog.js";
import { h, setAttribute, setText, topDialog } from "../../ui/dom.js";
import { copyText } from "../../ui/export.js";
import { nameRules } from "../../ui/words.js";
import { readField } from "./field.js";
import { sizeMenus } from "./size.js";

/** @import { Cell, Placed } from "../../../flag2048.js" */

export const style = "css/editor.css";
export const prepare = loadLibrary;

const [EMPTY, FLAG] = ["0", "F1500"];
const BRUSHES = [EMPTY, FLAG, ...Array.from({ length: 12 }, (_, power) => `${2 << power}`)];
/** In pixels. */
const [BOARD_WIDTH, LARGEST_SIDE] = [256, 60];

/** @param {string} brush */
const nameBrush = (brush) => (brush === EMPTY ? t("empty") : brush === FLAG ? t("editor.flag") : brush);

/**
 * @param {import("../../app.js").App} app
 * @param {{ options?: string }} chosen The option text of the choices made in Custom game.
 */
export function open({ session, saves }, { options }) {
  const { dialog, footer, fill } = openDialog("editor");
  const draft = newDraft(session);
  draft.set_corner(prefs.corner);
  if (options) draft.adopt(options);
  let brush = "2";
  const grid = h("div", { class: "cells", role: "group", "aria-label": t("board") });
  const rules = h("div", { class: "stack" });
  const summary = h("span");
  const overruled = h("p", { class: "aside" }, t("editor.overruled"));

  /** @type {(cell: Placed, headquarters: Cell | null | undefined, side: number) => HTMLElement} */
  const cellButton = ({ at, value, flag }, headquarters, side) => {
    const paint = () => {
      const isSame = flag ? brush === FLAG : brush === `${value}`;
      draft.put(...at, isSame ? EMPTY : brush);
      const place = [...grid.children].indexOf(element);
      show();
      /** @type {HTMLElement} */ (grid.children[place]).focus({ preventScroll: true });
    };
    const tile = flag ? t("flag-tile", { value }) : value || t("empty");
    const content = t("say.at", { tile, row: at[0] + 1, column: at[1] + 1 });
    const isHeadquarters = `${at}` === `${headquarters}`;
    const element = button(piece(value, flag, side), paint, {
      class: isHeadquarters && "headquarters",
      "aria-label": isHeadquarters ? t("on-headquarters", { content }) : content,
    });
    return element;
  };

  const drawBoard = () => {
    const view = draft.view();
    const side = Math.min(LARGEST_SIDE, Math.floor(BOARD_WIDTH / view.rules.columns) - 3);
    grid.style.gridTemplateColumns = `repeat(${view.rules.columns}, auto)`;
    grid.replaceChildren(...everyCell(view).map((cell) => cellButton(cell, view.headquarters, side)));
    setText(summary, t("editor.rules", { rules: nameRules(view.played) }));
    overruled.hidden = view.played.mode === view.rules.mode;
  };

  const show = () => {
    drawBoard();
    text.value = draft.view().text;
    setAttribute(text, "aria-invalid", false);
  };

  const drawRules = () => {
    const chooseMode = (/** @type {string} */ mode) => {
      draft.set("mode", mode);
      show();
    };
    rules.replaceChildren(
      sizeMenus(draft, show),
      choices("mode", ["flag", "siege", "classic"], draft.view().rules.mode, chooseMode),
      overruled,
    );
  };

  const readText = () => {
    readField(draft, "board", text);
    drawBoard();
    drawRules();
  };
  const text = h("textarea", { rows: 2, spellcheck: "false", autocapitalize: "off", input: () => attempt(readText) });

  /** @param {ClipboardEvent} event Wherever the focus is, what is pasted is the new board. */
  const onPaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const isOneCell = event.target === text && /^\w+$/.test(pasted);
    if (topDialog() !== dialog || !pasted.trim() || isOneCell) return;
    event.preventDefault();
    // The page would import it.
    event.stopPropagation();
    text.value = pasted;
    attempt(() => {
      readText();
      show();
    });
  };
  addEventListener("paste", onPaste, true);
  dialog.addEventListener("close", () => {
    removeEventListener("paste", onPaste, true);
    draft.free();
  });

  /** Text that does not read is refused again, and not passed over for the last board that did. */
  const position = () => {
    if (text.value !== draft.view().text) readText();
    return draft.position();
  };
  const clear = () => {
    for (const { at } of everyCell(draft.view())) draft.put(...at, EMPTY);
    show();
  };

  show();
  drawRules();
  fill(
    choices("brush", BRUSHES, brush, (value) => (brush = value), nameBrush),
    grid,
    disclosure(summary, rules),
    labelled(t("editor.text"), text),
  );
  footer.append(
    button(t("editor.clear"), clear),
    button(t("editor.copy"), () => copyText(`${publicUrl() ?? ""}#${position()}`)),
    button(t("editor.play"), () => playNow(session, () => saves.start(position())), { class: "primary" }),
  );
}
