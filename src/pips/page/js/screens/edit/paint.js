/** Making regions: paint the cells, then give them a rule. */

import { set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { keyboard } from "../../app/workspace.js";
import { focusCell } from "../../board/grid.js";
import { erased, extended, hasTarget, regionAt, withCells, withRoomFor, withRule } from "../../game/board.js";
import { cellName, connectedParts, frameAround, hasCell } from "../../game/cells.js";
import { isRuled } from "../../game/colors.js";
import { badgeOf, counted, regionLabel } from "../../game/words.js";
import { NO_SELECTION, editor, selectionOf, shownGrid } from "./state.js";
import { isRuleKey, ruleOf, withKey } from "./typing.js";

/** @import {State} from "../../app/state.js" */
/** @import {Cell, Region, Rule} from "../../game/types.js" */

const MOST_PIPS = 6;

/** The keys that spell one rule are undone together. */
let spelling = {};

/** @param {Cell} cell */
function ruledAt(cell) {
  const region = regionAt(state.board, cell);
  return region && isRuled(region) ? region : undefined;
}

/** @param {readonly Cell[]} cells */
function select(cells) {
  const region = cells.length ? ruledAt(cells[0]) : undefined;
  const spoken = region ? `${regionLabel(region)}.` : `${counted(cells.length, "cell")} waiting for a rule.`;
  editor.set({
    brush: { id: region?.id, cells },
    awaited: null,
    typed: "",
    tool: "brush",
    section: "regions",
    finished: null,
  });
  set({ spoken });
}

/** @param {Region} region */
export const selectRegion = (region) => select(region.cells);

export const toggleEraser = () =>
  editor.set({ ...NO_SELECTION, tool: editor.now.tool === "eraser" ? "brush" : "eraser" });

/** @param {readonly Cell[]} cells */
export function erase(cells) {
  commit(erased(state.board, cells));
  set({ spoken: `${cells.map(cellName).join(", ")} erased.` });
}

/**
 * Acts on a tap or a drag. A stroke that starts in a region selects that region and adds the other cells to it.
 * Any other stroke paints cells that then wait for a rule, together with any waiting cells that it touches, and
 * leaves the cells of regions alone.
 * @param {readonly Cell[]} stroke
 */
export function paint(stroke) {
  if (editor.now.tool === "eraser") return erase(stroke);
  const region = ruledAt(stroke[0]);
  const gained = region ? stroke : stroke.filter((cell) => !ruledAt(cell));
  const waiting = selectionOf(state);
  // Cells tapped in reading order may touch only once a later one joins them, so the earlier ones are kept.
  const earlier = region || waiting.region ? [] : [...(editor.now.brush.apart ?? []), ...waiting.cells];
  const unruled = [
    ...earlier.filter((cell) => regionAt(state.board, cell) && !ruledAt(cell) && !hasCell(gained, cell)),
    ...gained,
  ];
  const { board, cells: all } = withRoomFor(state.board, unruled);
  const fresh = all.slice(-gained.length);
  const joined = connectedParts(all)
    .filter((part) => part.some((cell) => hasCell(fresh, cell)))
    .flat();
  const cells = all.filter((cell) => hasCell(joined, cell));
  const awaited = cells.length > fresh.length ? editor.now.awaited : null;
  const owner = board.regions.find(({ id }) => id === region?.id);
  commit(owner ? extended(board, owner, cells) : withCells(board, cells));
  select(cells);
  editor.set({ awaited, brush: { ...editor.now.brush, apart: all.filter((cell) => !hasCell(cells, cell)) } });
  // The board may have moved over to make room, and typed rules go to the focused cell.
  const cursor = cells[cells.length - 1];
  keyboard.set({ cursor });
  if (document.activeElement?.closest("#board")) queueMicrotask(() => focusCell(cursor));
}

/**
 * Paints by finger or mouse. The next tap is already on its way, so the grid neither grows nor shrinks until
 * the region has its rule.
 * @param {readonly Cell[]} stroke
 */
export function paintInPlace(stroke) {
  const [grid, isErasing] = [shownGrid(state), editor.now.tool === "eraser"];
  const growsRegion = !isErasing && stroke.length > 1 && ruledAt(stroke[0]);
  const before = frameAround(stroke);
  paint(stroke);
  if (growsRegion) return;
  // Paint in the spare row or column has moved every cell along, so the grid's numbers follow.
  const [down, right] = [before.top, before.left].map((first) => (isErasing ? 0 : Math.max(0, -first)));
  editor.set({ heldGrid: { ...grid, top: grid.top + down, left: grid.left + right } });
}

/**
 * Gives the selected cells a rule. One that needs a number keeps the region's own, or waits for one.
 * @param {{rule: Rule, target?: number}} change @param {unknown} [gesture]
 */
function setRule(change, gesture) {
  const { cells, region } = selectionOf(state);
  if (!cells.length) return set({ notice: { text: "Paint some cells first, or tap a region." } });
  const { rule, target = region && hasTarget(region.rule) ? region.target : undefined } = change;
  const lacksNumber = hasTarget(rule) && target === undefined;
  if (!lacksNumber) commit(withRule(state.board, cells, { rule, target: target ?? 0 }), gesture);
  select(cells);
  if (lacksNumber) editor.set({ awaited: rule });
}

/** @param {Rule} rule */
export function chooseRule(rule) {
  setRule({ rule });
  if (rule !== "empty") return;
  editor.set(NO_SELECTION);
  set({ spoken: "No rule." });
}

/**
 * Sets the rule's number. A < or a > stays, and any other rule becomes a sum.
 * @param {number} target @param {unknown} [gesture]
 */
export function setTarget(target, gesture = `target of ${selectionOf(state).cells}`) {
  const { region } = selectionOf(state);
  const rule = editor.now.awaited ?? (region && hasTarget(region.rule) ? region.rule : "sum");
  setRule({ rule, target }, gesture);
}

/** The largest sum that the selected cells can hold. @param {State} known */
export const mostOf = (known) => MOST_PIPS * selectionOf(known).cells.length;

/** A key of the number pad. 1 and then 8 make 18, where the cells can hold that much. @param {number} number */
export function pressNumber(number) {
  const digits = editor.now.typed.replace(/\D/g, "");
  const continues = Number(digits) > 0 && number < 10 && Number(digits + number) <= mostOf(state);
  const typed = continues ? digits + number : String(number);
  if (!continues) spelling = {};
  setTarget(Number(typed), spelling);
  editor.set({ typed });
}

/** @param {string} typed */
function spell(typed) {
  if (!editor.now.typed) spelling = {};
  const { rule, target } = ruleOf(typed);
  // A sign chosen on the pad takes its number from the keyboard too.
  setRule({ rule: rule === "sum" ? (editor.now.awaited ?? rule) : rule, target }, spelling);
  const { region } = selectionOf(state);
  editor.set({ typed: region && target !== undefined ? badgeOf(region) : typed });
}

/** Keys act on what is under the cursor, and paint it if it is bare. @param {Cell | null} cell */
function reach(cell) {
  editor.set({ tool: "brush" });
  if (!cell || hasCell(selectionOf(state).cells, cell)) return;
  editor.set(NO_SELECTION);
  paint([cell]);
}

/** Takes a key as part of a rule, and says whether it was one. @param {string} key @param {Cell | null} cell */
export function typeRuleKey(key, cell) {
  if (!isRuleKey(key)) return false;
  reach(cell);
  if (key === ".") chooseRule("empty");
  else spell(withKey(editor.now.typed, key));
  return true;
}

/**
 * Takes the last digit off a number, or the rule off a region. It leaves the cells.
 * @param {Cell | null} cell
 */
export function backspace(cell) {
  if (editor.now.awaited) return editor.set({ awaited: null, typed: "" });
  const region = cell ? ruledAt(cell) : selectionOf(state).region;
  if (!region) return;
  selectRegion(region);
  const text = badgeOf(region).slice(0, -1);
  spell(/\d/.test(text) ? text : "");
}
