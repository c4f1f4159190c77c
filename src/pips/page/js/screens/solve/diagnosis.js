/** Finding out why a puzzle has no solution. */

import { go } from "../../app/navigation.js";
import { inTime, request } from "../../app/requests.js";
import { state } from "../../app/store.js";
import { puzzleOf } from "../../game/puzzle.js";
import { solving } from "./state.js";

/** @import {Ask} from "../../engine/operations.js" */

const REPAIRS_AT_FIRST = 3;

/** @param {Ask} ask @param {boolean} reveal whether the user had asked for the whole answer */
export async function showDiagnosis(ask, reveal) {
  const diagnosis = inTime(await ask("diagnose", puzzleOf(state.board)));
  go("solve");
  solving.set({
    diagnosis: { ...diagnosis, listed: REPAIRS_AT_FIRST, preview: null, reveal },
    explanation: null,
  });
}

export const diagnose = () => request("Looking for the slip…", (ask) => showDiagnosis(ask, false));

/** @param {{listed?: number, preview?: number | null}} change */
export function changeDiagnosis(change) {
  if (solving.now.diagnosis) solving.set({ diagnosis: { ...solving.now.diagnosis, ...change } });
}
