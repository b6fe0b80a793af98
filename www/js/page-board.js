// Joins boards and their pictures to the page: to a session, and to the player's preferences and language.

import { loadStyle } from "./assets.js";
import { Board, extentOf } from "./board/board.js";
import { drawBoard, drawPiece } from "./board/picture.js";
import { language, t } from "./i18n.js";
import { isDark, prefs, slideTime } from "./prefs.js";

/** In pixels. */
const LARGEST_CELL = 176;
/** In a smaller one, four figures of the smallest type would run into their neighbours. */
const SMALLEST_CELL = 28;

/** @returns {import("./board/board.js").Style} */
export const pageStyle = (look = prefs.skin) => ({ look, isDark: isDark(), slideTime: slideTime(), language, t });

/** @type {(value: number, kind: string, side: number, look?: string) => HTMLElement} */
export const piece = (value, kind, side, look) => drawPiece(value, kind, side, pageStyle(look));

/** @type {(position: import("./board/cells.js").Position, width: number) => HTMLElement} */
export const boardPicture = (position, width) => drawBoard(position, width, pageStyle());

export class PageBoard extends Board {
  #stage;
  /** @type {(() => void) | undefined} */
  #unfollow;

  /**
   * @param {HTMLElement} stage
   * @param {{ isMain?: boolean }} [options] The main board has the names that `docs/api.md` promises.
   */
  constructor(stage, { isMain } = {}) {
    super(stage, LARGEST_CELL);
    this.#stage = stage;
    if (!isMain) return;
    Object.assign(this.grid, { id: "board", tabIndex: 0 });
    this.grid.setAttribute("aria-describedby", "tip");
    this.marks.badge.id = "guard";
    this.field.id = "field";
  }

  /** @param {import("./session.js").Session} session Is drawn from now on, in place of any other. */
  follow(session) {
    this.#unfollow?.();
    this.#unfollow = session.listen(({ cause }) => {
      const { state } = session;
      if (cause === "move" || cause === "redo") return this.step(state);
      if (cause === "blocked") return;
      this.#makeRoom(state.rules);
      // A battle can be played without its signs and flashes.
      if (state.rules.hasEnemies) loadStyle("css/battle.css").catch(() => {});
      this.show(state, pageStyle());
    });
  }

  destroy() {
    this.#unfollow?.();
    super.destroy();
  }

  /** @param {import("../play.js").RulesView} rules Tells the layout around the stage what shape its board has. */
  #makeRoom(rules) {
    const [{ width, height }, layout] = [extentOf(rules), this.#stage.parentElement];
    layout?.style.setProperty("--aspect", `${width / height}`);
    layout?.style.setProperty("--least-height", `${Math.ceil(height * SMALLEST_CELL)}px`);
    layout?.classList.toggle("many-rows", rules.rows > 6);
  }
}
