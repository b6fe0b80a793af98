// The position editor: choose a tile and tap cells, or paste a board or a link to one.

import { tables } from "../../../flag2048.js";
import { linkTo } from "../../address.js";
import { everyCell } from "../../board/cells.js";
import { t } from "../../i18n.js";
import { loadLibrary, newDraft } from "../../library.js";
import { piece } from "../../page-board.js";
import { prefs } from "../../prefs.js";
import { button, choices, disclosure, labelled, toggle } from "../../ui/controls.js";
import { attempt, openDialog, playNow } from "../../ui/dialog.js";
import { h, setAttribute, setText, topDialog } from "../../ui/dom.js";
import { copyText } from "../../ui/export.js";
import { tell } from "../../ui/notices.js";
import { namePiece, nameRules } from "../../ui/words.js";
import { Brushes } from "./brushes.js";
import { apply, keepDrawing, lastDrawing, settingsOf } from "./drawing.js";
import { readField } from "./field.js";
import { sizeMenus } from "./size.js";
import { verdictLine } from "./verdict.js";

/** @import { Cell, Draft, Occupant } from "../../../flag2048.js" */

export const style = "css/editor.css";
export const prepare = loadLibrary;

/** In pixels. */
const [BOARD_WIDTH, LARGEST_SIDE] = [256, 60];
/** On a screen that lies on its side, the board has the height that the title and the buttons leave. */
const [FRAME_HEIGHT, LEAST_HEIGHT] = [142, 200];

/**
 * @param {import("../../app.js").App} app
 * @param {object} options With none, it starts from the game on the board.
 * @param {Draft} [options.custom] The form of Custom game.
 * @param {Record<string, string>} [options.settings] Each by its key in option text.
 * @param {string} [options.board] A board's text, as the player is to see it.
 */
export function open(app, { custom, settings = {}, board }) {
  const { session, saves } = app;
  const { dialog, footer, fill } = openDialog("editor");
  const draft = custom?.for_editor() ?? newDraft(app);
  dialog.addEventListener("close", () => draft.free());
  apply(draft, settings);
  draft.set_corner(prefs.corner);
  if (board) apply(draft, { mode: tables().modes[0], board });
  const [start, last] = [JSON.stringify(settingsOf(draft)), lastDrawing()];
  const brushes = new Brushes();
  const grid = h("div", { class: "cells", role: "group", "aria-label": t("board") });
  const rules = h("div", { class: "stack" });
  const summary = h("span");
  const overruled = h("p", { class: "aside" });
  const unready = h("p", { class: "aside" }, t("editor.needs-flag"));
  const verdict = verdictLine(draft);
  const switches = /** @type {const} */ (["spawn", "prisoners"]).map((key) => {
    const set = (/** @type {boolean} */ isOn) => {
      draft.set(key, isOn ? "on" : "off");
      onEdit();
    };
    return { key, element: toggle(key, true, set) };
  });

  /** @type {(cell: Occupant & { at: Cell }, headquarters: Cell | null | undefined, side: number) => HTMLElement} */
  const cellButton = (cell, headquarters, side) => {
    const { at, value } = cell;
    const paint = () => {
      draft.paint(...at, brushes.chosen.text);
      const place = [...grid.children].indexOf(element);
      onEdit();
      /** @type {HTMLElement} */ (grid.children[place]).focus({ preventScroll: true });
    };
    const content = t("say.at", { tile: namePiece(cell), row: at[0] + 1, column: at[1] + 1 });
    const isHeadquarters = `${at}` === `${headquarters}`;
    const element = button(piece(value, cell.kind, side), paint, {
      class: isHeadquarters && "headquarters",
      "aria-label": isHeadquarters ? t("on-headquarters", { content }) : content,
    });
    return element;
  };

  const drawBoard = () => {
    const view = draft.view();
    const height = innerWidth > innerHeight ? Math.max(LEAST_HEIGHT, innerHeight - FRAME_HEIGHT) : Infinity;
    const cell = Math.min(BOARD_WIDTH / view.rules.columns, height / view.rules.rows);
    const side = Math.min(LARGEST_SIDE, Math.floor(cell) - 3);
    grid.style.gridTemplateColumns = `repeat(${view.rules.columns}, auto)`;
    grid.replaceChildren(...everyCell(view).map((cell) => cellButton(cell, view.headquarters, side)));
    setText(summary, t("editor.rules", { rules: nameRules(view.played) }));
    overruled.hidden = view.played.mode === view.rules.mode;
    const { hasEnemies } = view.played;
    setText(overruled, t(hasEnemies ? "editor.overruled.battle" : "editor.overruled"));
    brushes.show(view.isBattle);
    grid.classList.toggle("battle", hasEnemies);
    unready.hidden = !view.lacksEnemyFlag;
    for (const { key, element } of switches) {
      element.hidden = !hasEnemies || (key === "prisoners" && view.played.spawn === "off");
      /** @type {HTMLInputElement} */ (element.control).checked = view.played[key] === "on";
    }
    verdict.update();
  };

  const show = () => {
    drawBoard();
    text.value = draft.view().text;
    setAttribute(text, "aria-invalid", false);
  };

  const keep = () => {
    keepDrawing({ start, settings: settingsOf(draft) });
    bringBack.hidden = true;
  };
  const onEdit = () => {
    keep();
    show();
  };

  const drawRules = () => {
    const chooseMode = (/** @type {string} */ mode) => {
      draft.set("mode", mode);
      onEdit();
    };
    rules.replaceChildren(
      sizeMenus(draft, onEdit),
      choices("mode", tables().modes, draft.view().rules.mode, chooseMode),
      overruled,
    );
  };

  const readText = () => {
    readField(draft, "board", text);
    keep();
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
  const copy = () => copyText(linkTo(position()));
  const askAndCopy = () => {
    position();
    if (verdict.element.hidden || verdict.element.dataset.kind !== "lost") return copy();
    tell(h("span", {}, t("puzzle.lost"), " ", button(t("editor.copy.anyway"), copy, { class: "link" })), true);
  };
  const clear = () => {
    draft.clear();
    onEdit();
  };
  const resume = () => {
    apply(draft, last?.settings ?? {});
    onEdit();
    drawRules();
  };
  const bringBack = button(t("editor.last"), resume, { class: "link", hidden: !last });

  show();
  drawRules();
  if (last?.start === start && !board) attempt(resume);
  fill(
    brushes.element,
    grid,
    unready,
    verdict.element,
    ...switches.map(({ element }) => element),
    bringBack,
    disclosure(summary, rules),
    labelled(t("editor.text"), text),
  );
  footer.append(
    button(t("editor.clear"), clear),
    button(t("editor.copy"), askAndCopy),
    button(t("editor.play"), () => playNow(session, () => saves.start(position())), { class: "primary" }),
  );
}
