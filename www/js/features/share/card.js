// The picture of a result, in the player's language and look. All lengths are its pixels.

import { publicUrl } from "../../address.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { box, Painter } from "./painter.js";
import { drawBoard, drawFlag, drawMedal, drawPiece } from "./pieces.js";
import { qrCode } from "./qr.js";

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {string} figure
 * @property {string} unit
 * @property {string} note
 * @property {import("../../../play.js").Medal | { value: number, kind: string }} emblem
 * @property {import("../../../play.js").View["cells"]} cells
 * @property {boolean} isBattle
 * @property {string[][]} honours Up to four labels and values, beside the board.
 * @property {({ path: string, colour: string } | string)[]} marks A row under it, of shapes and short texts.
 * @property {string} ask The words beside the code.
 * @property {string} scan
 */

const [WIDTH, MARGIN] = [1080, 64];
const RIGHT = WIDTH - MARGIN;
const [BOARD_TOP, BOARD_SIDE] = [404, 668];
const UNDER_BOARD = BOARD_TOP + BOARD_SIDE + 52;
const [ROW_HEIGHT, FOOT_PADDING] = [108, 36];
/** Beside a larger code there is no room for words. */
const LARGEST_CAPTIONED_CODE = 560;
const SOFT = { weight: 600, colour: "--soft" };

/** @type {(painter: Painter, card: Card) => void} */
function drawHeading(painter, { name, figure, unit, note }) {
  const { text } = painter;
  drawFlag(painter, MARGIN, 62, 54, "--flag");
  const title = text(t("title"), MARGIN + 72, 108, { size: 52, width: 400 });
  text(name, RIGHT, 104, { ...SOFT, size: 38, align: "right", width: RIGHT - MARGIN - title - 112 });
  const taken = 16 + text(figure, MARGIN - 4, 290, { size: 168, width: 480 });
  text(unit, MARGIN + taken, 290, { ...SOFT, size: 54, width: BOARD_SIDE - taken });
  text(note, MARGIN, 362, { ...SOFT, size: 36, width: BOARD_SIDE });
}

/** @type {(painter: Painter, card: Card) => void} The column beside the board. */
function drawHonours(painter, { emblem, honours: rows }) {
  const [left, gap, side] = [MARGIN + BOARD_SIDE + 28, 18, 190];
  const [width, middle] = [RIGHT - left, (left + RIGHT) / 2];
  painter.within(middle - side / 2, 172, side, () => {
    if (typeof emblem === "string") drawMedal(painter, emblem);
    else drawPiece(painter, emblem.value, emblem.kind, side);
  });
  const height = (BOARD_SIDE + gap) / rows.length - gap;
  const type = /** @type {const} */ ({ align: "center", width: width - 32 });
  rows.forEach(([label, value], row) => {
    const top = BOARD_TOP + row * (height + gap);
    painter.fill(box(left, top, width, height, 30), "--card");
    painter.text(label, middle, top + height / 2 - 20, { ...type, ...SOFT, size: 28 });
    painter.text(value, middle, top + height / 2 + 42, { ...type, size: 52 });
  });
}

/** @type {(painter: Painter, marks: Card["marks"]) => void} A text takes the room of two shapes. */
function drawMarks(painter, marks) {
  const step = Math.min(68, (RIGHT - MARGIN) / (marks.length + 1));
  const [side, top] = [step * 0.86, UNDER_BOARD + 26 - step * 0.43];
  let left = MARGIN;
  for (const mark of marks) {
    if (typeof mark === "string")
      painter.text(mark, left, top + side * 0.86, { ...SOFT, size: side, width: step * 1.8 });
    else painter.within(left, top, side, () => painter.fill(mark.path, mark.colour));
    left += typeof mark === "string" ? 2 * step : step;
  }
}

/** @type {(painter: Painter, card: Card, code: { side: number, path: string }, top: number) => void} */
function drawInvitation({ fill, text, within }, { ask, scan }, { side, path }, top) {
  const hasCaption = side <= LARGEST_CAPTIONED_CODE;
  fill(box(0, top, WIDTH, side + 2 * FOOT_PADDING), "--accent");
  // Black on white in every theme, which is what scanners expect.
  within(hasCaption ? RIGHT - side : Math.round((WIDTH - side) / 2), top + FOOT_PADDING, side, () => {
    fill(box(0, 0, 100, 100), "#fff");
    fill(path, "#000");
  });
  if (!hasCaption) return;

  const middle = top + FOOT_PADDING + side / 2;
  const type = { colour: "--on-accent", width: RIGHT - side - 40 - MARGIN };
  const address = `${publicUrl()}`.replace(/^https?:\/\/|\/(index\.html)?$/g, "");
  text(ask, MARGIN, middle - 36, { ...type, size: 64 });
  text(scan, MARGIN, middle + 34, { ...type, size: 36, weight: 600 });
  text(address, MARGIN, middle + 98, { ...type, size: 28, weight: 400 });
}

/**
 * With no public address there is nothing to scan, and the card ends under the board.
 * @param {Card} card
 * @param {string[]} [links] What its code opens, the fullest first, if not just the game's address.
 */
export async function drawCard(card, links) {
  const address = publicUrl();
  const code = address && (await qrCode(links ?? [address]));
  const footTop = UNDER_BOARD + (card.marks.length ? ROW_HEIGHT : 0);
  const canvas = h("canvas", { width: WIDTH, height: footTop + (code ? code.side + 2 * FOOT_PADDING : 12) });
  const painter = new Painter(canvas);
  painter.fill(box(0, 0, WIDTH, canvas.height), "--page");
  drawHeading(painter, card);
  painter.within(MARGIN, BOARD_TOP, BOARD_SIDE, () => drawBoard(painter, card.cells, BOARD_SIDE, card.isBattle));
  drawHonours(painter, card);
  drawMarks(painter, card.marks);
  if (code) drawInvitation(painter, card, code, footTop);
  return canvas;
}
