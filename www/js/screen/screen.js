// All that is written around the main board. Features amend these parts' models, and touch none of their elements.

import { drawFigures } from "./draw-figures.js";
import { drawLine } from "./draw-line.js";
import { resultRenderer } from "./draw-result.js";
import { figuresModel } from "./figures.js";
import { lineModel } from "./line.js";
import { Part } from "./part.js";
import { resultModel } from "./result.js";

/**
 * @param {import("../session.js").Session} session The game in play.
 * @param {(start: import("./result.js").Start) => void} play Starts the game that a button of the result asks for.
 * @param {Promise<Part<import("./ribbon.js").Ribbon> | void>} ribbon It loads after the first tile, or fails to.
 */
export const createScreen = (session, play, ribbon) => ({
  figures: new Part(session, figuresModel, drawFigures),
  result: new Part(session, resultModel, resultRenderer(play)),
  // After those two, since advice is fitted to the room that they leave.
  line: new Part(session, lineModel, drawLine),
  ribbon,
});

/** @typedef {ReturnType<typeof createScreen>} Screen */
