/** A puzzle in the fragment of a link. docs/formats.md describes version 1, which must never change. */

import { hasTarget } from "./board.js";
import { readingOrder } from "./cells.js";
import { RULES, isValid, printable } from "./valid.js";

/** @import {Cell, Domino, Placement, Puzzle} from "./types.js" */

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LONGEST_NAME = 100;
const AS_WRITTEN =
  /^(?:https?:\/\/(?:(?!%23)[^\s#])*)?#v1\.((?:\d{0,9}[a-zA-Z]){1,8192})(?:&name=([\w%/.~-]*[\w%/~-]))?$/;

/** @param {readonly number[]} numbers */
const checksum = (numbers) => numbers.reduce((total, number) => (31 * total + number) % 509, 1);

/** @param {string} character */
const escaped = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** The part of a link from `#` on, with the puzzle's name if it has one. @param {Puzzle} puzzle */
export function linkFragment({ dominoes, regions, placed = [], name }) {
  const width = 1 + Math.max(...regions.flatMap(({ indices }) => indices.map(([, column]) => column)));
  const cellNumber = (/** @type {Cell} */ [row, column]) => row * width + column;
  const dominoNumber = (/** @type {Domino} */ [first, second]) => 7 * first + second;
  const targetNumber = (/** @type {number} */ target) => (target >= 0 ? 2 * target : -2 * target - 1);
  const numbers = [
    width,
    dominoes.length,
    ...dominoes.map(dominoNumber),
    ...regions.flatMap(({ indices, type, target }) => [
      6 * (indices.length - 1) + RULES.indexOf(type),
      ...(hasTarget(type) ? [targetNumber(target ?? 0)] : []),
      ...indices.toSorted(readingOrder).map(cellNumber),
    ]),
    placed.length,
    ...placed.flatMap(({ cells, pips }) => [dominoNumber(pips), ...cells.map(cellNumber)]),
  ];
  const code = [...numbers, checksum(numbers)].map((n) => `${Math.floor(n / 52) || ""}${LETTERS[n % 52]}`);
  // Chat apps take a last dot or dash for punctuation and leave it out of the link, so it is escaped.
  const text = encodeURIComponent(printable(name ?? "", LONGEST_NAME))
    .replaceAll("%2F", "/")
    .replace(/[!'()*]|[-._~]$/g, escaped);
  return `#v1.${code.join("")}${text && `&name=${text}`}`;
}

/**
 * The puzzle in a link that is just as it was written. Any other text gives null.
 * @param {string} text @param {string} name serves if the link has none @returns {Puzzle | null}
 */
export function readLink(text, name) {
  const [, code, ownName] = text.trim().match(AS_WRITTEN) ?? [];
  if (!code) return null;
  const numbers = [...code.matchAll(/(\d*)(\D)/g)].map(([, high, low]) => 52 * +high + LETTERS.indexOf(low));
  if (numbers.pop() !== checksum(numbers)) return null;
  try {
    const puzzle = puzzleIn(numbers);
    if (numbers.length || !isValid(puzzle)) return null;
    return { ...puzzle, name: ownName ? printable(decodeURIComponent(ownName), LONGEST_NAME) : name };
  } catch (error) {
    if (error instanceof RangeError || error instanceof URIError) return null;
    throw error;
  }
}

/** Takes the numbers that it reads off the list. @param {number[]} unread @returns {Puzzle} */
function puzzleIn(unread) {
  function next() {
    const number = unread.shift();
    if (number === undefined) throw new RangeError("The link is cut short.");
    return number;
  }
  /** The next number's quotient and remainder. @param {number} divisor @returns {[number, number]} */
  function divided(divisor) {
    const number = next();
    return [Math.floor(number / divisor), number % divisor];
  }
  /** @type {<T>(length: number, read: () => T) => T[]} */
  const listOf = (length, read) => Array.from({ length: Math.min(length, unread.length + 1) }, read);

  const width = next();
  const dominoes = listOf(next(), () => divided(7));
  const regions = [];
  for (let cells = 0; cells < 2 * dominoes.length;) {
    const [more, rule] = divided(6);
    const type = RULES[rule];
    const [half, negative] = hasTarget(type) ? divided(2) : [0, 0];
    const indices = listOf(1 + more, () => divided(width)).sort(readingOrder);
    regions.push({ indices, type, ...(hasTarget(type) && { target: negative ? -half - 1 : half }) });
    cells += indices.length;
  }
  /** @type {Placement[]} */
  const placed = listOf(next(), () => ({ pips: divided(7), cells: [divided(width), divided(width)] }));
  return { dominoes, regions, ...(placed.length > 0 && { placed }) };
}
