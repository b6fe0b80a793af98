// Whether a race has a small board beside the player's own.

import { prefs } from "../../prefs.js";

/** @import { State } from "../../session.js" */

/** @param {State} state A puzzle's friend can be watched only once it is won, and by then there is no race to follow. */
export const hasRival = ({ rules, status }) => !!status.saved?.challenges[0]?.mayWatch && rules.spawn === "on";

/** @param {State} state */
export const showsRival = (state) => hasRival(state) && prefs.rival === "on";
