/** The back end of `pips serve`: each operation is a route. */

import { BackendError, Unavailable } from "./operations.js";

/** @import {Backend} from "./operations.js" */

const DOWN =
  "The solver cannot be reached. Your board is safe; check that the server is running, then try again.";
const BUSY_RETRIES = 2;

/** @type {Backend} */
export async function call(name, body, options, signal) {
  if (Array.isArray(body)) {
    const sizes = body.map(({ size }) => size).join();
    return call(name, new Blob(body), { ...options, sizes }, signal);
  }
  const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value !== undefined));
  const route = name === "day" ? `daily/${encodeURIComponent(String(body))}` : name;
  const raw = body instanceof Blob || typeof body === "string";
  const post = {
    method: "POST",
    headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
    body: raw ? body : JSON.stringify(body),
  };
  const text = await send(`api/${route}${String(query) && "?"}${query}`, {
    signal,
    ...(name === "day" || body === null ? {} : post),
  });
  return name === "convert" || name === "sheet" ? text : jsonOf(text);
}

/** The server fetches any day, and says why when it cannot. @type {(date: string) => Promise<boolean>} */
export const suppliesDay = async () => true;

/** @param {string} address @param {RequestInit} request @returns {Promise<string>} */
async function send(address, request, retries = BUSY_RETRIES) {
  let response, text;
  try {
    response = await fetch(address, request);
    text = await response.text();
  } catch {
    throw new Unavailable(DOWN);
  }
  if (response.ok) return text;
  const wait = Number(response.headers.get("Retry-After"));
  if (response.status === 503 && retries && wait > 0 && wait <= 5) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * wait));
    return send(address, request, retries - 1);
  }
  const reply = jsonOf(text);
  throw new BackendError(typeof reply?.error === "string" ? reply.error : DOWN, reply);
}

/** @param {string} text */
function jsonOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    // Something else answered in the server's place, such as a proxy's error page.
    throw new Unavailable(DOWN);
  }
}
