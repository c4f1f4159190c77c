/** Passing messages to the player. shell/notices.js draws them. */

import { capitalized } from "../game/words.js";
import { set, state } from "./store.js";

/** @import {Notice, State} from "./state.js" */

const NOTICE_MS = 8000;

/** @param {{message: string}} error @param {Notice["action"]} [action] */
export function showError({ message }, action) {
  // A message may begin with a file's name, whose case must stay.
  const text = /^[a-z]+ /.test(message) ? capitalized(message) : message;
  set({ notice: { text, error: true, action } });
}

/**
 * A plain notice goes away by itself. An error or an offer stays until it is dismissed or replaced.
 * @param {State} now @param {State} before
 */
export function expireNotice({ notice }, before) {
  if (!notice || notice.error || notice.action || notice === before.notice) return;
  setTimeout(() => state.notice === notice && set({ notice: null }), NOTICE_MS);
}
