// The menu: what is seldom needed, and the player's rank.

import { t } from "../../i18n.js";
import { piece } from "../../page-board.js";
import { openDialog } from "../../ui/dialog.js";
import { byId, h, icon, isWithin } from "../../ui/dom.js";
import { paceMenu } from "../../ui/pace.js";
import { rankName } from "../../ui/words.js";

export const style = "css/menu.css";

/** By each button's id. A mode's has none. */
const ICONS = {
  "": "M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm9 0h7v7h-7z",
  drill: "M12 4a8 8 0 1 0 .01 0zm0 6a2 2 0 1 0 .01 0z",
  custom: "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4",
  auto: "M7 4v16l13-8z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  games: "M12 3a9 9 0 1 0 .01 0zm0 4v5l3 3",
  settings: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0zm-5 10a2.5 2.5 0 1 0 .01 0z",
};

/** @param {import("../../../play.js").SessionStatus} saved A rank is the best tile of any unassisted game. */
function career({ careerTile, careerFlag }) {
  const tile = Math.max(2, careerTile);
  const next = rankName(tile * 2) === rankName(tile) ? "career.next-tile" : "career.next";
  const aims = [
    t(next, { rank: rankName(tile * 2), tile: tile * 2 }),
    careerFlag && t("career.flag", { target: careerFlag }),
  ];
  const words = h("p", { class: "aside" }, aims.filter(Boolean).join(" · "));
  const rank = h("div", { id: "career" }, h("strong", {}, t("career", { rank: rankName(tile) })), words);
  return h("div", { class: "career" }, piece(tile, "plain", 44), rank);
}

/** @param {import("../../app.js").App} app */
export function open({ session }) {
  const { dialog, fill } = openDialog("menu");
  const [items, { saved }] = [byId("menu-items"), session.state.status];
  const home = items.parentElement;
  const extras = Object.entries(ICONS).flatMap(([id, path]) =>
    [...items.querySelectorAll(id ? `#${id}` : "[data-mode]")].map((item) =>
      item.insertBefore(icon(path), item.firstChild),
    ),
  );
  const pace = paceMenu();
  byId("auto").after(pace);
  fill(items, saved && career(saved));
  const right = innerWidth - byId("menu").getBoundingClientRect().right;
  dialog.style.setProperty("--from-right", `clamp(0.5rem, ${right}px, 100vw - 19.5rem)`);

  const putBack = () => {
    for (const extra of [pace, ...extras]) extra.remove();
    if (dialog.contains(items)) home?.append(items);
  };
  /** @param {Event} event It closes before the button acts, so that the focus is where that leaves it. */
  const choose = (event) => {
    if (!isWithin(event, "#menu-items button")) return;
    dialog.close();
    queueMicrotask(putBack);
  };
  dialog.addEventListener("click", choose, true);
  // This comes before the dialog leaves the page.
  dialog.addEventListener("close", putBack, true);
}
