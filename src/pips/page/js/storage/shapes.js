/**
 * Whether what was saved, or imported, has the shape that the page relies on. A test that throws counts as
 * failed.
 */

import { MAX_SIDE } from "../game/board.js";
import { badgeOf } from "../game/words.js";

/** @import {Board} from "../game/types.js" */

/** @typedef {(value: any) => boolean} Test */

/** Each round has an attempt, so a damaged number must not ask for billions. */
const MOST_ROUNDS = 100_000;

/** @type {(test: Test) => Test} */
export const listOf = (test) => (value) => Array.isArray(value) && value.every((each) => test(each));
/** @type {(test: Test) => Test} */
const pairOf = (test) => (value) => listOf(test)(value) && value.length === 2;
/** @type {(test: Test) => Test} */
const maybe = (test) => (value) => value === undefined || value === null || test(value);
/** @type {(most: number) => Test} */
const upTo = (most) => (value) => Number.isInteger(value) && value >= 0 && value <= most;

/** @type {Test} */
const isText = (value) => typeof value === "string";
export const isCount = upTo(Infinity);
const isIntegerPair = pairOf(Number.isInteger);
const isCell = pairOf(upTo(MAX_SIDE - 1));

/** @type {Test} */
const isRegion = (region) =>
  listOf(isCell)(region.cells) &&
  region.cells.length > 0 &&
  [region.id, region.color].every(isCount) &&
  Number.isInteger(region.target) &&
  isText(badgeOf(region));

/** What each kind of reference in a sentence holds. @type {Record<string, Test>} */
const REFERENCES = {
  region: isCount,
  cell: isIntegerPair,
  pair: pairOf(isIntegerPair),
  domino: isIntegerPair,
  placement: ({ cells, pips }) => pairOf(isIntegerPair)(cells) && isIntegerPair(pips),
};

/** @type {Test} */
function isPart(part) {
  if (isText(part)) return true;
  const kinds = Object.keys(REFERENCES).filter((kind) => kind in part);
  return kinds.length === 1 && REFERENCES[kinds[0]](part[kinds[0]]);
}

/** @type {Test} */
const isView = ({ picture, size, box }) =>
  isText(picture) && isIntegerPair(size) && listOf(Number.isInteger)(box);

/** @type {Test} */
const isRule = ({ type, target = 0 }) =>
  isCount(target) && isText(badgeOf({ id: 0, cells: [], color: 0, rule: type, target }));

/** @type {Test} */
const isDoubt = ({ template, parts, cells, region, domino, view, other_rules, other_pips }) =>
  maybe(isView)(view) &&
  maybe(listOf(isRule))(other_rules) &&
  maybe(listOf(pairOf(upTo(6))))(other_pips) &&
  isText(template) &&
  maybe(listOf(isPart))(parts) &&
  listOf(isIntegerPair)(cells) &&
  [region, domino].every(maybe(isCount));

/** @type {Test} */
export const isBoard = (board) =>
  [board.id, board.name].every(isText) &&
  [board.rows, board.columns].every(upTo(MAX_SIDE)) &&
  listOf(isRegion)(board.regions) &&
  listOf(pairOf(upTo(6)))(board.dominoes) &&
  listOf((spot) => spot === null || pairOf(isCell)(spot))(board.laid) &&
  board.laid.length === board.dominoes.length &&
  maybe(isText)(board.by) &&
  maybe(upTo(MOST_ROUNDS))(board.round) &&
  maybe(listOf(isDoubt))(board.doubts) &&
  maybe(listOf(isText))(board.pictures);

/** @type {Test} */
const isHelp = (help) => help.constructor === Object && Object.values(help).every(isCount);

/** @type {Test} */
const isAttempt = ({ seconds, help, brought, won }) =>
  isCount(seconds) && isHelp(help) && maybe(listOf(isText))(brought) && maybe(isText)(won);

/** @type {Test} */
const isResult = ({ position, date, at, seconds, help, restarts }) =>
  isText(position) &&
  maybe((text) => isText(text) && /^\d{4}-\d\d-\d\d$/.test(text))(date) &&
  [at, seconds, restarts].every(maybe(isCount)) &&
  isHelp(help);

/** @type {Test} */
export const isRecord = ({ revision, changed, board, attempts, results, ticked }) =>
  [revision, changed].every(isCount) &&
  isBoard(board) &&
  listOf(isAttempt)(attempts) &&
  listOf(isResult)(results) &&
  maybe(isCount)(ticked);

/** @type {Test} */
export const isVersion2Record = ({ revision, changed, board, win }) =>
  [revision, changed].every(isCount) &&
  isBoard(board) &&
  maybe(({ position, seconds }) => isText(position) && isCount(seconds))(win);

/** @type {Test} */
export const isClock = ({ rounds, ticked }) => listOf(isCount)(rounds) && isCount(ticked);

/** @type {Test} */
export const isSettings = ({ theme }) => ["auto", "light", "dark"].includes(theme);

/** @type {Test} */
export const isDay = listOf(
  ({ name, regions, dominoes }) => isText(name) && [regions, dominoes].every(Array.isArray),
);

/** @type {Test} */
const isPlacement = (placement) => pairOf(isCell)(placement?.cells) && pairOf(upTo(6))(placement.pips);

export const isPosition = listOf(isPlacement);

const isPencilMarks = listOf((mark) =>
  listOf(upTo(6))(mark?.values)
    ? listOf(isCell)(mark.cells) && mark.cells.length === 1
    : pairOf(isCell)(mark?.cells) && typeof mark.joined === "boolean" && !("values" in mark),
);

/** Damaged marks count as none, so that their game still opens. @param {Board} board */
export const marksOf = ({ marks }) => (marks && isPencilMarks(marks) ? marks : []);

/** @type {Test} */
export const isMoveLog = ({ placed, moves, clock }) =>
  isPosition(placed) && listOf((move) => isPlacement(move?.place ?? move?.lift))(moves) && isCount(clock);
