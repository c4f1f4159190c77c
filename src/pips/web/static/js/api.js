/** Calls to the server. Every failure becomes an ApiError whose message is meant for the user. */

const DOWN =
  "The solver cannot be reached. Your board is safe; check that the server is running, then try again.";
const BUSY_RETRIES = 2;

export class ApiError extends Error {
  /** @param {string} message @param {any} [reply] the body that came with the refusal */
  constructor(message, reply = {}) {
    super(message);
    this.reply = reply;
  }
}

/**
 * Posts `body`, as JSON unless it is a file or text, or gets the route when there is none.
 * @param {string} route @param {object | string | undefined} body @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
export async function fetchFile(route, body, signal, retries = BUSY_RETRIES) {
  const raw = body === undefined || body instanceof Blob || typeof body === "string";
  let response, file;
  try {
    response = await fetch(`api/${route}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
      body: raw ? body : JSON.stringify(body),
      signal,
    });
    file = await response.blob();
  } catch {
    throw new ApiError(DOWN);
  }
  if (response.ok) return file;
  const wait = Number(response.headers.get("Retry-After"));
  if (response.status === 503 && retries && wait > 0 && wait <= 5) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * wait));
    return fetchFile(route, body, signal, retries - 1);
  }
  const reply = await jsonOf(file);
  throw new ApiError(typeof reply?.error === "string" ? reply.error : DOWN, reply);
}

/** @param {string} route @param {object | string | undefined} body @param {AbortSignal} signal */
export const fetchJson = async (route, body, signal) => jsonOf(await fetchFile(route, body, signal));

/** @param {Blob} file @returns {Promise<any>} */
async function jsonOf(file) {
  try {
    return JSON.parse(await file.text());
  } catch {
    // Something else answered in the server's place, such as a proxy's error page.
    throw new ApiError(DOWN);
  }
}
