/**
 * The back end of the static site: `pips.service` under Pyodide, in a Worker that runs worker.js.
 *
 * Running Python cannot be interrupted, so the only way to stop a long search is to end the Worker and start
 * another, from the snapshot.
 */

import { readDay } from "../game/day.js";
import { dayText } from "./days.js";
import { ENGINE, SITE_CACHE, beside, engineFiles, noDownload, sayLoading } from "./downloads.js";
import { BackendError, Unavailable } from "./operations.js";

/** @import {Backend} from "./operations.js" */
/** @import {Failure, Start} from "./worker.js" */

/** A stopped job gets this long to finish anyway, since that is far cheaper than replacing its Worker. */
const LINGER_MS = 300;
/** A Worker that the system has killed sends no event. No job may take half this long, so this silence means that. */
const SILENT_SECONDS = 75;

const CRASHED =
  "The solver stopped unexpectedly. Your board is safe. Try again; if it happens again, close other tabs and reload.";
/** @type {Record<Failure, string>} */
const NOT_STARTED = {
  get download() {
    return noDownload("the solver");
  },
  memory:
    "The solver could not start, because the browser ran out of memory. Your board is safe. Close other tabs and apps, then try again.",
  other:
    "The solver could not start in this browser. Your board is safe. Try again; if it fails again, update the browser or use another one.",
};
const NO_WEBASSEMBLY =
  "This browser has WebAssembly switched off, and the solver needs it. Your board is safe. In Lockdown Mode, exclude this site; or use another browser.";

const solverFiles = engineFiles("the solver", ["pyodide.asm.wasm", "lock.json", "solver.pack"]);
const scannerFiles = engineFiles("the picture reader", ["scanner.pack"]);

/** An iPad calls itself a Mac. Only its touch screen gives it away, and a Worker cannot see that. */
const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Mac/.test(navigator.userAgent + navigator.platform) && navigator.maxTouchPoints > 1);

/** Any failure may come from a damaged copy, so after one the stored files are checked, and the snapshot dropped. */
let trustsCache = true;

/** Why a Worker gave no answer. */
class WorkerEnded extends Unavailable {
  /** @param {Failure} failure */
  constructor(failure) {
    super(CRASHED);
    this.failure = failure;
  }
}

/** @type {Promise<Worker> | null} */
let started = null;
/** Settles when the last job in the queue is done. @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/** The Worker, which is started if there is none. */
function readyWorker() {
  started ??= newWorker().catch((error) => {
    started = null;
    throw error;
  });
  return started;
}

/** Loads the engine ahead of need. A failure is reported when something is asked of it. */
export const warmUp = () => readyWorker().catch(() => {});

/** Jobs take turns. A Worker that has ended is replaced. @param {object} job @param {AbortSignal} signal */
function run(job, signal) {
  const reply = lastJob.then(async () => {
    const worker = await readyWorker();
    signal.throwIfAborted();
    return exchange(worker, job, signal).catch((error) => {
      if (!signal.aborted) trustsCache = false;
      started = null;
      warmUp();
      throw error;
    });
  });
  lastJob = reply.catch(() => {});
  return reply;
}

/** A start that fails while it trusts the cache is tried once more without. @returns {Promise<Worker>} */
async function newWorker() {
  if (!globalThis.WebAssembly) throw new Unavailable(NO_WEBASSEMBLY);
  const files = await solverFiles(!trustsCache);
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => beside(ENGINE?.[name].address ?? ""));
  /** @type {Start} */
  const start = { files, scripts, cacheName: SITE_CACHE, trustsCache, isIos };
  sayLoading("Starting the solver…");
  try {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    await exchange(worker, start);
    return worker;
  } catch (error) {
    if (!start.trustsCache)
      throw new Unavailable(NOT_STARTED[error instanceof WorkerEnded ? error.failure : "other"]);
    trustsCache = false;
    return await newWorker();
  } finally {
    sayLoading("");
  }
}

/** The Worker's answer to one message. If there is none, the Worker is ended. @param {Worker} worker @param {object} message @param {AbortSignal} [signal] */
async function exchange(worker, message, signal) {
  let [silence, linger, seconds] = [0, 0, 0];
  let stop = () => {};
  try {
    return await new Promise((resolve, reject) => {
      const end = (/** @type {Failure} */ failure = "other") => {
        worker.terminate();
        reject(new WorkerEnded(failure));
      };
      stop = () => (linger = setTimeout(end, LINGER_MS));
      // Ticks rather than one timer, so that time asleep in the background does not count.
      silence = setInterval(() => ++seconds > SILENT_SECONDS && end(), 1000);
      signal?.addEventListener("abort", stop);
      // A script that did not arrive gives a plain event, and one that threw gives an ErrorEvent.
      worker.onerror = (event) => end(event instanceof ErrorEvent ? "other" : "download");
      worker.onmessageerror = () => end();
      worker.onmessage = ({ data }) => (data.failure ? end(data.failure) : resolve(JSON.parse(data)));
      worker.postMessage(message);
    });
  } finally {
    clearInterval(silence);
    clearTimeout(linger);
    signal?.removeEventListener("abort", stop);
  }
}

/** @type {Backend} */
export async function call(name, body, options, signal) {
  const job = { name, body, options };
  if (name === "day") {
    const text = await dayText(String(body));
    const day = readDay(text, String(body));
    if (day) return day;
    Object.assign(job, { body: text, options: { date: body } });
  }
  if (name === "scan") Object.assign(job, { body: [body].flat(), files: await scannerFiles(!trustsCache) });
  const { reply, ...refusal } = await run(job, signal);
  if (refusal.error) throw new BackendError(refusal.error, refusal);
  return reply;
}

export { suppliesDay } from "./days.js";
