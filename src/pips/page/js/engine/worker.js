/**
 * The Worker. Its first message starts Python, and each later one is a job for `pips.browser`.
 * It answers each with JSON text, or with `{failure}`, after which it is of no more use.
 */

import { deleteCached, readCached, unlessStuck, writeCached } from "./cache.js";
import { avoidWasmGc, unreportedFailure } from "./pyodide-faults.js";

/** @import {PyodideAPI} from "pyodide" */

/**
 * @typedef {object} Start
 * @property {Record<string, Blob>} files Pyodide's large files, and the pack of Python, by name
 * @property {string[]} scripts the addresses of Pyodide's two scripts
 * @property {string} cacheName where the snapshot is kept
 * @property {boolean} trustsCache false after a failure, which the snapshot may have caused
 * @property {boolean} isIos
 */
/** @typedef {"download" | "memory" | "other"} Failure */
/** @typedef {{name: string, body: unknown, options: object, files?: Record<string, Blob>}} Job */

/** The largest canvas that iOS allows. Nothing is lost, since the scanner works on fewer pixels still. */
const MOST_PIXELS = 2 ** 24;
const NEWLINE = 10;
/** The folder that Python imports from. */
const LIBRARY = "/library";
/** The site's build puts this script in the app's `js` folder. */
const SNAPSHOT = new URL("../snapshot", import.meta.url);

/** @type {PyodideAPI} */
let pyodide;
let hasScanner = false;

class ScriptMissing extends Error {}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage(await (pyodide ? answer(data) : Promise.race([unreportedFailure(), start(data)])));
  } catch (error) {
    console.error(error);
    self.postMessage({ failure: failureOf(error) });
  }
};

/** @param {unknown} error @returns {Failure} */
function failureOf(error) {
  if (error instanceof ScriptMissing) return "download";
  return /out of memory|MemoryError|allocat/i.test(String(error)) ? "memory" : "other";
}

/**
 * Restoring Python's memory from an earlier start is several times as quick as starting it.
 * Pyodide calls such snapshots experimental, which is why its version is pinned.
 * @param {Start} start
 */
async function start({ files, scripts, cacheName, trustsCache, isIos }) {
  if (isIos) avoidWasmGc();
  // The page has fetched Pyodide's large files, with a progress report. Pyodide also asks for a zip of the
  // standard library, and gets an empty file: the parts that we use are in the pack.
  self.fetch = async (address) => {
    const file = files[String(address).split("/").at(-1) ?? ""];
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  if (!trustsCache) deleteCached(cacheName, SNAPSHOT);
  const pack = unzipped(files["solver.pack"]);
  const [snapshot, lockFileContents, { loadPyodide }, runtime] = await Promise.all([
    trustsCache
      ? unlessStuck(readCached(cacheName, SNAPSHOT)).then((kept) => kept?.arrayBuffer())
      : undefined,
    files["lock.json"].text(),
    ...scripts.map((script) => import(script).catch((error) => Promise.reject(new ScriptMissing(error)))),
  ]);
  const recording = !snapshot && "caches" in self;
  pyodide = await loadPyodide({
    indexURL: "./",
    createPyodideModule: runtime.default,
    lockFileContents,
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (/** @type {PyodideAPI["FS"]} */ fileSystem) => unpack(await pack, fileSystem),
    _loadSnapshot: snapshot,
    _makeSnapshot: recording,
  });
  if (snapshot) release(snapshot);
  else pyodide.runPython("import pips_start; pips_start.before_snapshot()");
  if (recording) {
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    writeCached(cacheName, SNAPSHOT, new Blob([memory]));
    release(memory.buffer);
  }
  pyodide.runPython("pips_start.after_snapshot(); from pips.browser import answer, scan");
  return "{}";
}

/** Frees a snapshot's 30 MB at once, where the browser can. Pyodide would hold on to them. @param {ArrayBuffer} buffer */
const release = (buffer) => /** @type {{transfer?: (bytes: number) => void}} */ (buffer).transfer?.(0);

/** @param {Blob} file */
async function unzipped(file) {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Writes a pack's files into Python's library. A pack is one gzip stream: a line of JSON with each file's path and
 * size, and then the files end to end. That is smaller than a zip, and far quicker to unpack than Python would be.
 * @param {Uint8Array} pack @param {PyodideAPI["FS"]} fileSystem
 */
function unpack(pack, fileSystem) {
  let at = pack.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const folder of new Set(Object.keys(sizes).map((path) => path.replace(/[^/]*$/, ""))))
    fileSystem.mkdirTree(`${LIBRARY}/${folder}`);
  for (const [path, size] of Object.entries(sizes))
    fileSystem.writeFile(`${LIBRARY}/${path}`, pack.subarray(at, (at += size)), { canOwn: true });
}

/** @param {Job} job @returns {Promise<string>} */
async function answer({ name, body, options, files }) {
  if (files) return scan(/** @type {Blob[]} */ (body), files);
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const content = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : text;
  return pyodide.globals.get("answer")(name, content, JSON.stringify(options));
}

/** @param {Blob[]} pictures @param {Record<string, Blob>} files @returns {Promise<string>} */
async function scan(pictures, files) {
  const [pack, decoded] = await Promise.all([
    hasScanner ? undefined : unzipped(files["scanner.pack"]),
    Promise.all(pictures.map(pixelsOf)),
  ]);
  if (pack) {
    unpack(pack, pyodide.FS);
    // Python remembers what was in each folder.
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
    hasScanner = true;
  }
  return pyodide.globals.get("scan")(...decoded);
}

/** Width, height and RGBA bytes, with the file's own colour values, as Pillow gives them. @param {Blob} picture */
async function pixelsOf(picture) {
  const bitmap = await createImageBitmap(picture, { colorSpaceConversion: "none" }).catch(() => undefined);
  if (!bitmap) return undefined;
  const factor = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / MOST_PIXELS));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / factor));
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  canvas?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return [width, height, canvas?.getImageData(0, 0, width, height).data];
}
