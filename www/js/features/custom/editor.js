// The position editor: choose a tile and tap cells, or paste a board or a link to one.

import { publicUrl } from "../../address.js";
import { everyCell } from "../../board/cells.js";
import { kindOf } from "../../board/pieces.js";
import { t } from "../../i18n.js";
import { loadLibrary, newDraft } from "../../library.js";
import { piece } from "../../page-board.js";
import { prefs } from "../../prefs.js";
import { button, choices, disclosure, labelled, toggle } from "../../ui/controls.js";
import { attempt, openDialog, playNow } from "../../ui/dialog.js";
import { h, setAttribute, setText, topDialog } from "../../ui/dom.js";
import { copyText } from "../../ui/export.js";
import { namePiece, nameRules } from "../../ui/words.js";
import { Brushes, EMPTY } from "./brushes.js";
import { readField } from "./field.js";
import { MODES } from "./modes.js";
import { sizeMenus } from "./size.js";
import { Verdict } from "./verdict.js";

/** @import { Cell, Draft, Placed } from "../../../flag2048.js" */

export const style = "css/editor.css";
export const prepare = loadLibrary;

/** In pixels. */
const [BOARD_WIDTH, LARGEST_SIDE] = [256, 60];

/** A battle has one of each, so putting one down moves it. */
const FLAGS = ["flag", "enemy-flag"];

/** @type {{ draft: Draft, start: string } | undefined} */
let last;

/**
 * What was drawn outlives the dialog, until the editor is opened on something else.
 * @param {Draft} draft
 * @param {string} start All that it was made from.
 */
function resumed(draft, start) {
  const isSame = last?.start === start;
  (isSame ? draft : last?.draft)?.free();
  if (!last || !isSame) last = { draft, start };
  return last.draft;
}

/**
 * @param {import("../../app.js").App} app
 * @param {{ options?: string, settings?: Record<string, string> }} chosen The choices made in Custom game: the option
 *   text of their deal, or each by its key if they make none.
 */
export function open(app, { options, settings = {} }) {
  const { session, saves } = app;
  const { dialog, footer, fill } = openDialog("editor");
  const fresh = newDraft(app);
  fresh.set_corner(prefs.corner);
  if (options) fresh.adopt(options);
  for (const [key, value] of Object.entries(settings)) fresh.set(key, value);
  const draft = resumed(fresh, JSON.stringify([options, settings, prefs.corner, fresh.view().text]));
  const brushes = new Brushes();
  const grid = h("div", { class: "cells", role: "group", "aria-label": t("board") });
  const rules = h("div", { class: "stack" });
  const summary = h("span");
  const overruled = h("p", { class: "aside" });
  const unready = h("p", { class: "aside" }, t("editor.needs-flag"));
  const verdict = new Verdict();
  const spawn = toggle("spawn", true, (isOn) => {
    draft.set("spawn", isOn ? "on" : "off");
    drawBoard();
  });

  /** @param {Placed} cell A second tap with the same brush empties it. */
  const put = (cell) => {
    const { kind, value, text } = brushes.chosen;
    const view = draft.view();
    if (kindOf(cell) === kind && (cell.flag || cell.value === value)) return draft.put(...cell.at, EMPTY);
    if (view.played.hasEnemies && FLAGS.includes(kind)) {
      for (const other of everyCell(view)) if (kindOf(other) === kind) draft.put(...other.at, EMPTY);
    }
    draft.put(...cell.at, text);
  };

  /** @type {(cell: Placed, headquarters: Cell | null | undefined, side: number) => HTMLElement} */
  const cellButton = (cell, headquarters, side) => {
    const { at, value } = cell;
    const paint = () => {
      put(cell);
      const place = [...grid.children].indexOf(element);
      show();
      /** @type {HTMLElement} */ (grid.children[place]).focus({ preventScroll: true });
    };
    const content = t("say.at", { tile: namePiece(cell), row: at[0] + 1, column: at[1] + 1 });
    const isHeadquarters = `${at}` === `${headquarters}`;
    const element = button(piece(value, kindOf(cell), side), paint, {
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
    const { hasEnemies } = view.played;
    setText(overruled, t(hasEnemies ? "editor.overruled.battle" : "editor.overruled"));
    brushes.show(hasEnemies || view.pieces.length > 0);
    grid.classList.toggle("battle", hasEnemies);
    unready.hidden = !(hasEnemies || view.pieces.length) || view.pieces.some(({ kind }) => kind === "enemy-flag");
    spawn.hidden = !hasEnemies;
    /** @type {HTMLInputElement} */ (spawn.control).checked = view.played.spawn === "on";
    verdict.show(draft, hasEnemies && unready.hidden && view.played.spawn === "off");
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
      choices("mode", MODES, draft.view().rules.mode, chooseMode),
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
  dialog.addEventListener("close", () => removeEventListener("paste", onPaste, true));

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
    brushes.element,
    grid,
    unready,
    verdict.element,
    spawn,
    disclosure(summary, rules),
    labelled(t("editor.text"), text),
  );
  footer.append(
    button(t("editor.clear"), clear),
    button(t("editor.copy"), () => copyText(`${publicUrl() ?? ""}#${position()}`)),
    button(t("editor.play"), () => playNow(session, () => saves.start(position())), { class: "primary" }),
  );
}
