/** The pictures that boards were read from, as data URLs. They are too large for local storage. */

const [DATABASE, STORE] = ["pips.v2", "pictures"];
/** Safari sometimes never answers a request to open a database. */
const OPENING_MS = 10_000;

/**
 * The pictures that this tab has added, kept in memory in case the database is switched off or full.
 * @type {Map<string, string>}
 */
const added = new Map();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Gives nothing when the database is switched off or full: a board is whole without its picture.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} work
 */
async function inStore(mode, work) {
  let database;
  try {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await Promise.race([
      outcome(opening),
      new Promise((_, reject) => setTimeout(reject, OPENING_MS)),
    ]);
    return await outcome(work(database.transaction(STORE, mode).objectStore(STORE)));
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/** @param {string} key @returns {Promise<string | undefined>} */
export const readPicture = async (key) => added.get(key) ?? inStore("readonly", (store) => store.get(key));

/** @param {string} key @param {string} url */
export async function writePicture(key, url) {
  added.set(key, url);
  await inStore("readwrite", (store) => store.put(url, key));
}

/**
 * @param {() => string[]} wanted called after the keys have been read, so that a picture added meanwhile is not deleted
 */
export async function keepOnlyPictures(wanted) {
  const keys = (await inStore("readonly", (store) => store.getAllKeys())) ?? [];
  const kept = wanted();
  for (const key of keys.filter((each) => !kept.includes(String(each)))) {
    await inStore("readwrite", (store) => store.delete(key));
  }
}

/** @param {Blob} picture @returns {Promise<string>} */
export const dataUrlOf = (picture) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsDataURL(picture);
  });

/** @param {string} url */
export function blobOf(url) {
  const [head, data] = url.split(",");
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  return new Blob([bytes], { type: head.split(/[:;]/)[1] });
}
