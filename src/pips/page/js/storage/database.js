/** An IndexedDB database with one store, as promises. */

/** Safari sometimes never answers a request to open a database. */
const OPENING_MS = 5000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Gives a function that does some work in one transaction. That returns once the work has been committed, and
 * gives undefined if the database is switched off or full. The work may wait for nothing but the store.
 * @param {string} name @param {string} storeName
 * @param {Record<string, string>} [indexes] the key path of each
 */
export function database(name, storeName, indexes = {}) {
  /** The connection and its deadline. One that opens late is used from then on. @type {Promise<any>[] | null} */
  let opening = null;
  const forget = () => (opening = null);

  async function open() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore(storeName);
      Object.entries(indexes).forEach(([index, path]) => store.createIndex(index, path));
    };
    const connection = await outcome(request);
    connection.onclose = forget;
    connection.onversionchange = () => (connection.close(), forget());
    return connection;
  }

  /**
   * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T | Promise<T>} work
   * @returns {Promise<T | undefined>}
   */
  return async function inStore(mode, work) {
    try {
      opening ??= [open(), new Promise((resolve) => setTimeout(resolve, OPENING_MS))];
      /** @type {IDBDatabase | undefined} */
      const connection = await Promise.race(opening);
      if (!connection) return undefined;
      const transaction = connection.transaction(storeName, mode);
      // WebKit freezes a page that is left, with its transaction open, and every later page then waits for that.
      const giveUp = (/** @type {PageTransitionEvent} */ { persisted }) => persisted && abort(transaction);
      globalThis.addEventListener?.("pagehide", giveUp);
      for (const end of ["complete", "abort"])
        transaction.addEventListener(end, () => globalThis.removeEventListener?.("pagehide", giveUp));
      const done = work(transaction.objectStore(storeName));
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      return (await Promise.all([done, committed]))[0];
    } catch {
      forget();
      return undefined;
    }
  };
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It is already being committed.
  }
}
