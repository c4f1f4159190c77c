/** Making regions: paint the cells, then give them a rule. */

import { set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { keyboard } from "../../app/workspace.js";
import { focusCell } from "../../board/grid.js";
import { erased, extended, hasTarget, regionAt, withCells, withRoomFor, withRule } from "../../game/board.js";
import { cellName, hasCell, neighbours } from "../../game/cells.js";
import { isRuled } from "../../game/colors.js";
import { badgeOf, counted, regionLabel } from "../../game/words.js";
import { editor, selectionOf } from "./state.js";
import { isRuleKey, ruleOf, withKey } from "./typing.js";

/** @import {Cell, Region, Rule} from "../../game/types.js" */

/** After this long, a digit starts a new number. */
const PAUSE_MS = 1000;
const MOST_PIPS = 6;

/** The rule being typed. It ends when other cells are selected or the board is changed some other way. */
let typing = { text: "", at: 0, cells: "", board: state.board, gesture: {} };

/** @param {Cell} cell */
function ruledAt(cell) {
  const region = regionAt(state.board, cell);
  return region && isRuled(region) ? region : undefined;
}

/** @param {readonly Cell[]} cells */
function select(cells) {
  const region = cells.length ? ruledAt(cells[0]) : undefined;
  const spoken = region ? `${regionLabel(region)}.` : `${counted(cells.length, "cell")} waiting for a rule.`;
  editor.set({ brush: { id: region?.id, cells }, tool: "brush", section: "regions", finished: null });
  set({ spoken });
}

/** @param {Region} region */
export const selectRegion = (region) => select(region.cells);

export const toggleEraser = () =>
  editor.set({ tool: editor.now.tool === "eraser" ? "brush" : "eraser", brush: { cells: [] } });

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
  const joins =
    !region &&
    !waiting.region &&
    gained.some((cell) => [cell, ...neighbours(cell)].some((near) => hasCell(waiting.cells, near)));
  const earlier = joins ? waiting.cells.filter((cell) => !hasCell(gained, cell)) : [];
  const { board, cells } = withRoomFor(state.board, [...earlier, ...gained]);
  const owner = board.regions.find(({ id }) => id === region?.id);
  commit(owner ? extended(board, owner, cells) : withCells(board, cells));
  select(cells);
  // The board may have moved over to make room, and typed rules go to the focused cell.
  const cursor = cells[cells.length - 1];
  keyboard.set({ cursor });
  if (document.activeElement?.closest("#board")) queueMicrotask(() => focusCell(cursor));
}

/**
 * Gives the selected cells a rule, or changes part of the rule that they have.
 * @param {Partial<Region>} change @param {unknown} [gesture]
 */
function setRule(change, gesture) {
  const { cells, region } = selectionOf(state);
  if (!cells.length) return set({ notice: { text: "Paint some cells first, or tap a region." } });
  const { rule = "sum", target = MOST_PIPS } = { ...region, ...change };
  commit(withRule(state.board, cells, { rule, target }), gesture);
  select(cells);
}

/** @param {Rule} rule */
export function chooseRule(rule) {
  setRule({ rule });
  if (rule !== "empty") return;
  editor.set({ brush: { cells: [] } });
  set({ spoken: "No rule." });
}

/**
 * Sets the rule's number. A < or a > stays, and any other rule becomes a sum.
 * @param {number} target @param {unknown} [gesture]
 */
export function setTarget(target, gesture = `target of ${selectionOf(state).cells}`) {
  const { region } = selectionOf(state);
  setRule({ rule: region && hasTarget(region.rule) ? region.rule : "sum", target }, gesture);
}

/**
 * @param {(text: string, paused: boolean) => string} next
 * @param {(text: string, gesture: unknown) => void} apply
 */
function type(next, apply) {
  const selected = () => String(selectionOf(state).cells);
  const continues = typing.board === state.board && typing.cells === selected();
  const text = next(continues ? typing.text : "", performance.now() - typing.at > PAUSE_MS);
  const gesture = continues ? typing.gesture : {};
  apply(text, gesture);
  typing = { text, at: performance.now(), cells: selected(), board: state.board, gesture };
}

/** A key of the number pad. 1 and then 8 make 18, where the cells can hold that much. @param {number} number */
export function pressNumber(number) {
  const most = MOST_PIPS * selectionOf(state).cells.length;
  type(
    (text, paused) => (!paused && Number(text + number) <= most ? text + number : String(number)),
    (text, gesture) => setTarget(Number(text), gesture),
  );
}

/** @param {string} text @param {unknown} gesture */
const spell = (text, gesture) =>
  setRule(ruleOf(text, selectionOf(state).region?.target ?? MOST_PIPS), gesture);

/** Keys act on what is under the cursor, and paint it if it is bare. @param {Cell | null} cell */
function reach(cell) {
  editor.set({ tool: "brush" });
  if (!cell || hasCell(selectionOf(state).cells, cell)) return;
  editor.set({ brush: { cells: [] } });
  paint([cell]);
}

/** Takes a key as part of a rule, and says whether it was one. @param {string} key @param {Cell | null} cell */
export function typeRuleKey(key, cell) {
  if (!isRuleKey(key)) return false;
  reach(cell);
  if (key === ".") chooseRule("empty");
  else type((text, paused) => withKey(text, key, paused), spell);
  return true;
}

/**
 * Takes the last digit off a number, or the rule off a region. It leaves the cells.
 * @param {Cell | null} cell
 */
export function backspace(cell) {
  const region = cell ? ruledAt(cell) : selectionOf(state).region;
  if (!region) return;
  selectRegion(region);
  const text = badgeOf(region).slice(0, -1);
  type(
    () => text,
    (_, gesture) => spell(/\d/.test(text) ? text : "", gesture),
  );
  // What is left of the number is there to be continued, however long that takes.
  typing.at = Infinity;
}
