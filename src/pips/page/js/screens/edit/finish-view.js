/** Finishing a draft: the offer, and then what was changed. */

import { say } from "../../app/captions.js";
import { undo } from "../../app/undo.js";
import { h } from "../../dom/vdom.js";
import { gradeButtons } from "../../sources/views.js";
import { card } from "../../ui/card.js";
import { button } from "../../ui/controls.js";
import { finishDraft } from "./finish.js";
import { editor } from "./state.js";

/** @import {State} from "../../app/state.js" */

/** @param {State} state */
export function finishDialog({ board }) {
  if (!board.regions.length)
    return h("p", {}, "Paint a shape first, with as many of its rules and dominoes as you like.");
  return [
    h(
      "p",
      {},
      "Your cells and dominoes stay. Missing dominoes are added, and rules are added or changed until there is exactly one solution. Undo brings your draft back.",
    ),
    button("Finish with the fewest changes", () => finishDraft(), { look: "primary" }),
    h("h3", {}, "Or aim for a grade"),
    gradeButtons("Finish", finishDraft),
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
