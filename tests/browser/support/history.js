// Years of play, made in Node.js by the game's own module on a storage with no limit.

import { loadModule } from "./game.js";

const HOUR = 3600_000;
const ROUND = ["left", "down", "right", "up"];

function memoryStorage() {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => void (storage[key] = text),
    removeItem: (key) => void delete storage[key],
  };
  const storage = Object.create(methods);
  return storage;
}

/**
 * Plays games an hour apart that end now. Unless told otherwise, every second one is abandoned after three moves.
 * Returns them as a backup and as the items of localStorage.
 * @param {number} count
 * @param {{ options?: (index: number) => string, abandons?: boolean, after?: (saves, index: number) => void }} [how]
 */
export async function playHistory(
  count,
  { options = (index) => `mode=siege&seed=${index}`, abandons = true, after } = {},
) {
  const { Saves } = await loadModule("flag2048");
  const [localStorage, realNow] = [memoryStorage(), Date.now];
  let now = Date.now() - count * HOUR;
  // The module takes the global object for a window if it is an instance of `Window`.
  Object.assign(globalThis, { Window: Object });
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  Date.now = () => now;
  try {
    const saves = new Saves(false);
    const game = saves.game();
    for (let index = 0; index < count; index++) {
      const next = now + HOUR;
      saves.start(options(index));
      const most = abandons && index % 2 ? 3 : Infinity;
      for (let turn = 0, view = game.view(); view.status === "playing" && view.moves < most; turn++) {
        now += 700;
        view = game.move_dir(ROUND[turn % 4]);
        if (view.won) saves.keep_going();
      }
      after?.(saves, index);
      saves.take_changes()?.free();
      now = next;
    }
    const job = saves.backup();
    let backup;
    while (!backup) backup = job.step();
    return { backup, items: { ...localStorage } };
  } finally {
    Date.now = realNow;
    delete globalThis.Window;
    delete globalThis.localStorage;
  }
}

/** Puts items in storage as if an earlier visit had left them. The journal of any such visit goes. */
export async function storeInstead(tab, items) {
  await tab.page.goto(`${tab.url}icons/icon.svg`);
  await tab.page.evaluate(async (items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
    await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("flag2048"), { onsuccess }));
  }, items);
}
