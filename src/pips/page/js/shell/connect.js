/** Joins the parts of the page: the tables of screens and dialogs, and all that follows a change of state. */

import { recordPlace } from "../app/navigation.js";
import { expireNotice } from "../app/notices.js";
import { saveBoard } from "../app/saving.js";
import { register } from "../app/screens.js";
import { subscribe } from "../app/store.js";
import { keepScreenPossible, takeGameColors } from "../app/undo.js";
import { emptyBin, watchTrouble } from "../saved/backup.js";
import { watchPictures } from "../scan/pictures.js";
import { SCREENS } from "../screens/index.js";
import { watchHabit } from "../screens/play/habit.js";
import { watchHelp } from "../screens/play/help.js";
import { restoreRepairs } from "../screens/solve/repair-undone.js";
import { watchSharing } from "../share/share.js";
import { DIALOGS } from "./dialogs.js";

/** @import {State} from "../app/state.js" */

/** @param {(now: State, before: State) => void} draw puts a state on the screen */
export function connect(draw) {
  register(SCREENS, DIALOGS);
  // Listeners hear of a change in this order, so a board is saved before it is drawn.
  [keepScreenPossible, saveBoard, recordPlace, takeGameColors, draw].forEach(subscribe);
  [expireNotice, watchSharing, watchPictures, emptyBin, watchHabit, watchTrouble, watchHelp].forEach(
    subscribe,
  );
  subscribe(restoreRepairs);
  for (const { watch } of Object.values(SCREENS)) if (watch) subscribe(watch);
}
