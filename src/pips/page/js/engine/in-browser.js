/**
 * The back end of the static site: `pips.service` under Pyodide, in two Workers that each run worker.js.
 *
 * Running Python cannot be interrupted, so the only way to stop a long search is to end its Worker and start
 * another. That takes seconds. So the searches have one Worker, and the quick jobs, such as judging a move, have
 * another that is never stopped.
 */

import { readDay } from "../game/day.js";
import { dayText } from "./days.js";
import { ENGINE, SITE_CACHE, beside, engineFiles, noDownload, sayLoading } from "./downloads.js";
import { BackendError, Unavailable } from "./operations.js";

/** @import {Backend} from "./operations.js" */
/** @import {Failure, Start} from "./worker.js" */

/** The operations that never search. */
const QUICK = ["regions", "convert", "parse", "tray", "day", "match"];
/** A stopped job gets this long to finish anyway, since that is far cheaper than replacing its Worker. */
const LINGER_MS = 300;
/** The second Worker starts this much later, so that it does not slow the player's first request. */
const HEAD_START_MS = 1000;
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

const solverFiles = engineFiles("the solver", ["pyodide.asm.wasm", "lock.json", "stdlib.zip", "solver.pack"]);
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

/** One Worker, and the queue of jobs that wait for it. A Worker that has ended is replaced. */
class Lane {
  /** @type {Promise<Worker> | null} */
  started = null;
  /** Settles when the last job in the queue is done. @type {Promise<unknown>} */
  last = Promise.resolve();
  /** How many searches are running or waiting. */
  searchesAsked = 0;
  ready = false;

  /** @param {boolean} searches whether it takes the long jobs, which can be stopped */
  constructor(searches) {
    this.searches = searches;
  }

  start() {
    this.started ??= newWorker(this.searches).then(
      (worker) => ((this.ready = true), worker),
      (error) => {
        this.started = null;
        throw error;
      },
    );
    return this.started;
  }

  /** @param {{name: string}} job @param {AbortSignal} signal */
  run(job, signal) {
    const search = Number(!QUICK.includes(job.name));
    this.searchesAsked += search;
    const reply = this.last.then(async () => {
      const worker = await this.start();
      signal.throwIfAborted();
      return exchange(worker, job, this.searches ? signal : undefined).catch((error) => {
        if (!signal.aborted) trustsCache = false;
        [this.started, this.ready] = [null, false];
        this.start().catch(() => {});
        throw error;
      });
    });
    this.last = reply.catch(() => {}).then(() => (this.searchesAsked -= search));
    return reply;
  }
}

const lanes = { quick: new Lane(false), slow: new Lane(true) };

/**
 * Starting both Workers at once would slow each. So until the quick one is ready, the slow one takes the quick
 * jobs too, unless it has a search to do.
 * @param {string} name
 */
const laneFor = (name) =>
  QUICK.includes(name) && (lanes.quick.ready || lanes.slow.searchesAsked) ? lanes.quick : lanes.slow;

/** A start that fails while it trusts the cache is tried once more without. @param {boolean} searches @returns {Promise<Worker>} */
async function newWorker(searches) {
  if (!globalThis.WebAssembly) throw new Unavailable(NO_WEBASSEMBLY);
  const files = await solverFiles(!trustsCache);
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => beside(ENGINE?.[name].address ?? ""));
  /** @type {Start} */
  const start = { files, scripts, cacheName: SITE_CACHE, trustsCache, searches, isIos };
  if (searches) sayLoading("Starting the solver…");
  try {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    await exchange(worker, start);
    return worker;
  } catch (error) {
    if (!start.trustsCache)
      throw new Unavailable(NOT_STARTED[error instanceof WorkerEnded ? error.failure : "other"]);
    trustsCache = false;
    return await newWorker(searches);
  } finally {
    if (searches) sayLoading("");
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
  const { reply, ...refusal } = await laneFor(name).run(job, signal);
  if (refusal.error) throw new BackendError(refusal.error, refusal);
  return reply;
}

export { suppliesDay } from "./days.js";

/** Loads the engine behind the first screen. A failure is reported when something is asked of it. */
export async function warmUp() {
  const [first] = await Promise.allSettled([lanes.slow.start()]);
  if (first.status === "fulfilled") setTimeout(() => lanes.quick.start().catch(() => {}), HEAD_START_MS);
}
