// Release 1.1's log of its writes, in an IndexedDB database of its own.

import { openDatabase } from "../../database.js";

const NAME = "flag2048";

/** Resolves with nothing if there is none. */
export const openOldLog = () => openDatabase(NAME).catch(() => undefined);

export const deleteOldLog = () => void indexedDB.deleteDatabase(NAME);
