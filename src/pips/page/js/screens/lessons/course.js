/** The lessons in teaching order, and which to take next. Their names and titles are those of lessons.py. */

/** @import {Operations} from "../../engine/api.js" */
/** @import {Progress} from "../../storage/progress.js" */

/** @typedef {NonNullable<Operations["practice"]["options"]["lesson"]>} LessonName */

/**
 * @typedef {object} Lesson
 * @property {LessonName} name
 * @property {string} title
 * @property {string[]} text
 * @property {string} worked a plain example, as a link: `pips convert` shows it, and `pips hint` its argument
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    name: "only-fit",
    title: "The only fit",
    worked: "#v1.ddHmBacafbfegqhkamla4c",
    text: [
      "A domino has two halves, and covers two cells that touch. We say that those cells pair. The dominoes that you have yet to lay are in the tray, under the board.",
      "Start at a cell with a strict rule, such as a region of one cell with a number on it. Which dominoes in the tray have a half that suits it? The other half must suit a neighbouring cell too. If only one domino fits, in only one way, lay it.",
      "A domino that lies wholly inside a region must meet its rule with both halves: they add up to its number, or match if it is marked =.",
    ],
  },
  {
    name: "shape",
    title: "Corners and corridors",
    worked: "#v1.ddyCWmyabeagcfffha9a",
    text: [
      "Before you look at any number, look at the shape. A cell with only one free neighbour must share a domino with it, and that may leave the next cell with only one neighbour too.",
      "No domino may cut off an odd number of cells, since they could not be paired. Once you know which two cells pair up, find the domino that suits both.",
    ],
  },
  {
    name: "sums",
    title: "Make the sum",
    worked: "#v1.edVROguabfcfdakeamha2x",
    text: [
      "A very high or very low total can be made in few ways. Two cells that add up to 11 are a 5 and a 6, and three that add up to 1 are 0, 0 and 1.",
      "Take off what is already laid in the region. Then list the ways to make the rest from the halves in the tray.",
      "A region’s other cells set limits too. If two cells add up to 9, each is at least 3, since the other can give only 6.",
    ],
  },
  {
    name: "equal-regions",
    title: "Enough to match",
    worked: "#v1.edqyTjbcfepfgha5x",
    text: [
      "A region marked = needs the same number on every cell. If it has three cells, that number must be on at least three halves.",
      "Count each number in the tray, where a double counts twice. Often only one has enough.",
      "Leave out the halves that other regions are sure to need. With three 5s in the tray and a cell that must be 5, only two are spare.",
    ],
  },
  {
    name: "doubles",
    title: "Spot the double",
    worked: "#v1.efIBDqsjabfcfdgqeiachpjkla6c",
    text: [
      "A domino that lies wholly inside a region marked = has the same number on both halves, so it is a double, such as 2-2. If a cell has no neighbour to pair with outside its region, the whole region shows the number of one of the tray’s doubles.",
      "From level 2, look for twins, which are two dominoes exactly alike. Two that both lie inside one such region would be twins, such as 2-2 and 2-2. So would two that both reach from one such region into another. If the tray has no twins, no domino may force a second one like it.",
    ],
  },
  {
    name: "other-half",
    title: "Follow the other half",
    worked: "#v1.ceqbjdaeaaabgicdacegifhfga8q",
    text: [
      "A half comes with the rest of its domino. If a cell needs a 4, and the 4s are on 4-0 and 4-1, then a neighbour gets a 0 or a 1.",
      "If only one neighbour could show a 0 or a 1, the cell pairs with that one. And once you know which neighbour it pairs with, you know that it shows a 0 or a 1.",
    ],
  },
  {
    name: "counting",
    title: "Count the halves",
    worked: "#v1.deqnONfamqbdecicaiffiakla4N",
    text: [
      "Pick a number, count its halves in the tray, and count the cells that need it. If the tray has two 6s and a sum of 12 takes both, no other cell has a 6.",
      "It works the other way too. Every half goes somewhere, so if only two cells could take those 6s, both do.",
      "You can count a group of numbers in the same way, such as all the high halves or all the odd ones.",
    ],
  },
  {
    name: "homes",
    title: "A home for every domino",
    worked: "#v1.cemaiOgmabfcbgdgcefakgbeha7i",
    text: [
      "Every domino is used once. So turn the question round: pick an awkward domino, such as 6-6 or 0-0, and ask where it could go. If it has one place, lay it there. If all its places share a cell, it covers that cell.",
      "You can start from a cell too. If 3-4 is the only domino that fits some cell, save it for that cell, and cross it off everywhere else. In the same way, if two cells that don’t touch can take only 3-4 or 2-2, save both.",
    ],
  },
  {
    name: "total",
    title: "Add up the tray",
    worked: "#v1.eeDymjfaacdsweijkgmhla4J",
    text: [
      "Every pip ends up on the board. Add up the tray, and take away what the sums still need. The other cells hold the rest.",
      "If the tray holds 30 pips, the sums need 26, and one cell has no rule, that cell is a 4.",
    ],
  },
  {
    name: "what-if",
    title: "Try each way",
    worked: "#v1.eeqGaifbmkcgkffbeifjfla6Q",
    text: [
      "When nothing else works, find a cell that only two or three dominoes fit. Suppose that one of them goes there, and look at what is left. If a region can’t meet its rule, or a cell has nothing that fits, that domino is ruled out.",
      "You can do the same with the few places for one domino, or the few sets of dominoes that could cover a region. Whatever all the ways that remain agree on is certain.",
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
 * The lesson behind most of the latest hints, with ties going to the newest, or else the first of those at the lowest level.
 * @param {Progress} progress @returns {{lesson: Lesson, hints: number}}
 */
export function suggestion({ solved, needed }) {
  const ranked = LESSONS.map((lesson) => ({
    lesson,
    hints: needed.filter((name) => name === lesson.name).length,
    latest: needed.lastIndexOf(lesson.name),
    level: levelAfter(solved[lesson.name] ?? 0),
  }));
  return ranked.sort((a, b) => b.hints - a.hints || b.latest - a.latest || a.level - b.level)[0];
}
