/**
 * The Worker. Its first message starts Python, and each later one is a job for `pips.browser`.
 * It answers each with JSON text, or with `{failure}`, after which it is of no more use.
 */

import { deleteCached, readCached, unlessStuck, writeCached } from "./cache.js";
import { avoidWasmGc, unreportedFailure } from "./pyodide-faults.js";

/** @import {PyodideAPI} from "pyodide" */

/**
 * @typedef {object} Start
 * @property {Record<string, Blob>} files Pyodide's large files and our package, by name
 * @property {string[]} scripts the addresses of Pyodide's two scripts
 * @property {string} cacheName where the snapshot is kept
 * @property {boolean} trustsCache false after a failure, which the snapshot may have caused
 * @property {boolean} searches whether this Worker takes the long jobs
 * @property {boolean} isIos
 */
/** @typedef {"download" | "memory" | "other"} Failure */
/** @typedef {{name: string, body: unknown, options: object, files?: Record<string, Blob>}} Job */

/** The largest canvas that iOS allows. Nothing is lost, since the scanner works on fewer pixels still. */
const MOST_PIXELS = 2 ** 24;
const NEWLINE = 10;
/** Run before the snapshot, so that the imports and the readers' regular expressions are in it. It must not load the kernel. */
const WARM_UP = "import pips.verify; pips.parse(pips.to_link(pips.parse('..\\n\\n0-0')[0]))";
const SNAPSHOT = new URL("../../snapshot", import.meta.url);

/** @type {PyodideAPI} */
let pyodide;
const unpacked = new Set();

class ScriptMissing extends Error {}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage(await (pyodide ? answer(data) : Promise.race([unreportedFailure(), start(data)])));
    // Once it has reported that it is ready, it loads the hints' code ahead of the first request.
    if (data.searches) pyodide.pyimport("pips.reasoning").destroy();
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
 * Restoring Python's memory from an earlier start takes half as long as starting it.
 * Pyodide calls such snapshots experimental, which is why its version is pinned.
 * @param {Start} start
 */
async function start({ files, scripts, cacheName, trustsCache, searches, isIos }) {
  if (isIos) avoidWasmGc();
  // The page has fetched Pyodide's large files, once for both Workers and with a progress report.
  self.fetch = async (address) => {
    const file = files[String(address).split("/").at(-1) ?? ""];
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  if (!trustsCache) deleteCached(cacheName, SNAPSHOT);
  const [snapshot, { loadPyodide }, runtime] = await Promise.all([
    trustsCache
      ? unlessStuck(readCached(cacheName, SNAPSHOT)).then((kept) => kept?.arrayBuffer())
      : undefined,
    ...scripts.map((script) => import(script).catch((error) => Promise.reject(new ScriptMissing(error)))),
  ]);
  // The Worker that no one is waiting for makes the snapshot.
  const recording = trustsCache && !snapshot && !searches && "caches" in self;
  pyodide = await loadPyodide({
    indexURL: "./",
    stdLibURL: "stdlib.zip",
    createPyodideModule: runtime.default,
    lockFileContents: await files["lock.json"].text(),
    _loadSnapshot: snapshot,
    _makeSnapshot: recording,
  });
  await unpack("solver.pack", files);
  // A snapshot cannot hold a compiled module, so it is made before the kernel is imported.
  if (recording) {
    pyodide.runPython(WARM_UP);
    writeCached(cacheName, SNAPSHOT, /** @type {BodyInit} */ (pyodide.makeMemorySnapshot()));
  }
  pyodide.runPython("import random; random.seed(); from pips.browser import answer, scan");
  return "{}";
}

/**
 * Writes a pack's files into Python's file system. A pack is one gzip stream: a line of JSON with each file's
 * path and size, and then the files end to end. Python would take ten times as long to unpack a zip.
 * @param {string} name @param {Record<string, Blob>} files
 */
async function unpack(name, files) {
  if (unpacked.has(name)) return;
  const stream = files[name].stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(NEWLINE) + 1;
  for (const [path, size] of Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))))) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.replace(/[^/]*$/, "")}`);
    pyodide.FS.writeFile(path, bytes.subarray(at, (at += size)));
  }
  unpacked.add(name);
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
  const [, ...decoded] = await Promise.all([unpack("scanner.pack", files), ...pictures.map(pixelsOf)]);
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
