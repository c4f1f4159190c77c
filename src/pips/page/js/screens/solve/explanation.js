/** Asking for the whole argument, and turning its pages. */

import { inTime, request } from "../../app/requests.js";
import { state } from "../../app/store.js";
import { pagedSteps } from "../../coach/explanation.js";
import { puzzleOf } from "../../game/puzzle.js";
import { showDiagnosis } from "./diagnosis.js";
import { solving } from "./state.js";

export function explain() {
  request("Working it out…", async (ask) => {
    const reply = await ask("explain", puzzleOf(state.board));
    if (reply.status === "unsolvable") return showDiagnosis(ask, false);
    if (!reply.steps.length) inTime(reply);
    solving.set({ explanation: { ...pagedSteps(reply.steps), closing: reply.message_parts } });
  });
}

/** @param {number} at */
export function turnPage(at) {
  if (solving.now.explanation?.pages[at]) solving.set({ explanation: { ...solving.now.explanation, at } });
}

export const closeExplanation = () => solving.set({ explanation: null });
