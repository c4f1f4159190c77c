/** The line that says what the board lacks, or how many solutions it has. */

import { openDialog } from "../../app/navigation.js";
import { h } from "../../dom/vdom.js";
import { cellsOf, isComplete } from "../../game/board.js";
import { clampTo, neighbours, sameCell } from "../../game/cells.js";
import { isRuled } from "../../game/colors.js";
import { capitalized, counted, tally } from "../../game/words.js";
import { button } from "../../ui/controls.js";
import { playWithHint } from "../play/coach.js";
import { diagnose } from "../solve/diagnosis.js";
import { afterTyping } from "./actions.js";
import { FEWEST_DOMINOES } from "./finish.js";
import { mostOf } from "./paint.js";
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
    isAtEdge(state) &&
      button("More room", () => editor.set({ heldGrid: null }), { look: "plain.snug", key: "room" }),
    isComplete(board) ? nextStep(board, count) : isDraft(state) && finishButton(),
  );
}

const finishButton = () => button("Finish…", () => openDialog("finish"), { look: "plain.snug.offer" });

/** Whether the cells that wait for a rule have reached the edge of a grid that is being held still. @param {State} state */
function isAtEdge(state) {
  const [{ heldGrid }, { cells, region }] = [editor.of(state), selectionOf(state)];
  if (!heldGrid || region || isComplete(state.board)) return false;
  return cells.flatMap(neighbours).some((cell) => !sameCell(clampTo(heldGrid, cell), cell));
}

/** Whether Finish may be wanted: for a bare shape, or one with rules whose painting is over. @param {State} state */
function isDraft(state) {
  const { board } = state;
  // Half of a picture's puzzle needs its real other half, not an invented one.
  if (board.doubts?.length) return false;
  const isPainted = !board.regions.some(isRuled) || editor.of(state).section !== "regions";
  return isPainted && cellsOf(board).length >= 2 * Math.max(FEWEST_DOMINOES, board.dominoes.length);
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
  return count && finishButton();
}

/** @param {State} state */
function prompt(state) {
  const { cells, region } = selectionOf(state);
  const { section, tool, awaited, typed } = editor.of(state);
  if (section !== "regions") return "";
  if (tool === "eraser") return "Tap or drag over cells to erase them.";
  if (awaited) return "Now tap its number.";
  if (cells.length && !region) return "Now tap the rule, or None.";
  const takesDigit = /^[1-9]$/.test(typed) && 10 * Number(typed) <= mostOf(state);
  if (takesDigit && !isComplete(state.board)) return "Add a second digit, or paint the next region.";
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
