// The picture of a result, in the player's language and look. All lengths are its pixels.

import { publicUrl } from "../../address.js";
import { t } from "../../i18n.js";
import { prefs } from "../../prefs.js";
import { SQUARES } from "../../ui/battle-row.js";
import { h } from "../../ui/dom.js";
import { number, unitOf } from "../../ui/words.js";
import { box, Painter } from "./painter.js";
import { drawBoard, drawFlag, drawMedal, drawPiece } from "./pieces.js";
import { qrCode } from "./qr.js";
import { caveats, dare, honours, nameOccasion, rowOf } from "./words.js";

/** @import { View } from "../../../flag2048.js" */
/** @import { Subject } from "./subject.js" */

const [WIDTH, MARGIN] = [1080, 64];
const RIGHT = WIDTH - MARGIN;
const [BOARD_TOP, BOARD_SIDE] = [404, 668];
const UNDER_BOARD = BOARD_TOP + BOARD_SIDE + 52;
const [ROW_HEIGHT, FOOT_PADDING] = [108, 36];
/** Beside a larger code there is no room for words. */
const LARGEST_CAPTIONED_CODE = 560;
const SOFT = { weight: 600, colour: "--soft" };

/** @type {(painter: Painter, subject: Subject) => void} A battle that is not won shows the enemies beaten. */
function drawHeading(painter, subject) {
  const [{ text }, { figure, beaten, moves, rules }] = [painter, subject];
  drawFlag(painter, MARGIN, 62, 54, "--flag");
  const title = text(t("title"), MARGIN + 72, 108, { size: 52, width: 400 });
  text(nameOccasion(subject), RIGHT, 104, { ...SOFT, size: 38, align: "right", width: RIGHT - MARGIN - title - 112 });
  const count = figure ?? beaten;
  const taken = 16 + text(number(count), MARGIN - 4, 290, { size: 168, width: 480 });
  const unit = t(`card.${figure === null ? "beaten" : unitOf(rules)}`, { count });
  text(unit, MARGIN + taken, 290, { ...SOFT, size: 54, width: BOARD_SIDE - taken });
  if (moves) text(caveats(subject).join(" · "), MARGIN, 362, { ...SOFT, size: 36, width: BOARD_SIDE });
}

/** @type {(painter: Painter, subject: Subject, view: View) => void} The column beside the board. */
function drawHonours(painter, subject, view) {
  const [left, gap, side] = [MARGIN + BOARD_SIDE + 28, 18, 190];
  const [width, middle] = [RIGHT - left, (left + RIGHT) / 2];
  painter.within(middle - side / 2, 172, side, () => {
    if (subject.medal) drawMedal(painter, subject.medal);
    else if (view.status === "won") drawPiece(painter, subject.rules.target, "enemy-flag", side);
    else drawPiece(painter, Math.max(2, view.topTile), "plain", side);
  });
  const rows = honours(subject, view).slice(0, 4);
  const height = (BOARD_SIDE + gap) / rows.length - gap;
  const type = /** @type {const} */ ({ align: "center", width: width - 32 });
  rows.forEach(([label, value], row) => {
    const top = BOARD_TOP + row * (height + gap);
    painter.fill(box(left, top, width, height, 30), "--card");
    painter.text(label, middle, top + height / 2 - 20, { ...type, ...SOFT, size: 28 });
    painter.text(value, middle, top + height / 2 + 42, { ...type, size: 52 });
  });
}

/** @type {(painter: Painter, row: import("../../ui/battle-row.js").Row) => void} */
function drawRow(painter, { squares, more, won }) {
  const step = Math.min(68, (RIGHT - MARGIN) / (squares.length + (more ? 3 : 1)));
  const [side, top] = [step * 0.86, UNDER_BOARD + 26 - step * 0.43];
  squares.forEach((fate, at) => painter.fill(box(MARGIN + at * step, top, side, side, side / 4), SQUARES[fate].colour));
  const end = MARGIN + squares.length * step;
  if (more) painter.text(`+${more}`, end, top + side * 0.86, { ...SOFT, size: side, width: step * 1.8 });
  drawFlag(painter, end + (more ? 2 * step : 0) + side / 10, top, side, won ? "--flag" : "--soft");
}

/** @type {(painter: Painter, subject: Subject, code: { side: number, path: string }, top: number) => void} */
function drawInvitation({ fill, text, within }, subject, { side, path }, top) {
  const hasCaption = side <= LARGEST_CAPTIONED_CODE;
  fill(box(0, top, WIDTH, side + 2 * FOOT_PADDING), "--accent");
  // Black on white in every theme, which is what scanners expect.
  within(hasCaption ? RIGHT - side : Math.round((WIDTH - side) / 2), top + FOOT_PADDING, side, () => {
    fill(box(0, 0, 100, 100), "#fff");
    fill(path, "#000");
  });
  if (!hasCaption) return;

  const [kind, middle] = [dare(subject), top + FOOT_PADDING + side / 2];
  const type = { colour: "--on-accent", width: RIGHT - side - 40 - MARGIN };
  const scan = t(`card.scan.${kind === "play" || kind === "fresh" ? kind : "beat"}`);
  const address = `${publicUrl()}`.replace(/^https?:\/\/|\/(index\.html)?$/g, "");
  text(t(`card.ask.${kind}`), MARGIN, middle - 36, { ...type, size: 64 });
  text(scan, MARGIN, middle + 34, { ...type, size: 36, weight: 600 });
  text(address, MARGIN, middle + 98, { ...type, size: 28, weight: 400 });
}

/**
 * With no public address there is nothing to scan, and the card ends under the board.
 * @param {Subject} subject
 * @param {string} link The challenge.
 */
export async function drawCard(subject, link) {
  subject.game.set_corner(prefs.corner);
  // The dialog may close, and free the game, while the code's module loads.
  const view = subject.game.view();
  const row = subject.rules.hasEnemies && subject.moves > 0 && rowOf(subject);
  const address = publicUrl();
  const code = address && (await qrCode(subject.canChallenge ? link : address));
  const footTop = UNDER_BOARD + (row ? ROW_HEIGHT : 0);
  const canvas = h("canvas", { width: WIDTH, height: footTop + (code ? code.side + 2 * FOOT_PADDING : 12) });
  const painter = new Painter(canvas);
  painter.fill(box(0, 0, WIDTH, canvas.height), "--page");
  drawHeading(painter, subject);
  painter.within(MARGIN, BOARD_TOP, BOARD_SIDE, () =>
    drawBoard(painter, view.cells, BOARD_SIDE, subject.rules.hasEnemies),
  );
  drawHonours(painter, subject, view);
  if (row) drawRow(painter, row);
  if (code) drawInvitation(painter, subject, code, footTop);
  return canvas;
}
