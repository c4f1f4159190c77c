/** The editor's tools for the tray: its dominoes, a keypad, and a field to type them in. */

import { looseTile } from "../../board/tile.js";
import { h } from "../../dom/vdom.js";
import { openDoubts } from "../../game/doubts.js";
import { dominoName } from "../../game/words.js";
import { button, fieldOf, iconButton, onSubmit, toolbar } from "../../ui/controls.js";
import { addTypedDominoes, pressHalf, removeDomino, selectDomino } from "./actions.js";
import { editor } from "./state.js";

/** @import {State} from "../../app/state.js" */

const HALVES = [0, 1, 2, 3, 4, 5, 6];

/** @param {State} state */
export function dominoTools(state) {
  const [{ board }, { selectedDomino, firstHalf, trayText }] = [state, editor.of(state)];
  const nothingToRemove = !board.dominoes.length && firstHalf === null;
  return [
    editableTray(state),
    toolbar(
      "div.keypad",
      selectedDomino === null ? "Add a domino, half by half" : "Change the domino, half by half",
      HALVES.map((pips) => button(String(pips), () => pressHalf(pips))),
    ),
    h(
      "form.row",
      onSubmit(addTypedDominoes),
      h("input", {
        id: "typed-tray",
        type: "text",
        "aria-label": "Type dominoes",
        placeholder: "or type 35 44 06",
        inputmode: "numeric",
        autocomplete: "off",
        value: trayText,
        oninput: (/** @type {Event} */ event) => editor.set({ trayText: fieldOf(event).value }),
      }),
      button("Add", addTypedDominoes, { look: "plain.snug" }),
      iconButton(
        "trash",
        selectedDomino === null ? "Remove the last domino" : "Remove this domino",
        removeDomino,
        {
          look: "plain",
          off: nothingToRemove,
        },
      ),
    ),
  ];
}

/** @param {State} state */
function editableTray(state) {
  const [{ board, settings }, { selectedDomino, firstHalf }] = [state, editor.of(state)];
  const doubted = openDoubts(state).map(({ domino }) => domino !== null && board.dominoes[domino]);
  const halfTyped = looseTile([firstHalf, null], false);
  const slots = board.dominoes.map((domino, index) =>
    h(
      "button.slot",
      {
        type: "button",
        class: { doubted: doubted.includes(domino) },
        "aria-label": dominoName(domino) + (doubted.includes(domino) ? ", unsure reading" : ""),
        "aria-pressed": index === selectedDomino,
        "data-keep-in-view": index === selectedDomino,
        onclick: () => selectDomino(index),
      },
      index === selectedDomino && firstHalf !== null ? halfTyped : looseTile(domino, settings.dots),
    ),
  );
  const next = h(
    "div.slot.next",
    { key: slots.length, class: { begun: firstHalf !== null }, "data-keep-in-view": true },
    halfTyped,
  );
  return toolbar("div.chips", "Tray", slots, [
    selectedDomino === null && next,
    !slots.length && h("p.meaning", {}, "Tap two numbers for each domino."),
  ]);
}
