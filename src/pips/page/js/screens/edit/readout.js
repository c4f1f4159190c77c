/** The line that says what the board lacks, or how many solutions it has. */

import { openDialog } from "../../app/navigation.js";
import { h } from "../../dom/vdom.js";
import { isComplete } from "../../game/board.js";
import { capitalized, counted, tally } from "../../game/words.js";
import { button } from "../../ui/controls.js";
import { playWithHint } from "../play/coach.js";
import { diagnose } from "../solve/diagnosis.js";
import { afterTyping } from "./actions.js";
import { editor, selectionOf } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Board} from "../../game/types.js" */
/** @import {EditorState} from "./state.js" */

/**
 * Cells against dominoes; then what to do next or, once they match, the solutions and the grade.
 * @param {State} state @param {boolean} hatched
 */
export function readout(state, hatched) {
  const [{ board }, { survey }] = [state, editor.of(state)];
  const { counts, missing } = tally(board);
  const count = survey?.status === "counted" ? survey.count : null;
  return h(
    "div.readout",
    { key: "readout", class: { ready: isComplete(board), bad: count === 0 } },
    h(
      "p",
      { role: "status" },
      h("b", {}, counts),
      " ",
      h("span", {}, prompt(state) || missing || findings(survey, hatched)),
    ),
    isComplete(board) && nextStep(board, count),
  );
}

/**
 * A board from a picture is a player's, who may want less than the whole answer.
 * @param {Board} board @param {number | null} count
 */
function nextStep({ pictures }, count) {
  if (count === 0) return button("Find the slip", diagnose, { look: "plain.snug", python: true });
  if (count === 1 || pictures?.length)
    return button("Hint", () => afterTyping(playWithHint), {
      icon: "bulb",
      look: "plain.snug",
      python: true,
    });
  return count && button("Finish…", () => openDialog("finish"), { look: "plain.snug.offer" });
}

/** @param {State} state */
function prompt(state) {
  const { cells, region } = selectionOf(state);
  if (editor.of(state).section !== "regions") return "";
  if (editor.of(state).tool === "eraser") return "Tap or drag over cells to erase them.";
  if (cells.length && !region) return "Now tap the rule, or None.";
  return cells.length && !state.board.dominoes.length ? "Paint the next region, or go on to Dominoes." : "";
}

/** @param {EditorState["survey"]} survey @param {boolean} hatched */
function findings(survey, hatched) {
  if (!survey) return "Ready to solve.";
  if (survey.status === "timeout") return "Too hard to count while you edit.";
  if (!survey.count) return "No solution.";
  const count = `${survey.capped ? "Over " : ""}${counted(survey.count, "solution")}`;
  const differing = hatched && [
    ", differing at ",
    h("i.differs-key", { role: "img", "aria-label": "the hatched cells" }),
  ];
  return [survey.grade && `${capitalized(survey.grade)} · `, count, differing];
}
