/** The screens. To add one, give it a folder here and a row below: its name is then its address. */

import { archiveScreen } from "./archive/index.js";
import { doubtsScreen } from "./doubts/index.js";
import { editScreen } from "./edit/index.js";
import { homeScreen } from "./home/index.js";
import { lessonsScreen } from "./lessons/index.js";
import { playScreen } from "./play/index.js";
import { reviewScreen } from "./review/index.js";
import { solveScreen } from "./solve/index.js";

/** @import {Screen} from "../app/screens.js" */

/** Tabs are shown in this order. @type {Record<string, Screen>} */
export const SCREENS = {
  home: homeScreen,
  doubts: doubtsScreen,
  edit: editScreen,
  solve: solveScreen,
  play: playScreen,
  review: reviewScreen,
  archive: archiveScreen,
  lessons: lessonsScreen,
};
