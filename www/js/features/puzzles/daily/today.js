// The button that leads from an older daily to today's.

import { calendarDate } from "../../../ui/words.js";
import { openLevel } from "../open.js";

/** @param {import("../../../app.js").App} app */
export const open = (app) => openLevel(app, `daily-${calendarDate()}`);
