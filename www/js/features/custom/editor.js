// The position editor: choose a tile and tap cells, or paste a board or a link to one.

import { publicUrl } from "../../assets.js";
import { everyCell } from "../../board/cells.js";
import { Mirror } from "../../board/mirror.js";
import { piece } from "../../board/picture.js";
import { t } from "../../i18n.js";
import { button, choices, disclosure, labelled } from "../../ui/controls.js";
import { attempt, openDialog, playNow } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { copyText } from "../../ui/export.js";
import { sizeMenus } from "./size.js";

/** @import { Placed } from "../../../flag2048.js" */

export const style = "css/editor.css";

const [EMPTY, FLAG] = ["0", "F1500"];
const BRUSHES = [EMPTY, FLAG, ...Array.from({ length: 12 }, (_, power) => `${2 << power}`)];
/** In pixels. */
const [BOARD_WIDTH, LARGEST_SIDE] = [256, 60];

/** @param {string} brush */
const nameBrush = (brush) => (brush === EMPTY ? t("empty") : brush === FLAG ? t("editor.flag") : brush);

/** @param {import("../../app.js").App} app */
export function open({ session, saves }) {
  const { dialog, footer, fill } = openDialog("editor");
  const draft = session.game.draft();
  dialog.addEventListener("close", () => draft.free());
  let brush = "2";
  const grid = h("div", { class: "cells", role: "group", "aria-label": t("board") });
  const rules = h("div", { class: "stack" });

  /** @type {(cell: Placed, mirror: Mirror, side: number) => HTMLElement} */
  const cellButton = ({ at, value, flag }, mirror, side) => {
    const paint = () => {
      const isSame = flag ? brush === FLAG : brush === `${value}`;
      draft.put(...mirror.cell(at), isSame ? EMPTY : brush);
      const place = [...grid.children].indexOf(element);
      show();
      /** @type {HTMLElement} */ (grid.children[place]).focus();
    };
    const tile = flag ? t("flag-tile", { value }) : value || t("empty");
    const element = button(piece(value, flag, side), paint, {
      "aria-label": t("say.at", { tile, row: at[0] + 1, column: at[1] + 1 }),
    });
    return element;
  };

  const drawGrid = () => {
    const view = draft.view();
    const mirror = new Mirror(view.rules);
    const side = Math.min(LARGEST_SIDE, Math.floor(BOARD_WIDTH / view.rules.columns) - 3);
    grid.style.gridTemplateColumns = `repeat(${view.rules.columns}, auto)`;
    grid.replaceChildren(...everyCell(mirror.tiles(view)).map((cell) => cellButton(cell, mirror, side)));
  };

  const show = () => {
    drawGrid();
    text.value = draft.view().text;
  };

  const drawRules = () => {
    const chooseMode = (/** @type {string} */ mode) => {
      draft.set("mode", mode);
      drawGrid();
    };
    rules.replaceChildren(
      sizeMenus(draft, show),
      choices("mode", ["flag", "siege", "classic"], draft.view().rules.mode, chooseMode),
    );
  };

  const readText = () => {
    draft.set("board", text.value);
    drawGrid();
    drawRules();
  };
  const text = h("textarea", { rows: 2, spellcheck: "false", autocapitalize: "off", input: () => attempt(readText) });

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
    labelled(t("editor.text"), text),
    disclosure(t("editor.rules"), rules),
  );
  footer.append(
    button(t("editor.clear"), clear),
    button(t("editor.copy"), () => copyText(`${publicUrl() ?? ""}#${position()}`)),
    button(t("editor.play"), () => playNow(session, () => saves.start(position())), { class: "primary" }),
  );
}
