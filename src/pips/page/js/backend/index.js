/** The page's one way to the solver: a server's routes or, on the static site, Python in a Worker. */

import { ENGINE } from "./downloads.js";
import * as http from "./http.js";
import * as worker from "./worker.js";

/** `suppliesDay(date)` says whether asking for that `day` is worth offering. */
export const { call, suppliesDay } = ENGINE ? worker : http;

export { watchLoading } from "./downloads.js";
export { BackendError, Unavailable } from "./operations.js";

/** Where a player can get a day's file by hand. @param {string} date */
export const nytAddress = (date) => `https://www.nytimes.com/svc/pips/v1/${date}.json`;
