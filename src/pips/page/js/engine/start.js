/** Starts the engine without waiting for the rest of the page's modules. */

import { warmUp } from "./in-browser.js";

export const loaded = warmUp();
