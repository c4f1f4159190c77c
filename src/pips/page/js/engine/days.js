/** A day's file on the static site, and the reason when there is none. */

import { readCached, unlessStuck, writeCached } from "./cache.js";
import { beside } from "./downloads.js";
import { BackendError } from "./operations.js";

const DAY_MS = 8_000;
const DAYS_CACHE = beside("days");

/** @param {string} text */
function isDayFile(text) {
  try {
    const day = JSON.parse(text);
    return [day.easy, day.medium, day.hard].some((level) => level?.dominoes);
  } catch {
    return false;
  }
}

/** @param {string} address @param {string} date @returns {Promise<string | BackendError>} */
async function fromHost(address, date) {
  /** @type {(cause: import("./operations.js").DayFailure, message: string) => BackendError} */
  const failure = (cause, message) => new BackendError(message, { unsupplied: date, cause });
  const puzzles = `the puzzles for ${date}`;
  let response, text;
  try {
    response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(DAY_MS) });
    text = await response.text();
  } catch {
    return navigator.onLine
      ? failure("fault", `The connection dropped or timed out before ${puzzles} arrived.`)
      : failure("offline", `You are offline, and this device does not have ${puzzles}.`);
  }
  const { ok, status } = response;
  // Some hosts, such as S3, say "forbidden" of any file that they lack.
  if ([403, 404, 410].includes(status)) return failure("absent", `This site does not have ${puzzles}.`);
  if (!ok) return failure("fault", `This site answered with an error (${status}) when asked for ${puzzles}.`);
  if (isDayFile(text)) return text;
  return text.trimStart().startsWith("<")
    ? failure("fault", `A web page came in place of ${puzzles}. Your network may want you to sign in.`)
    : failure("fault", `This site’s file of ${puzzles} is damaged.`);
}

/** The host's copy, since a day can be revised, or else the last one seen. @param {string} date */
export async function dayText(date) {
  const address = beside(`days/${encodeURIComponent(date)}.json`);
  const reply = await fromHost(address, date);
  if (typeof reply === "string") {
    writeCached(DAYS_CACHE, address, reply);
    return reply;
  }
  const kept = await unlessStuck(readCached(DAYS_CACHE, address));
  const text = await kept?.text().catch(() => undefined);
  if (!text) throw reply;
  return text;
}

/** Undefined if the host could not say. @param {string} date @returns {Promise<boolean | undefined>} */
export const suppliesDay = (date) =>
  dayText(date).then(
    () => true,
    (error) => (error.reply?.cause === "absent" ? false : undefined),
  );
