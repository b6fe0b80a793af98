// The position editor: choose a tile and tap cells, or paste a board.

import { h } from "../dom.js";
import { face } from "../face.js";
import { play } from "../play.js";
import { t } from "../strings.js";
import { holdsFlag } from "../tiles.js";
import { attempt, button, choices, labelled, openDialog, playNow, row, sizeMenus } from "./dialog.js";
import { Game, withGame } from "./library.js";
import { linkTo, shareText } from "./share.js";

const FLAG = "F1500";
const BRUSHES = ["0", FLAG, ...Array.from({ length: 14 }, (_, power) => `${2 << power}`)];

/** @param {View} view Each cell as option text spells it. */
const spell = ({ board, flags }) =>
  board.map((values, row) => values.map((value, column) => `${holdsFlag(flags, [row, column]) ? "F" : ""}${value}`));

/** @param {string} cell */
const nameOf = (cell) => (cell === "0" ? t("empty") : cell.startsWith("F") ? t("flag-tile", { value: cell.slice(1) }) : cell);

export function openEditor() {
  const { fill } = openDialog("editor");
  let cells = spell(play.view);
  let brush = "2";
  let { mode } = play.rules;
  const size = { rows: cells.length, columns: cells[0].length };
  const grid = h("div", { class: "cells", role: "group", "aria-label": t("board") });
  const sizes = h("div");
  const text = h("textarea", { rows: 2, spellcheck: "false", autocapitalize: "off", input: () => attempt(readText) });

  /** @param {HTMLElement} element @param {number} row @param {number} column */
  const paint = (element, row, column) => {
    const cell = cells[row][column];
    const flag = cell.startsWith("F");
    const look = cell === "0" ? undefined : face(Number(cell.replace("F", "")), flag, Math.min(56, 250 / size.columns));
    element.className = flag ? "flagged" : look ? "filled" : "";
    element.style.cssText = look?.style ?? "";
    element.textContent = look?.text ?? "";
    element.setAttribute("aria-label", t("say.at", { tile: nameOf(cell), row: row + 1, column: column + 1 }));
  };

  const writeText = () => (text.value = cells.map((line) => line.join(",")).join("/"));

  const drawGrid = () => {
    grid.style.cssText = `--columns:${size.columns}`;
    const buttons = cells.flatMap((line, row) =>
      line.map((_, column) => {
        const cell = button("", () => {
          line[column] = line[column] === brush ? "0" : brush;
          paint(cell, row, column);
          writeText();
        });
        paint(cell, row, column);
        return cell;
      }),
    );
    grid.replaceChildren(...buttons);
  };

  const resize = () => {
    cells = Array.from({ length: size.rows }, (_, row) => Array.from({ length: size.columns }, (_, column) => cells[row]?.[column] ?? "0"));
    drawGrid();
    writeText();
  };

  const boardOption = () => `board=${encodeURIComponent(text.value)}`;

  /** Siege takes every board, so Rust can read the text before the player has chosen a mode. */
  const readText = () => {
    cells = withGame(new Game(`mode=siege&${boardOption()}`), (game) => spell(game.view()));
    Object.assign(size, { rows: cells.length, columns: cells[0].length });
    sizes.replaceChildren(sizeMenus(size, resize));
    drawGrid();
  };

  const options = () => `${mode === play.rules.mode ? play.rules.text.replace(/&size=\w+/, "") : `mode=${mode}`}&${boardOption()}`;

  sizes.append(sizeMenus(size, resize));
  resize();
  fill(
    choices("brush", BRUSHES, brush, (value) => (brush = value), (cell) => (cell === FLAG ? t("mode.flag") : nameOf(cell))),
    grid,
    sizes,
    labelled(t("editor.text"), text),
    choices("mode", ["flag", "siege", "classic"], mode, (value) => (mode = /** @type {Rules["mode"]} */ (value))),
    row(
      button(t("editor.play"), () => playNow(() => play.player.start(options())), { class: "primary" }),
      button(t("share"), () => shareText("", linkTo(withGame(new Game(options()), (game) => game.position_options())))),
      button(t("editor.clear"), () => {
        cells = [];
        resize();
      }),
    ),
  );
}
