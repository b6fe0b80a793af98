// IndexedDB, as promises that always settle. It can be missing, refuse, keep silent, or lose its connection.

/** Milliseconds of silence after which opening or a transaction counts as failed. */
const OPENING_PATIENCE = 3000;
const TRANSACTION_PATIENCE = 20_000;

/**
 * @param {string} name
 * @param {string} [store] Is made if the database is new. With none, a missing database is an error.
 * @returns {Promise<IDBDatabase>}
 */
export const openDatabase = (name, store) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => (store ? request.result.createObjectStore(store) : request.transaction?.abort());
    request.onerror = (event) => {
      // Firefox would report it as an error of the page.
      event.preventDefault();
      reject(request.error);
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    setTimeout(reject, OPENING_PATIENCE);
  });

/** @param {IDBTransaction} transaction */
export function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/**
 * Makes requests of a database's one store, and resolves with what `work` returned once they are all done.
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @param {IDBTransactionDurability} [durability] "strict" also outlasts a power cut, and takes longer.
 * @returns {Promise<T>}
 */
export const transact = (database, mode, work, durability = "relaxed") =>
  new Promise((resolve, reject) => {
    const name = database.objectStoreNames[0];
    const transaction = database.transaction(name, mode, { durability });
    const outcome = work(transaction.objectStore(name));
    const timer = setTimeout(() => {
      reject(new Error("The database is silent."));
      abort(transaction);
    }, TRANSACTION_PATIENCE);
    transaction.oncomplete = transaction.onabort = ({ type }) => {
      clearTimeout(timer);
      if (type === "complete") resolve(outcome);
      else reject(transaction.error);
    };
  });
