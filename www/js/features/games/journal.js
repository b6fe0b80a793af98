// The second copy. A browser puts localStorage on disk seconds or minutes late, and IndexedDB at
// once, so each batch of writes goes there too. `src/save/journal.rs` decides what a crash has cost.

/** @import { App } from "../../app.js" */

const STORE = "journal";
/** In milliseconds. After a large restore, Chromium can hold localStorage back for most of an hour. */
const KEPT_FOR = 3 * 3600_000;
/** A change waits this long for a second one to share its batch, which halves what quick play pays. */
const LONE_GAP = 250;
/** Auto can make hundreds of moves a second, and they share a batch for this long. */
const AUTO_GAP = 1000;
/** A database that has not answered by now is given up, so that stamping and making room can begin. */
const PATIENCE = 5000;
const BATCHES_BETWEEN_PRUNINGS = 500;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
  );

async function openDatabase() {
  const request = indexedDB.open("flag2048", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

/** It opens while the game loads, so that what a crash cost is back before the player looks. */
const opening = openDatabase().catch(() => undefined);

/**
 * The database and the batches that came after a stamp, or nothing if it fails or keeps silent.
 * @param {number} stamp
 */
function readJournal(stamp) {
  const reading = opening.then(async (database) => {
    if (!database) return undefined;
    const later = database.transaction(STORE).objectStore(STORE).getAll(IDBKeyRange.lowerBound(stamp, true));
    return { database, batches: await answer(later) };
  });
  /** @type {Promise<undefined>} */
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return Promise.race([reading.catch(() => undefined), silence]);
}

/**
 * Brings back what a crash has cost, and then copies every change. Play waits for none of it.
 * @param {App} app
 * @returns {Promise<() => void>} To be called after a change that the session does not hear of.
 */
export async function keepJournal(app) {
  const { session, saves } = app;
  const { view } = session.state;
  const journal = await readJournal(saves.opening_stamp());
  if (journal && saves.recover(journal.batches)) session.refresh();

  let database = journal?.database;
  // A journal with a batch missing is of no use, so the first failure ends it for this visit.
  const giveUp = () => (database = undefined);

  let [timer, written] = [0, 0];
  const copy = () => {
    clearTimeout(timer);
    timer = 0;
    // Taken even with no database: that stamps localStorage as newer than any earlier journal.
    const changes = saves.take_changes();
    if (!changes) return;
    try {
      if (database) write(database, changes, written++ % BATCHES_BETWEEN_PRUNINGS === 0).onabort = giveUp;
    } catch {
      giveUp();
    }
    changes.free();
  };
  const copySoon = () => {
    if (!timer) timer = setTimeout(copy, app.isAuto ? AUTO_GAP : LONE_GAP);
    else if (!app.isAuto) copy();
  };

  // A visit in which nothing has happened yet has nothing to lose.
  session.listen(({ cause }) => cause !== "blocked" && session.state.view !== view && copySoon());
  // A dialog may have left a note on a game, as a review does.
  addEventListener("close", copySoon, true);
  document.addEventListener("visibilitychange", () => session.state.view !== view && copy());
  return copySoon;
}

/**
 * @param {IDBDatabase} database
 * @param {import("../../../flag2048.js").Changes} changes
 * @param {boolean} prunes Whether to drop the batches that localStorage has surely put on disk.
 */
function write(database, { stamp, bytes }, prunes) {
  const transaction = database.transaction(STORE, "readwrite", { durability: "relaxed" });
  const store = transaction.objectStore(STORE);
  store.put(bytes, stamp);
  if (prunes) store.delete(IDBKeyRange.upperBound(stamp - KEPT_FOR));
  transaction.commit();
  return transaction;
}
