/** Finishing a draft: the offer, and then what was changed. */

import { say } from "../../app/captions.js";
import { undo } from "../../app/undo.js";
import { h } from "../../dom/vdom.js";
import { cellsOf } from "../../game/board.js";
import { capitalized, counted } from "../../game/words.js";
import { card } from "../../ui/card.js";
import { button } from "../../ui/controls.js";
import { finishDraft, gradesFor } from "./finish.js";
import { editor } from "./state.js";

/** @import {State} from "../../app/state.js" */

/** @param {State} state */
export function finishDialog({ board }) {
  if (!board.regions.length)
    return h("p", {}, "Paint a shape first, with as many of its rules and dominoes as you like.");
  const cells = cellsOf(board).length;
  if (cells % 2)
    return h("p", {}, `Dominoes cannot cover ${counted(cells, "cell")}. Paint or erase one first.`);
  const grades = gradesFor(cells / 2).map((grade) =>
    button(capitalized(grade), () => finishDraft(grade), { label: `Finish: ${grade}`, python: true }),
  );
  return [
    h(
      "p",
      {},
      "Your cells and dominoes stay. Missing dominoes are added, and rules are added or changed until there is exactly one solution. Undo brings your draft back.",
    ),
    button("Finish with the fewest changes", () => finishDraft(), { look: "primary" }),
    grades.length > 0 && [
      h("h3", {}, `Or aim for a grade that suits ${cells} cells`),
      h("div.row.grades", {}, grades),
    ],
  ];
}

/** @param {State} state */
export function changesCard(state) {
  const { finished } = editor.of(state);
  return (
    finished &&
    h(
      "div.message.changes",
      { key: "changes", role: "status" },
      card(
        {
          title: "What changed",
          tone: "good",
          aside: button("Undo", undo, { look: "bare", label: "Undo these changes" }),
          close: () => editor.set({ finished: null }),
        },
        finished.sentences.map((sentence) => h("p", {}, say(state, sentence))),
      ),
    )
  );
}
