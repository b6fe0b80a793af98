// Saved games in Node.js, made by the game's own module: one device, and years of play on it.

import { loadModule } from "./built.js";

const HOUR = 3600_000;
const ROUND = ["left", "down", "right", "up"];

/**
 * Gives the module what it asks of a browser: a localStorage with no limit, and a clock that stands at
 * `device.now`. `device.refuses` may make a write fail.
 */
export async function onDevice(work) {
  const { Library, Saves } = await loadModule("flag2048");
  const localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    removeItem: (key) => void delete localStorage[key],
    setItem(key, text) {
      if (device.refuses?.()) throw new DOMException("full", "QuotaExceededError");
      localStorage[key] = text;
    },
  });
  const realNow = Date.now;
  const device = { localStorage, now: realNow(), open: () => new Saves(false, []), Library };
  // The module takes the global object for a window if it is an instance of `Window`.
  Object.assign(globalThis, { Window: Object });
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  Date.now = () => device.now;
  try {
    return work(device);
  } finally {
    Date.now = realNow;
    delete globalThis.Window;
    delete globalThis.localStorage;
  }
}

/**
 * Plays games an hour apart that end now. Unless told otherwise, every second one is abandoned after three moves.
 * Returns them as a backup and as the items of localStorage.
 * @param {number} count
 * @param {{ options?: (index: number) => string, abandons?: boolean, after?: (saves, index: number, library) => void }} [how]
 */
export const playHistory = (count, { options = (index) => `mode=siege&seed=${index}`, abandons = true, after } = {}) =>
  onDevice((device) => {
    device.now -= count * HOUR;
    const saves = device.open();
    const game = saves.game();
    const libraryOf = (saves) => {
      const library = new device.Library();
      library.add(saves.items());
      return library;
    };
    for (let index = 0; index < count; index++) {
      const next = device.now + HOUR;
      saves.start(options(index));
      const most = abandons && index % 2 ? 3 : Infinity;
      for (let turn = 0, view = game.view(); view.status === "playing" && view.moves < most; turn++) {
        device.now += 700;
        view = game.move_dir(ROUND[turn % 4]);
        if (view.won) saves.keep_going();
      }
      if (after) after(saves, index, libraryOf(saves));
      device.now = next;
    }
    return { backup: libraryOf(saves).backup(""), items: { ...device.localStorage } };
  });
