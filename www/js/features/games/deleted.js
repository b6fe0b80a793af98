// The games that were deleted, under the list. They stay whole until the player erases them.

import { t } from "../../i18n.js";
import { keep } from "../../library.js";
import { button, disclosure } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, setText } from "../../ui/dom.js";
import { number } from "../../ui/words.js";
import { deletedRow } from "./row.js";

/** @import { Library } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/** Older ones come into view as these are brought back. */
const MOST_SHOWN = 100;

/**
 * @param {App} app
 * @param {Library} library
 */
function askToErase(app, library) {
  const { games, total } = library.list_deleted(2 ** 30);
  const { dialog, footer, fill } = openDialog("erase");
  const erase = () => {
    keep(app, library, ...games.map(({ id }) => library.erased(id)));
    dialog.close();
  };
  fill(h("p", {}, t("erase.about", { games: number(total) })));
  footer.append(
    button(t("erase.keep"), () => dialog.close(), { class: "primary" }),
    button(t("erase.confirm"), erase),
  );
}

/**
 * @param {App} app
 * @param {Library} library
 */
export function deletedGames(app, library) {
  const rows = h("div", { class: "rows" });
  const erase = button(t("erase"), () => askToErase(app, library), { class: "quiet" });
  const element = disclosure("", rows, erase);
  const summary = /** @type {HTMLElement} */ (element.firstElementChild);
  element.id = "deleted-games";
  let shown = "";

  function update() {
    const { games, total } = library.list_deleted(MOST_SHOWN);
    element.hidden = !total;
    setText(summary, t("games.deleted.list", { games: number(total) }));
    if (shown === (shown = games.map(({ id }) => id).join())) return;
    if (rows.contains(document.activeElement)) summary.focus({ preventScroll: true });
    const bringBack = (/** @type {string} */ id) => keep(app, library, library.deleted(id, false));
    rows.replaceChildren(...games.map((entry) => deletedRow(entry, t("games.bring-back"), bringBack)));
  }
  return { element, update };
}
