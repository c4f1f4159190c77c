/** The editor's tools for regions: which one is being painted, its rule and its colour. */

import * as edit from "../actions/edit.js";
import { h } from "../dom/vdom.js";
import { hasTarget } from "../model/board.js";
import { PALETTE, colorName, hueOf, isRuled } from "../model/colors.js";
import { brushOf } from "../model/state.js";
import { badgeOf, capitalized, regionLabel, whereabouts } from "../model/words.js";
import { button, fieldOf, iconButton, segments, stepper } from "./controls.js";

/** @import {State} from "../model/state.js" */
/** @import {Region, Rule} from "../model/types.js" */

const MAX_TARGET = 9999;

/** @type {[Rule, string, string?][]} */
const RULES = [
  ["sum", "Sum"],
  ["equals", "=", "All equal"],
  ["unequal", "≠", "All different"],
  ["less", "<", "Less than"],
  ["greater", ">", "More than"],
  ["empty", "None"],
];

/** @type {Partial<Record<Rule, string>>} */
const MEANINGS = {
  equals: "All halves match.",
  unequal: "No two halves match.",
  empty: "Any half may go here.",
};

/** @param {State} state */
export function regionTools(state) {
  const brush = brushOf(state);
  const listed = state.board.regions.filter((region) => isRuled(region) || region.id === brush.id);
  const chips = brush.cells.length ? listed : [...listed, brush];
  return [
    h(
      "div.row.brushes",
      {},
      button("New", edit.startRegion, { icon: "plus", look: "plain.snug", label: "New region" }),
      h(
        "div.chips",
        { role: "group", "aria-label": "Region to paint" },
        chips.map((region) => chip(state, region)),
      ),
      iconButton("eraser", "Eraser", edit.toggleEraser, { look: "plain.eraser", pressed: state.erasing }),
    ),
    segments("Rule", RULES, state.erasing ? null : brush.rule, (rule) => edit.changeRegion({ rule })),
    h(
      "div.row",
      {},
      hasTarget(brush.rule)
        ? stepper("Target", brush.target, [0, MAX_TARGET], edit.setTarget)
        : h("p.meaning", {}, MEANINGS[brush.rule]),
      isRuled(brush) && colorMenu(brush),
    ),
  ];
}

/** @param {State} state @param {Region} region */
function chip({ board, brush, erasing }, region) {
  const pressed = region.id === brush.id && !erasing;
  return h(
    "button.chip",
    {
      key: region.id,
      type: "button",
      class: { free: !isRuled(region) },
      vars: { hue: hueOf(region.color) },
      "aria-pressed": pressed,
      "aria-label":
        regionLabel(region) + (region.cells.length ? whereabouts(board, region) : ", not yet painted"),
      "data-keep-in-view": pressed,
      onclick: () => edit.selectRegion(region),
    },
    h("span", {}, badgeOf(region) || "·"),
  );
}

/** @param {Region} brush */
function colorMenu(brush) {
  const colors = [...new Set([...PALETTE.keys(), brush.color])];
  const name = (/** @type {number} */ color) =>
    color < PALETTE.length ? capitalized(colorName(color)) : "Other";
  const chosen = (/** @type {Event} */ event) => edit.changeRegion({ color: Number(fieldOf(event).value) });
  return h(
    "label.color",
    { vars: { hue: hueOf(brush.color) } },
    h(
      "select",
      { "aria-label": "Colour", value: brush.color, onchange: chosen },
      colors.map((color) => h("option", { value: color }, name(color))),
    ),
  );
}
