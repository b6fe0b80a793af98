// All that is written around the main board. Features amend these parts' models, and touch none of their elements.

import { drawFigures } from "./draw-figures.js";
import { drawLine } from "./draw-line.js";
import { resultRenderer } from "./draw-result.js";
import { drawRibbon } from "./draw-ribbon.js";
import { figuresModel } from "./figures.js";
import { lineModel } from "./line.js";
import { Part } from "./part.js";
import { resultModel } from "./result.js";
import { ribbonModel } from "./ribbon.js";

/**
 * @param {import("../session.js").Session} session The game in play.
 * @param {(start: import("./result.js").Start) => void} play Starts the game that a button of the result asks for.
 */
export const createScreen = (session, play) => ({
  figures: new Part(session, figuresModel, drawFigures),
  result: new Part(session, resultModel, resultRenderer(play)),
  // After those two, since advice is fitted to the room that they leave.
  line: new Part(session, lineModel, drawLine),
  ribbon: new Part(session, ribbonModel, drawRibbon),
});

/** @typedef {ReturnType<typeof createScreen>} Screen */
