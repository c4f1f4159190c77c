/**
 * The page's one way to the solver, which is written in Python. The rest of the page imports only this module.
 *
 * Under `pips serve` each operation is a request to the server (http.js). The static site has no server, so
 * there the same Python runs in the browser (in-browser.js). The site's build marks its page with the list of
 * files that this needs, and that is how the two are told apart.
 */

import { ENGINE } from "./downloads.js";
import * as http from "./http.js";
import * as inBrowser from "./in-browser.js";

/** `suppliesDay(date)` says whether asking for that `day` is worth offering, if the host can tell. */
export const { call, suppliesDay } = ENGINE ? inBrowser : http;

export { watchLoading } from "./downloads.js";
export { BackendError, Unavailable } from "./operations.js";

/** Where a player can get a day's file by hand. @param {string} date */
export const nytAddress = (date) => `https://www.nytimes.com/svc/pips/v1/${date}.json`;
