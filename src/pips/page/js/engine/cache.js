/**
 * The browser's Cache Storage, as the page and the Worker use it. It holds only what can be had again.
 *
 * It is missing over plain HTTP, denied in some private modes, and may be full. On iOS 17 a lookup can reject.
 * So nothing here ever fails: a file that cannot be read is a file that is not there.
 */

/** Storage that has not answered by now is taken to be stuck. */
const WAIT_MS = 3000;

/** @template T @param {string} name @param {(cache: Cache) => Promise<T>} work @returns {Promise<T | undefined>} */
async function inCache(name, work) {
  try {
    return await work(await caches.open(name));
  } catch {
    return undefined;
  }
}

/** @template T @param {Promise<T>} answer @returns {Promise<T | undefined>} */
export const unlessStuck = (answer) =>
  Promise.race([answer, new Promise((resolve) => setTimeout(resolve, WAIT_MS))]);

/** @param {string} name @param {string | URL} address */
export const readCached = (name, address) =>
  inCache(name, async (cache) => (await cache.match(address))?.blob());

/** @param {string} name @param {string | URL} address @param {BodyInit} content */
export const writeCached = (name, address, content) =>
  inCache(name, (cache) => cache.put(address, new Response(content)));

/** @param {string} name @param {string | URL} address */
export const deleteCached = (name, address) => inCache(name, (cache) => cache.delete(address));
