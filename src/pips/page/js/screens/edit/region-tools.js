/** The editor's tools for regions: a pad that gives the selected cells their rule, and the eraser. */

import { h } from "../../dom/vdom.js";
import { hasTarget } from "../../game/board.js";
import { button, iconButton, numberField, toolbar } from "../../ui/controls.js";
import { chooseRule, pressNumber, setTarget, toggleEraser } from "./paint.js";
import { editor, selectionOf } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Rule} from "../../game/types.js" */

const MAX_TARGET = 9999;

/** Published puzzles seldom ask for more than two sixes. */
const NUMBERS = Array.from({ length: 13 }, (_, number) => number);

/** @type {[Rule, string, string?][]} */
const RULES = [
  ["equals", "=", "All equal"],
  ["unequal", "≠", "All different"],
  ["less", "<", "Less than"],
  ["greater", ">", "More than"],
  ["sum", "Sum"],
  ["empty", "None"],
];

/** @param {State} state */
export function regionTools(state) {
  const { cells, region } = selectionOf(state);
  const { awaited } = editor.of(state);
  const target = region && hasTarget(region.rule) ? region.target : null;
  const look = cells.length ? "plain" : "plain.idle";
  return [
    toolbar("div.keypad.signs", "Rule", [
      ...RULES.map(([rule, text, label]) =>
        button(text, () => chooseRule(rule), { look, label, pressed: rule === (awaited ?? region?.rule) }),
      ),
      iconButton("eraser", "Eraser", toggleEraser, {
        look: "plain",
        pressed: editor.of(state).tool === "eraser",
      }),
    ]),
    toolbar(
      "div.keypad",
      "Number",
      NUMBERS.map((number) =>
        button(String(number), () => pressNumber(number), {
          look,
          label: `Target ${number}`,
          pressed: number === target,
        }),
      ),
      h(
        "div.target",
        { class: { beyond: target !== null && !NUMBERS.includes(target) } },
        numberField("Target", target, [0, MAX_TARGET], setTarget),
      ),
    ),
  ];
}
