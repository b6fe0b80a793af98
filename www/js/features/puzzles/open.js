// Putting a daily or a drill in play.

import { supplyFor } from "../../puzzle-files.js";
import { playNow } from "../../ui/dialog.js";

/** @type {(app: import("../../app.js").App, id: string) => Promise<void>} */
export async function openLevel({ session, saves }, id) {
  await supplyFor(saves, `level=${id}`);
  playNow(session, () => saves.start_level(id, ""));
}
