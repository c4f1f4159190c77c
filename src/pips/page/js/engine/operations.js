/** How the page calls an operation, and how one fails. api.d.ts says what each takes and gives. */

/** @import {Failure, Operations} from "./api.js" */

/** @typedef {keyof Operations} Name */

/**
 * @typedef {<N extends Name>(name: N, body: Operations[N]["body"], options?: Operations[N]["options"])
 *   => Promise<Operations[N]["reply"]>} Ask
 */

/**
 * Aborting `signal` stops the work.
 * @typedef {(name: Name, body: unknown, options: object, signal: AbortSignal) => Promise<any>} Backend
 */

/** @typedef {"absent" | "offline" | "fault"} DayFailure whether the host lacks a day, or it could not be had just now */

/** Every failure of a back end. Its message is meant for the user. */
export class BackendError extends Error {
  /**
   * @param {string} message
   * @param {Partial<Failure> & {unsupplied?: string, cause?: DayFailure}} [reply] `unsupplied` is a date that the static site could not get
   */
  constructor(message, reply = {}) {
    super(message);
    this.reply = reply;
  }
}

/** The solver could not be reached, fetched or started. Nothing is wrong with the request, so it can be tried again. */
export class Unavailable extends BackendError {}
