/** The first screen: today's levels, the saved boards, and the other ways to get a puzzle. */

import { homeView } from "./view.js";

/** @import {Screen} from "../../app/screens.js" */

/** @type {Screen} */
export const homeScreen = { view: homeView };
