// The second WebAssembly module, which dialogs load on first use, and the games that its `Library` has read.

import init, { Game, Legacy, Library } from "../flag2048.js";
import { Saves } from "../play.js";
import { archive } from "./archive.js";
import { fetchAsset } from "./assets.js";

/** @import { Item } from "../flag2048.js" */
/** @import { App } from "./app.js" */

/** So many texts are read in one task. */
const BATCH = 1000;

/** @type {Promise<Library> | undefined} */
let loading;
/** @type {Map<string, string>} What this tab and others have written since the library last looked. */
const written = new Map();
let hasReadAll = false;

archive.onPut = ([key, text]) => written.set(key, text);
addEventListener("storage", ({ key, newValue }) => key && newValue && written.set(key, newValue));
// A tab that is hidden may be frozen, and then hears of nothing.
document.addEventListener("visibilitychange", () => (hasReadAll = false));

/** Once this resolves, everything in flag2048.js can be used. */
export function loadLibrary() {
  loading ??= init({ module_or_path: fetchAsset("flag2048_bg.wasm") }).then(() => new Library());
  loading.catch(() => (loading = undefined));
  return loading;
}

/**
 * Brings the library up to date with localStorage, and with what has gone to the archive since it last looked.
 * @param {App} app
 * @param {Library} library
 */
export function catchUp({ saves }, library) {
  library.add([...saves.items(), ...written]);
  written.clear();
  return library;
}

/**
 * The library, with one game in it if that is anywhere.
 * @param {App} app
 * @param {string} id
 */
export async function readGame(app, id) {
  const library = catchUp(app, await loadLibrary());
  const isHere = app.saves.items().some(([key]) => key.endsWith(`.${id}`));
  if (!isHere) library.add(await archive.readGame(id).catch(() => []));
  return library;
}

/**
 * The library with every game in it, and whether some are missing because the archive can't be reached.
 * @param {App} app
 */
export async function readAll(app) {
  const { session, saves } = app;
  const library = await loadLibrary();
  // With no archive to move to, an earlier release's games stay where they are.
  if (!hasReadAll && Saves.legacy_remains()) {
    const legacy = new Legacy([]);
    library.add(legacy.items());
    legacy.free();
  }
  try {
    for (let last = ""; !hasReadAll;) {
      const items = await archive.readAfter(last, BATCH);
      library.add(items);
      [last, hasReadAll] = [items.at(-1)?.[0] ?? "", items.length < BATCH];
    }
  } catch {
    // It is asked again next time.
  }
  return {
    library: catchUp(app, library),
    isPartial:
      !hasReadAll && (saves.needs_archive() || (archive.hasAnswered && !!session.state.status.saved?.saveFault)),
  };
}

/**
 * Keeps games that the library has changed.
 * @param {App} app
 * @param {Library} library
 * @param {Item[]} items
 */
export function keep({ session, saves }, library, ...items) {
  library.add(items);
  session.change(() => saves.keep(items));
}

/**
 * Keeps many games, and waits for the archive to take them out of localStorage.
 * @param {App} app
 * @param {Item[]} items
 * @returns {Promise<boolean>} Whether it did.
 */
export function archiveNow({ session, saves }, items) {
  saves.keep(items);
  return archive.exchange(saves, () => session.refresh(), { durability: "strict" });
}

/** @param {App} app Gives the form its rules and its position, unless those are a level's or a puzzle's. Load the library first. */
export function newDraft({ session, saves }) {
  const { view, status } = session.state;
  const own = view.status === "won" ? session.game.options() : session.game.position_options();
  const game = new Game(status.saved?.isExercise ? saves.dealt_rules().text : own);
  const draft = game.draft();
  game.free();
  return draft;
}
