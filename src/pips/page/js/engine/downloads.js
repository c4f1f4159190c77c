/** What the static site fetches and keeps on the device: the engine's files. */

import { readCached, unlessStuck, writeCached } from "./cache.js";
import { Unavailable } from "./operations.js";

/** A download is given up when nothing has arrived for this long. */
const STALL_MS = 30_000;
/** The last of a progress bar is left for starting what has arrived. */
const DOWNLOAD_SHARE = 0.9;

/** @param {string} what */
export const noDownload = (what) =>
  navigator.onLine
    ? `${what[0].toUpperCase()}${what.slice(1)} could not be downloaded. Your board is safe. Check your connection and try again, or else reload the page.`
    : `You are offline, so ${what} could not be downloaded. It is needed once only. Your board is safe.`;

/** Each of the engine's files by name, which the site's build writes into its page. Null under a server. @type {Record<string, {address: string, bytes: number}> | null} */
export const ENGINE = JSON.parse(
  document.querySelector("meta[name=pips-engine]")?.getAttribute("content") ?? "null",
);

/** The full address of a path beside the page. @param {string} path */
export const beside = (path) => new URL(path, location.href).href;

/** The service worker keeps the page's files in the same cache. */
export const SITE_CACHE = beside("./");

/** @type {Set<(text: string, done: number) => void>} */
const watchers = new Set();
let loading = { text: "", done: 0 };

/**
 * Tells `watcher` what the engine is waiting for, or "", and the share of that wait which is over. It goes on
 * until the result is called.
 * @param {(text: string, done: number) => void} watcher
 */
export function watchLoading(watcher) {
  watchers.add(watcher);
  watcher(loading.text, loading.done);
  return () => watchers.delete(watcher);
}

/** @param {string} text @param {number} [downloaded] the share of the files that has arrived */
export function sayLoading(text, downloaded = 1) {
  if (text === loading.text) return;
  loading = { text, done: text ? DOWNLOAD_SHARE * downloaded : 0 };
  watchers.forEach((watcher) => watcher(text, loading.done));
}

/**
 * A function that gives these files by name. It gets them once, and again only after a failure or when it is told
 * to `recheck` them, which compares each stored copy with its hash.
 * @param {string} what @param {string[]} names
 */
export function engineFiles(what, names) {
  /** @type {Promise<Record<string, Blob>> | null} */
  let files = null;
  const forget = () => {
    files = null;
    throw new Unavailable(noDownload(what));
  };
  return (recheck = false) => {
    if (recheck || !files) files = download(what, names, recheck).catch(forget);
    return files;
  };
}

/** @param {string} what @param {string[]} names @param {boolean} recheck */
async function download(what, names, recheck) {
  const wanted = Object.entries(ENGINE ?? {}).filter(([name]) => names.includes(name));
  const total = wanted.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  const stopper = new AbortController();
  let [received, stall] = [0, 0];
  const heard = (/** @type {number} */ bytes) => {
    received += bytes;
    clearTimeout(stall);
    stall = setTimeout(() => stopper.abort(), STALL_MS);
    if (!stopper.signal.aborted)
      sayLoading(
        `Downloading ${what}, once only: ${Math.floor((100 * received) / total)}%`,
        received / total,
      );
  };
  try {
    const files = wanted.map(async ([name, { address, bytes }]) => {
      const stored = readCached(SITE_CACHE, address);
      // With no network, slow storage is worth waiting for.
      const kept = await (navigator.onLine ? unlessStuck(stored) : stored);
      if (kept?.size === bytes && (!recheck || (await matchesAddress(kept, address)))) {
        received += bytes;
        return [name, kept];
      }
      heard(0);
      // "reload" goes past the service worker, which would hand back the damaged copy.
      const reply = await fetch(address, {
        signal: stopper.signal,
        cache: kept ? "reload" : "default",
        priority: "low",
      });
      const file = await counted(reply, heard);
      // A network's sign-in page, or a host's own "not found", must not be kept in the file's place.
      if (file.size !== bytes) throw new Error(`${name} is not whole`);
      writeCached(SITE_CACHE, address, file);
      return [name, file];
    });
    return Object.fromEntries(await Promise.all(files));
  } finally {
    stopper.abort();
    clearTimeout(stall);
    sayLoading("");
  }
}

/** The build puts the start of each file's SHA-256 in its address. @param {Blob} file @param {string} address */
async function matchesAddress(file, address) {
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  const hash = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return address.includes(hash.getUint32(0).toString(16));
}

/** @param {Response} response @param {(bytes: number) => void} heard */
async function counted(response, heard) {
  const reader = response.body?.getReader();
  const parts = [];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    heard(part.value.length);
  }
  return new Blob(parts);
}
