/** Why a puzzle has no solution, and the single edits that give it one. */

import { say } from "../../app/captions.js";
import { go } from "../../app/navigation.js";
import { undo } from "../../app/undo.js";
import { h } from "../../dom/vdom.js";
import { counted } from "../../game/words.js";
import { card } from "../../ui/card.js";
import { button, mainButton } from "../../ui/controls.js";
import { unfocusable } from "../../ui/sentence.js";
import { acceptRepair, repair } from "./actions.js";
import { changeDiagnosis } from "./diagnosis.js";

/** @import {State} from "../../app/state.js" */
/** @import {Diagnosis, Repair} from "../../engine/api.js" */
/** @import {SolveState} from "./state.js" */

const MORE_REPAIRS = 10;

/** @param {Diagnosis} diagnosis */
function adviceOn({ repairs, cause, complete }) {
  if (repairs.length) return "One tap fixes it. The likeliest slips come first:";
  if (cause === "shape") return "Look for a cell that is missing, extra or out of place.";
  return complete ? "No single change fixes it, so look for more than one slip." : "No easy fix was found.";
}

/** @param {State} state @param {NonNullable<SolveState["diagnosis"]>} diagnosis */
export function diagnosisParts(state, diagnosis) {
  const { reason_parts, repairs, listed } = diagnosis;
  const unlisted = repairs.length - listed;
  const message = card(
    { title: "No solution", tone: "bad" },
    h("p", {}, say(state, reason_parts)),
    h("p.summary", {}, adviceOn(diagnosis)),
    h(
      "ul.repairs",
      {},
      repairs.slice(0, listed).map((each, index) => h("li", {}, repairButton(state, each, index))),
    ),
    unlisted > 0 &&
      button(`Show more (${unlisted})`, () => changeDiagnosis({ listed: listed + MORE_REPAIRS }), {
        look: "bare",
      }),
  );
  return {
    message,
    buttons: mainButton("Edit the board", () => go("edit"), { icon: "brush", look: "plain.main" }),
  };
}

/**
 * Names the change, which the board lights, until the player has seen it.
 * @param {State} state @param {NonNullable<SolveState["lastRepair"]>} made
 */
export const repairedCard = (state, { before, parts }) =>
  card(
    { title: "Repaired", aside: button("Undo", undo, { look: "bare" }), close: acceptRepair },
    h("p", {}, say(state, parts, before), " Check this against your puzzle."),
  );

/**
 * Pointing at a repair lights what it would change.
 * @param {State} state @param {Repair} offered @param {number} index
 */
function repairButton(state, offered, index) {
  const [enter, leave] = [index, null].map((preview) => () => changeDiagnosis({ preview }));
  return h(
    "button.plain.repair",
    {
      type: "button",
      onclick: () => repair(offered),
      onpointerenter: enter,
      onpointerleave: leave,
      onfocus: enter,
      onblur: leave,
    },
    unfocusable(h("span", {}, say(state, offered.parts))),
    offered.solutions !== null && h("small", {}, counted(offered.solutions, "solution")),
  );
}
