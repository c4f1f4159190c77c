/** Work that waits for the solver. A late reply never lands on a newer board. */

import { BackendError, Unavailable, call, watchLoading } from "../backend/index.js";
import { capitalized } from "../model/words.js";
import { set, state } from "../store.js";

/** @import {Ask} from "../backend/operations.js" */

/** @typedef {(ask: Ask) => Promise<void>} Work */

const OUT_OF_TIME =
  "The solver ran out of time, so this puzzle may or may not have a solution. The board is unchanged.";

/** The work under way in each lane. @type {Map<string, AbortController>} */
const lanes = new Map();

let stopWatching = () => {};

/** @param {string} lane */
function stop(lane) {
  lanes.get(lane)?.abort();
  lanes.delete(lane);
}

/**
 * Runs `work` in place of what its lane was doing. Once it is stopped, its calls throw rather than return.
 * @param {string} lane @param {Work} work @param {(error: BackendError) => void} [onError]
 */
export async function inLane(lane, work, onError = complain) {
  stop(lane);
  const controller = new AbortController();
  const { signal } = controller;
  lanes.set(lane, controller);
  try {
    await work((name, body, options = {}) =>
      call(name, body, options, signal).finally(() => signal.throwIfAborted()),
    );
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof BackendError)) throw error;
    onError(error);
  } finally {
    if (lanes.get(lane) === controller) lanes.delete(lane);
  }
}

/** Work that the user asked for and waits on. @param {string} busy what to say meanwhile @param {Work} work */
export async function request(busy, work) {
  set({ notice: null });
  stopWatching();
  const unwatch = watchLoading((loading) => set({ busy: loading || busy }));
  stopWatching = unwatch;
  const retry = { label: "Try again", act: () => request(busy, work) };
  await inLane("user", work, (error) => complain(error, error instanceof Unavailable ? retry : undefined));
  unwatch();
  if (!lanes.has("user")) set({ busy: "" });
}

export function cancelRequest() {
  stopWatching();
  stop("user");
  if (state.busy) set({ busy: "" });
}

/** For when the board changes. */
export function cancelAll() {
  cancelRequest();
  [...lanes.keys()].forEach(stop);
}

/** @param {{message: string}} error @param {{label: string, act: () => void}} [action] */
export function complain({ message }, action) {
  // A message may begin with a file's name, whose case must stay.
  const text = /^[a-z]+ /.test(message) ? capitalized(message) : message;
  set({ notice: { text, error: true, action } });
}

/** Passes a reply on, unless time ran out. @template {{status: string}} T @param {T} reply */
export function inTime(reply) {
  if (reply.status === "timeout") throw new BackendError(OUT_OF_TIME);
  return reply;
}
