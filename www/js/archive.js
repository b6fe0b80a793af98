// The archive in IndexedDB: every game, whole, and a copy of what localStorage holds. Rust decides what goes
// in and what comes back, in `src/player/archive.rs`. Play waits for none of it.

import { abort, openDatabase, transact } from "./database.js";

/** @import { Item, Saves } from "../play.js" */

/** Every game's key starts with this, and so sorts before the other. */
const [GAMES, AFTER_GAMES] = ["flag2048.saved.", "flag2048.saved/"];

const connect = () => openDatabase("flag2048.archive", "values");

class Archive {
  /** It opens while the game loads, so that what a crash has cost is back before the player looks. */
  #connection = connect().catch(() => undefined);
  hasAnswered = false;
  /** @type {Promise<unknown>} Exchanges take turns. */
  #queue = Promise.resolve();
  /** @type {((item: Item) => void) | undefined} Hears of each text that is put in. */
  onPut;
  /** @type {(() => void) | undefined} Hears that the browser has emptied it, and that games are gone. */
  onLoss;

  /**
   * A connection can be lost, as on iOS in the background, so work that fails is tried on a new one.
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} work
   */
  async #use(work) {
    const database = await this.#connection;
    try {
      if (database) return await work(database);
    } catch {
      database?.close();
    }
    const next = connect();
    this.#connection = next.catch(() => undefined);
    return work(await next);
  }

  /**
   * Merges what has changed in localStorage with the archive.
   * @param {Saves} saves
   * @param {() => void} onNews Called if the page has something new to show.
   * @param {{ afterMoves?: boolean, durability?: IDBTransactionDurability }} [how]
   * @returns {Promise<boolean>} Whether the archive now has it all.
   */
  exchange(saves, onNews, { afterMoves = false, durability } = {}) {
    /** @param {IDBDatabase} database */
    const work = async (database) => {
      if (!this.hasAnswered && saves.compare_all(await keysBesideGames(database))) this.onLoss?.();
      this.hasAnswered = true;
      let isComplete = false;
      try {
        await transact(database, "readwrite", (store) => this.#merge(saves, store, afterMoves), durability);
        isComplete = true;
      } finally {
        if (saves.end_exchange(isComplete)) onNews();
      }
    };
    const done = this.#queue.then(() => this.#use(work)).then(() => saves.can_archive());
    return (this.#queue = done.catch(() => false));
  }

  /**
   * @param {Saves} saves
   * @param {IDBObjectStore} store
   * @param {boolean} afterMoves
   */
  #merge(saves, store, afterMoves) {
    for (const key of saves.take_unarchived(afterMoves)) {
      const request = store.get(key);
      request.onsuccess = () => {
        const text = saves.merge_archived(key, request.result && `${request.result}`);
        try {
          if (text) store.put(text, key);
          if (text) this.onPut?.([key, text]);
          this.#merge(saves, store, afterMoves);
        } catch {
          // The transaction has been given up, or must be: without this text it is not complete.
          abort(store.transaction);
        }
      };
    }
  }

  /**
   * @param {IDBKeyRange} range
   * @param {number} [count]
   * @returns {Promise<Item[]>}
   */
  async #read(range, count) {
    const [keys, texts] = await this.#use((database) =>
      transact(database, "readonly", (store) => [store.getAllKeys(range, count), store.getAll(range, count)]),
    );
    return keys.result.map((key, place) => [`${key}`, `${texts.result[place]}`]);
  }

  /** @param {string} id */
  readGame = async (id) => this.#read(IDBKeyRange.only(GAMES + id));

  /**
   * @param {string} key
   * @param {number} count
   */
  readAfter = async (key, count) => this.#read(IDBKeyRange.lowerBound(key, true), count);
}

/** @param {IDBDatabase} database */
async function keysBesideGames(database) {
  const ranges = [IDBKeyRange.upperBound(GAMES), IDBKeyRange.lowerBound(AFTER_GAMES)];
  const requests = await transact(database, "readonly", (store) => ranges.map((range) => store.getAllKeys(range)));
  return requests.flatMap(({ result }) => result.map(String));
}

export const archive = new Archive();
