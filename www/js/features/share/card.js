// The picture of a result, in the player's language and look. All lengths are its pixels.

import { publicUrl } from "../../address.js";
import { t } from "../../i18n.js";
import { prefs } from "../../prefs.js";
import { SQUARES } from "../../ui/battle-row.js";
import { number, rankName, unitOf } from "../../ui/words.js";
import { Painter } from "./painter.js";
import { qrPicture } from "./qr.js";
import { attemptsOf, caveats, dare, hasResult, nameOccasion, rowOf } from "./words.js";

/** @import { View } from "../../../flag2048.js" */
/** @import { Subject } from "./subject.js" */

const [WIDTH, MARGIN] = [1080, 64];
const RIGHT = WIDTH - MARGIN;
const [BOARD_TOP, BOARD_SIDE] = [404, 668];
const UNDER_BOARD = BOARD_TOP + BOARD_SIDE + 52;
const ROW_HEIGHT = 108;
const FOOT_PADDING = 36;
/** Beside a larger code there is no room for words. */
const LARGEST_CAPTIONED_CODE = 560;

/**
 * @param {Painter} painter
 * @param {Subject} subject
 */
function drawHeading(painter, subject) {
  painter.flag(MARGIN, 62, 54, "--flag");
  const taken = painter.text(t("title"), MARGIN + 72, 108, { size: 52, colour: "--ink", width: 400 });
  const width = RIGHT - MARGIN - 72 - taken - 40;
  painter.text(nameOccasion(subject), RIGHT, 104, { size: 38, weight: 600, colour: "--soft", align: "right", width });
}

/**
 * The figure, with its unit, and under it whatever qualifies it. A battle that is not won shows the enemies beaten.
 * @param {Painter} painter
 * @param {Subject} subject
 */
function drawFigure(painter, subject) {
  const { figure, beaten, moves, rules } = subject;
  const count = figure ?? beaten;
  const taken = painter.text(number(count), MARGIN - 4, 290, { size: 168, colour: "--ink", width: 480 });
  const unit = t(`card.${figure === null ? "beaten" : unitOf(rules)}`, { count });
  const width = BOARD_SIDE - taken - 16;
  painter.text(unit, MARGIN + taken + 16, 290, { size: 54, weight: 600, colour: "--soft", width });
  const notes = moves ? caveats(subject).join(" · ") : "";
  painter.text(notes, MARGIN, 362, { size: 36, weight: 600, colour: "--soft", width: BOARD_SIDE });
}

/**
 * Two figures besides the one that the game is played for, each with its label.
 * @param {Subject} subject
 * @param {View} view
 */
function otherFigures({ rules, score, moves, beaten }, { topTile, flags, won }) {
  const length = [t("survived"), number(moves)];
  if (rules.hasEnemies) {
    return [[t(won ? "card.goal.won" : "card.goal"), `${rules.target}`], won ? [t("beaten"), number(beaten)] : length];
  }
  if (rules.objective.measure === "moves") {
    return [
      [t("score"), number(score)],
      [t("card.flags"), number(flags.length)],
    ];
  }
  return [length, [t(won ? "card.tile.won" : "card.tile"), `${Math.max(2, topTile)}`]];
}

/**
 * The column beside the board: the medal, the flag that was taken or the best piece, and the other figures.
 * @param {Painter} painter
 * @param {Subject} subject
 * @param {View} view
 */
function drawHonours(painter, subject, view) {
  const { medal, challenge, figure, rules } = subject;
  const left = MARGIN + BOARD_SIDE + 28;
  const [width, middle] = [RIGHT - left, (left + RIGHT) / 2];
  const tile = Math.max(2, view.topTile);
  if (medal) painter.medal(medal, middle - 100, 166, 200);
  else if (view.status === "won") painter.piece(rules.target, "enemy-flag", middle - 95, 172, 190);
  else painter.piece(tile, "plain", middle - 95, 172, 190);

  const par = attemptsOf(subject)?.par;
  const orDash = (/** @type {number | null} */ value) => (value === null ? "–" : number(value));
  const candidates = [
    medal && [t("card.medal"), t(`medal.${medal}`)],
    challenge &&
      hasResult(subject) && [t(`card.verdict.${challenge.verdict}`), [figure, challenge.beat].map(orDash).join(" : ")],
    par && [t("card.par"), number(par)],
    [t("result.rank"), rankName(tile)],
    ...otherFigures(subject, view),
  ];
  const rows = /** @type {string[][]} */ (candidates.filter(Boolean)).slice(0, 4);
  const gap = 18;
  const height = (BOARD_SIDE + gap) / rows.length - gap;
  rows.forEach(([label, value], row) => {
    const top = BOARD_TOP + row * (height + gap);
    const type = /** @type {const} */ ({ align: "center", width: width - 32 });
    painter.box(left, top, width, height, 26, "--card");
    painter.text(label, middle, top + height / 2 - 20, { ...type, size: 28, weight: 600, colour: "--soft" });
    painter.text(value, middle, top + height / 2 + 42, { ...type, size: 52, colour: "--ink" });
  });
}

/**
 * A square for each enemy, and then the flag.
 * @param {Painter} painter
 * @param {import("../../ui/battle-row.js").Row} row
 */
function drawRow(painter, { squares, more, won }) {
  const step = Math.min(68, (RIGHT - MARGIN) / (squares.length + (more ? 3 : 1)));
  const [side, top] = [step * 0.86, UNDER_BOARD + 26 - step * 0.43];
  squares.forEach((square, at) => painter.box(MARGIN + at * step, top, side, side, side / 5, SQUARES[square].colour));
  const end = MARGIN + squares.length * step;
  if (more) painter.text(`+${more}`, end, top + side * 0.86, { size: side, colour: "--soft", width: step * 1.8 });
  painter.flag(end + (more ? 2 * step : 0) + side / 10, top, side, won ? "--flag" : "--soft");
}

/**
 * The invitation, and the code that takes it up.
 * @param {Painter} painter
 * @param {Subject} subject
 * @param {HTMLCanvasElement} code
 * @param {number} top
 */
function drawFoot(painter, subject, code, top) {
  const height = painter.canvas.height - top;
  painter.box(0, top, WIDTH, height, 0, "--accent");
  const hasCaption = code.width <= LARGEST_CAPTIONED_CODE;
  painter.image(code, hasCaption ? RIGHT - code.width : (WIDTH - code.width) / 2, top + FOOT_PADDING);
  if (!hasCaption) return;

  const kind = dare(subject);
  const middle = top + height / 2;
  const type = { colour: "--on-accent", width: RIGHT - code.width - 40 - MARGIN };
  painter.text(t(`card.ask.${kind}`), MARGIN, middle - 36, { ...type, size: 64 });
  painter.text(t(`card.scan.${kind === "play" || kind === "fresh" ? kind : "beat"}`), MARGIN, middle + 34, {
    ...type,
    size: 36,
    weight: 600,
  });
  const address = (publicUrl() ?? "").replace(/^https?:\/\/|\/(index\.html)?$/g, "");
  painter.text(address, MARGIN, middle + 98, { ...type, size: 28, weight: 400 });
}

/**
 * With no public address there is nothing to scan, and the card ends under the board.
 * @param {Subject} subject
 * @param {string} link The challenge.
 */
export async function drawCard(subject, link) {
  // The dialog may close, and free the game, while the code's module loads.
  subject.game.set_corner(prefs.corner);
  const view = subject.game.view();
  const row = subject.rules.hasEnemies && subject.moves > 0 && rowOf(subject);
  const address = publicUrl();
  const code = address ? await qrPicture(subject.canChallenge ? link : address) : undefined;
  const footTop = UNDER_BOARD + (row ? ROW_HEIGHT : 0);
  const painter = new Painter(WIDTH, footTop + (code ? code.height + 2 * FOOT_PADDING : 12));
  painter.box(0, 0, WIDTH, painter.canvas.height, 0, "--page");
  drawHeading(painter, subject);
  drawFigure(painter, subject);
  painter.board(view, MARGIN, BOARD_TOP, BOARD_SIDE, subject.rules.hasEnemies);
  drawHonours(painter, subject, view);
  if (row) drawRow(painter, row);
  if (code) drawFoot(painter, subject, code, footTop);
  return painter.canvas;
}
