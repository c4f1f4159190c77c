/** Holds the current state, and tells its listeners of changes. */

import { readSaves } from "../storage/saves.js";
import { readTab } from "../storage/tab.js";
import { sliceSpecs } from "./slices.js";
import { initialState } from "./state.js";

/** @import {SliceSpec} from "./slices.js" */
/** @import {State} from "./state.js" */

/** Read it anywhere; only `set` replaces it. @type {State} */
export let state = { ...initialState(readSaves()), ...readTab() };

/** @type {((now: State, before: State) => void)[]} */
const listeners = [];
let told = state;

/** Listeners hear once of all the changes that one event makes. @param {Partial<State>} change */
export function set(change) {
  state = { ...state, ...change };
  queueMicrotask(() => {
    const [now, before] = [state, told];
    told = now;
    if (now !== before) listeners.forEach((listener) => listener(now, before));
  });
}

/** @param {(now: State, before: State) => void} listener */
export function subscribe(listener) {
  listeners.push(listener);
}

/**
 * Declares a part of the state, and gives the means to read and change it.
 * @template {object} T @param {string} name @param {SliceSpec<T>} spec
 */
export function defineSlice(name, spec) {
  sliceSpecs.set(name, spec);
  /** @type {(whole: State) => T} */
  const of = (whole) => ({ ...spec.initial, ...whole.slices[name] });
  return {
    of,
    get now() {
      return of(state);
    },
    /** @param {Partial<T>} change */
    set: (change) => set({ slices: { ...state.slices, [name]: { ...state.slices[name], ...change } } }),
  };
}
