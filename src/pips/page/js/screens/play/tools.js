/**
 * The controls of the tools for thinking: the tally, guesses and pencil marks. They take the place of the prompt
 * and of the row of actions, so the board keeps its size.
 */

import { isWon } from "../../app/state.js";
import { defineSlice, state as current } from "../../app/store.js";
import { outline } from "../../board/outline.js";
import { h } from "../../dom/vdom.js";
import { markOn } from "../../game/pencil.js";
import { marksOf } from "../../storage/shapes.js";
import { button, iconButton } from "../../ui/controls.js";
import { beginGuess, dropGuess, guessedFrom, keepGuess, provisionalCells } from "./guess.js";
import { markPair, markValue, pencil, togglePencil } from "./pencil.js";
import { playing } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Board} from "../../game/types.js" */

const VALUES = [0, 1, 2, 3, 4, 5, 6];

const tools = defineSlice("tools", { initial: { open: false }, kept: ["open"] });

function toggleTools() {
  const { hint, check } = playing.now;
  // Advice hides the tools, so a press then always shows them.
  tools.set({ open: !tools.now.open || Boolean(hint || check) });
  playing.set({ hint: null, check: null, asked: null, hand: null });
  pencil.set({ out: false });
}

/** @param {State} state */
export const toolsButton = (state) =>
  !isWon(state) &&
  iconButton("brush", "Tally, guess and pencil marks", toggleTools, {
    look: "bare.tools-switch",
    pressed: tools.of(state).open,
    key: "tools",
  });

/** Says whether the key meant something. @param {string} key */
export function toolKey(key) {
  if (isWon(current)) return false;
  if (key === "t") toggleTools();
  else if (key === "p" || (key === "Escape" && pencil.now.out)) togglePencil();
  else if (key === "g") (guessedFrom(current.board) ? keepGuess : beginGuess)();
  else if (key === "b" && guessedFrom(current.board)) dropGuess();
  else return false;
  return true;
}

/** How many halves of each value are left in the tray. @param {Board} board */
function tally({ dominoes, laid }) {
  const halves = dominoes.filter((_, index) => !laid[index]).flat();
  const entries = VALUES.map((value) => {
    const count = halves.filter((half) => half === value).length;
    const props = { role: "img", "aria-label": `Value ${value}: ${count} left`, class: { none: !count } };
    return h("span", props, h("b", {}, String(value)), h("small", {}, `×${count}`));
  });
  return h("span.halves", { role: "group", "aria-label": "Halves left" }, entries);
}

/** @param {string} text @param {() => void} act @param {string} label */
const link = (text, act, label) => button(text, act, { look: "bare", label, key: text });

export const guessButton = () => link("Guess", guess, "Try a guess");

/** The tally makes way for the words that say what a guess is. */
function guess() {
  tools.set({ open: false });
  beginGuess();
}

/** What stands in for the prompt, if anything does. @param {State} state */
export function toolLine(state) {
  const { hint, check, hand, asked } = playing.of(state);
  const [{ open }, isGuessing] = [tools.of(state), guessedFrom(state.board)];
  if (isWon(state) || hint || check || hand || asked) return null;
  if (pencil.of(state).out) return h("div.prompt.tool-line", {}, pencilPrompt(state));
  if (!open && !isGuessing) return null;
  return h(
    "div.prompt.tool-line",
    {},
    open
      ? tally(state.board)
      : h(
          "span",
          {},
          provisionalCells(state.board).length ? "The blue ones are a guess." : "Lay dominoes to try them.",
        ),
    open && link("Mark", togglePencil, "Make pencil marks"),
    isGuessing
      ? [link("Keep", keepGuess, "Keep the guess"), link("Go back", dropGuess, "Go back to before the guess")]
      : guessButton(),
  );
}

/** @param {State} state */
function pencilPrompt(state) {
  const { cell, previous } = pencil.of(state);
  if (!cell) return "Tap a bare cell to mark it.";
  if (!previous) return "Tap its values, or a cell beside it.";
  const mark = markOn(marksOf(state.board), [previous, cell]);
  const joined = mark && "joined" in mark ? mark.joined : null;
  return [
    "These two are",
    button("one domino", () => markPair(true), { look: "plain.chip", pressed: joined === true }),
    button("not one", () => markPair(false), { look: "plain.chip", pressed: joined === false }),
  ];
}

/** @param {State} state */
export function pencilButtons(state) {
  const { cell } = pencil.of(state);
  const mark = cell && markOn(marksOf(state.board), [cell]);
  const noted = mark && "values" in mark ? mark.values : [];
  const values = VALUES.map((value) =>
    button(String(value), () => markValue(value), { off: !cell, pressed: noted.includes(value) }),
  );
  return [
    h("div.pencil-values", { key: "values", role: "group", "aria-label": "Values that it may show" }, values),
    iconButton("check", "Put the pencil down", togglePencil, { look: "primary", key: "done" }),
  ];
}

/** Outlines the cells that the pencil has chosen. @param {State} state */
export function pencilOverlay(state) {
  const { out, cell, previous } = pencil.of(state);
  return (
    out && [
      previous && h("path.asked.previous", { d: outline([previous], 4, 14) }),
      cell && h("path.asked", { d: outline([cell], 4, 14) }),
    ]
  );
}
