/** Work that waits for the solver. A late reply never lands on a newer board. */

import { BackendError, Unavailable, call, watchLoading } from "../engine/index.js";
import { showError } from "./notices.js";
import { set, state } from "./store.js";

/** @import {Ask} from "../engine/operations.js" */

/** @typedef {(ask: Ask, signal: AbortSignal) => Promise<void>} Work `signal` says that it has been stopped */

const OUT_OF_TIME =
  "The solver ran out of time, so this puzzle may or may not have a solution. The board is unchanged.";

const STILL_WORKS = "You can still open links, paint, play, and get the answer to most puzzles.";

/** The work under way, by its kind. @type {Map<string, AbortController>} */
const running = new Map();

let stopWatching = () => {};

/** Stops the work of one kind. @param {string} kind */
export function stop(kind) {
  running.get(kind)?.abort();
  running.delete(kind);
}

/**
 * Runs `work`, and stops any earlier work of the same kind. Once work is stopped, its calls throw rather than
 * return, so it never goes on to change the state.
 * @param {string} kind @param {Work} work @param {(error: BackendError) => void} [onError]
 */
export async function runLatest(kind, work, onError = showError) {
  stop(kind);
  const controller = new AbortController();
  const { signal } = controller;
  running.set(kind, controller);
  try {
    await work(
      (name, body, options = {}) => call(name, body, options, signal).finally(() => signal.throwIfAborted()),
      signal,
    );
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof BackendError)) throw error;
    onError(error);
  } finally {
    if (running.get(kind) === controller) running.delete(kind);
  }
}

/** Work that the user asked for and waits on. @param {string} busy what to say meanwhile @param {Work} work */
export async function request(busy, work) {
  set({ notice: null, busy });
  stopWatching();
  let unwatch = () => {};
  stopWatching = () => unwatch();
  const retry = { label: "Try again", act: () => request(busy, work) };
  await runLatest(
    "user",
    (ask, signal) =>
      work((name, body, options) => {
        // Python's loading is news only to work that waits for it, and a day comes without it.
        unwatch();
        if (name !== "day") unwatch = watchLoading((loading) => set({ busy: loading || busy }));
        return ask(name, body, options);
      }, signal),
    (error) =>
      error instanceof Unavailable
        ? showError({ message: `${error.message} ${STILL_WORKS}` }, retry)
        : showError(error),
  );
  unwatch();
  if (!running.has("user")) set({ busy: "" });
}

export function cancelRequest() {
  stopWatching();
  stop("user");
  if (state.busy) set({ busy: "" });
}

/** For when the board changes. */
export function cancelAll() {
  cancelRequest();
  [...running.keys()].forEach(stop);
}

/**
 * Passes a reply on, unless time ran out.
 * @template {{status: string}} T @param {T} reply
 */
export function inTime(reply) {
  if (reply.status === "timeout") throw new BackendError(OUT_OF_TIME);
  return /** @type {Exclude<T, {status: "timeout"}>} */ (reply);
}
