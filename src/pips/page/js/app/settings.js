/** The player's settings, which all tabs share. */

import { readSettings, writeSettings } from "../storage/saves.js";
import { set } from "./store.js";

/** @import {Settings} from "./state.js" */

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  writeSettings(change);
  set({ settings: readSettings() });
}
