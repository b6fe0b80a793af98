// Loads the game, and hands it to each feature.

import init, { Saves } from "../play.js";
import { fetchAsset, loadModule, loadStyle } from "./assets.js";
import * as battle from "./features/battle/index.js";
import * as challenge from "./features/challenge/index.js";
import * as coach from "./features/coach/index.js";
import * as games from "./features/games/index.js";
import * as offline from "./features/offline/index.js";
import * as play from "./features/play/index.js";
import { play as startFromButton } from "./features/play/start.js";
import * as puzzles from "./features/puzzles/index.js";
import * as teaching from "./features/teaching/index.js";
import { useLanguage } from "./i18n.js";
import { loadFeature } from "./load.js";
import { PageBoard } from "./page-board.js";
import { Input } from "./page-input.js";
import { supplyFor } from "./puzzle-files.js";
import { applyPrefs, prefs } from "./prefs.js";
import { createScreen } from "./screen/screen.js";
import { Session } from "./session.js";
import { byId, whileBusy } from "./ui/dom.js";
import { notify, withdraw } from "./ui/notices.js";
import { ignoreStrayTaps } from "./ui/stray-taps.js";

/** @import { App } from "./app.js" */

/** Each is installed at the start. */
const FEATURES = [play, teaching, battle, puzzles, coach, challenge, games, offline];

/** @typedef {{ open: (app: App, options: any) => unknown, style?: string, prepare?: () => unknown }} Dialog */

/**
 * Each is loaded when it is first opened, with the style sheet that it names and whatever it prepares.
 * @type {Record<string, () => Promise<Dialog>>}
 */
const DIALOGS = {
  analysis: () => import("./features/analysis/dialog.js"),
  answer: () => import("./features/challenge/answer.js"),
  assist: () => import("./features/coach/consent.js"),
  campaign: () => import("./features/puzzles/map.js"),
  corner: () => import("./features/settings/corner.js"),
  custom: () => import("./features/custom/dialog.js"),
  daily: () => import("./features/puzzles/daily/dialog.js"),
  drill: () => import("./features/puzzles/drills.js"),
  editor: () => import("./features/custom/editor.js"),
  games: () => import("./features/games/dialog.js"),
  import: () => import("./features/games/import.js"),
  keep: () => import("./features/offline/keep.js"),
  menu: () => import("./features/play/menu.js"),
  rival: () => import("./features/challenge/watch.js"),
  rules: () => import("./features/teaching/rules.js"),
  settings: () => import("./features/settings/dialog.js"),
  share: () => import("./features/share/dialog.js"),
  today: () => import("./features/puzzles/daily/today.js"),
  watch: () => import("./features/puzzles/watch.js"),
};

/** @type {Record<string, Dialog>} These open in the same task. */
const loaded = {};

/** @param {string} name */
async function load(name) {
  const dialog = await loadFeature(DIALOGS[name](), "css/dialogs.css");
  await Promise.all([dialog.style && loadStyle(dialog.style), dialog.prepare?.()]);
  return (loaded[name] = dialog);
}

/**
 * @param {App} app
 * @param {string} name
 * @param {object} options
 */
async function open(app, name, options) {
  const { view } = app.session.state;
  try {
    const dialog = loaded[name] ?? (await load(name));
    withdraw("open");
    // On a slow network the player may have played on by now, and must not be interrupted.
    if (app.session.state.view.moves !== view.moves && name !== "import" && name !== "answer") return;
    if (app.saves.catch_up()) app.session.refresh();
    await dialog.open(app, options);
  } catch (error) {
    notify("open", error);
    return error;
  }
}

async function start() {
  applyPrefs();
  useLanguage();
  await init({ module_or_path: fetchAsset("play_bg.wasm") });

  const migration = Saves.legacy_comes_first() && (await loadModule(import("./features/games/migration.js")));
  const saves = new Saves(prefs.escort === "on", migration ? await migration.readFirst() : []);
  // A link to a daily shows no other board first. If its file does not come, opening the link says so.
  await supplyFor(saves, location.hash.slice(1))?.catch(() => {});
  const session = new Session(saves.game());
  const board = new PageBoard(byId("stage"), { isMain: true });
  board.follow(session);
  /** @type {App} */
  const app = {
    session,
    saves,
    board,
    screen: createScreen(session, (start) => startFromButton(app, start)),
    input: new Input(session),
    isAuto: false,
    open: (name, options = {}) => open(app, name, options),
  };
  for (const feature of FEATURES) feature.install(app);

  ignoreStrayTaps();
  document.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    const name = button?.dataset.open;
    if (name) whileBusy(button, () => app.open(name));
  });
  addEventListener("restyle", () => session.refresh());
  document.documentElement.dataset.ready = "";
  // The game is whole without these, so failing to fetch them is no cause for a notice.
  loadModule(import("./features/effects/index.js")).then(
    (effects) => effects.install(app),
    () => {},
  );
}

start().catch((error) => dispatchEvent(new CustomEvent("start-failed", { detail: error })));
