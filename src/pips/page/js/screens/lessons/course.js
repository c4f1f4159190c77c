/** The lessons in teaching order, and which to take next. Their names and titles are those of lessons.py. */

/** @import {Operations} from "../../engine/api.js" */
/** @import {Progress} from "../../storage/progress.js" */

/** @typedef {NonNullable<Operations["practice"]["options"]["lesson"]>} LessonName */

/**
 * @typedef {object} Lesson
 * @property {LessonName} name
 * @property {string} title
 * @property {string[]} text
 * @property {number} [seed] of its worked board, where the drill of seed 1 is not a plain example
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    name: "only-fit",
    title: "The only fit",
    text: [
      "Start at a cell with a strict rule, such as a region of one cell with a number on it. Go through the tray, and ask which dominoes have a half that suits it.",
      "The other half must suit a neighbouring cell too. If only one domino fits, in only one way, lay it.",
    ],
  },
  {
    name: "shape",
    title: "Corners and corridors",
    text: [
      "Before you look at any number, look at the shape. A cell with only one free neighbour must share a domino with it, and that may leave the next cell with only one neighbour too.",
      "No domino may cut off an odd number of cells, since they could not be paired. Once you know which two cells pair up, find the domino that suits both.",
    ],
  },
  {
    name: "sums",
    title: "Make the sum",
    text: [
      "A very high or very low total can be made in few ways. Two cells that add up to 11 are a 5 and a 6, and three that add up to 1 are 0, 0 and 1.",
      "Take off what is already laid in the region. Then list the ways to make the rest from the halves in the tray.",
    ],
  },
  {
    name: "equal-regions",
    title: "Enough to match",
    text: [
      "A region marked = needs the same number on every cell. If it has three cells, that number must be on at least three halves.",
      "Count each number in the tray, where a double counts twice. Often only one has enough.",
    ],
  },
  {
    name: "doubles",
    title: "Spot the double",
    text: [
      "A domino that lies wholly inside a region marked = has the same number on both halves, so it is a double.",
      "The tray has few doubles. If a domino must lie inside, the region takes a double’s number. If no double suits, every domino there must cross the region’s border.",
    ],
  },
  {
    name: "other-half",
    title: "Follow the other half",
    text: [
      "A half comes with the rest of its domino. If a cell needs a 4, and the 4s are on 4-0 and 4-1, then a neighbour gets a 0 or a 1.",
      "Ask which neighbours could take that. One that can’t is not this cell’s partner, and one that must has few numbers left.",
    ],
  },
  {
    name: "counting",
    title: "Count the halves",
    seed: 3,
    text: [
      "Pick a number, count its halves in the tray, and count the cells that need it. If the tray has two 6s and a sum of 12 takes both, no other cell has a 6.",
      "It works the other way too. Every half goes somewhere, so if only two cells could take those 6s, both do.",
    ],
  },
  {
    name: "homes",
    title: "A home for every domino",
    seed: 3,
    text: [
      "Every domino is used once. So turn the question round: pick an awkward domino, such as 6-6 or 0-0, and ask where it could go. If it has one place, lay it there.",
      "And if some cell can’t do without a domino, that domino is not free to go anywhere else.",
    ],
  },
  {
    name: "total",
    title: "Add up the tray",
    seed: 3,
    text: [
      "Every pip ends up on the board. Add up the tray, and take away what the sums still need. The other cells hold the rest.",
      "If the tray holds 30 pips, the sums need 26, and one cell has no rule, that cell is a 4.",
    ],
  },
  {
    name: "what-if",
    title: "Try each way",
    text: [
      "When nothing else works, find a cell, a domino or a region with only two or three ways to go, and follow each a little way in your head. For a region, try whole sets of dominoes that could cover it together.",
      "Drop a way that breaks a rule or leaves a cell that nothing fits. Whatever the other ways agree on is certain.",
    ],
  },
];

// As in generator/drills.py.
export const LEVELS = 4;
export const DRILLS_A_LEVEL = 3;

/** @param {string} name */
export const lessonNamed = (name) => LESSONS.find((lesson) => lesson.name === name);

/** The level for a player who has solved so many of a lesson's drills. @param {number} solved */
export const levelAfter = (solved) => Math.min(1 + Math.floor(solved / DRILLS_A_LEVEL), LEVELS);

/**
 * The lesson behind most of the latest hints, or else the first of those at the lowest level.
 * @param {Progress} progress @returns {{lesson: Lesson, hints: number}}
 */
export function suggestion({ solved, needed }) {
  const ranked = LESSONS.map((lesson) => ({
    lesson,
    hints: needed.filter((name) => name === lesson.name).length,
    level: levelAfter(solved[lesson.name] ?? 0),
  }));
  return ranked.sort((a, b) => b.hints - a.hints || a.level - b.level)[0];
}
