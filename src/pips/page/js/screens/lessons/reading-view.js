/** The list of lessons, and a lesson's own words. */

import { go } from "../../app/navigation.js";
import { h } from "../../dom/vdom.js";
import { capitalized, counted } from "../../game/words.js";
import { button, mainButton } from "../../ui/controls.js";
import { LESSONS, levelAfter, suggestion } from "./course.js";
import { practise, showWorked } from "./exercise.js";
import { openLesson } from "./open.js";
import { solvedIn, studying } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Lesson} from "./course.js" */

/** Offered if a hint of the open game, or its review, led here. @param {State} state */
export function backToGame(state, { short = false } = {}) {
  const { game, from } = studying.of(state);
  const name = from === "review" ? "review" : "game";
  const label = short ? capitalized(name) : `Back to your ${name}`;
  return (
    game === state.board.id && button(label, () => go(from), { icon: "back", look: "bare", key: "game" })
  );
}

/** Nothing, after the last. @param {string} name */
export function toNextLesson(name) {
  const next = LESSONS.at(LESSONS.findIndex((lesson) => lesson.name === name) + 1);
  return next && button("Next lesson", () => openLesson(next.name), { look: "bare" });
}

/** @param {number} solved */
const standing = (solved) => `${counted(solved, "drill")} solved, level ${levelAfter(solved)}`;

/** @param {State} state */
export function listView(state) {
  const { progress } = studying.of(state);
  const { lesson: next, hints } = suggestion(progress);
  const row = (/** @type {Lesson} */ { name, title }, /** @type {number} */ at) => {
    const solved = solvedIn(state, name);
    const label = [h("b", {}, `${at + 1}. ${title}`), " ", solved ? h("small", {}, standing(solved)) : null];
    return h(
      "li",
      {},
      button(label, () => openLesson(name), { look: "plain.lesson" }),
    );
  };
  return h(
    "main.reading",
    { key: "lesson-list" },
    backToGame(state),
    h("h1", { tabindex: -1 }, "Lessons"),
    h("p", {}, "Ten ideas that strong players use. Each has a worked board, and as many drills as you like."),
    mainButton(`Suggested: ${next.title}`, () => openLesson(next.name)),
    hints > 0 && h("p.small", {}, `This idea was needed in ${hints} of your latest hints and reviews.`),
    h("ol", {}, LESSONS.map(row)),
  );
}

/** @param {State} state @param {Lesson} lesson */
export function lessonView(state, lesson) {
  const at = LESSONS.indexOf(lesson);
  const solved = solvedIn(state, lesson.name);
  return h(
    "main.reading",
    { key: lesson.name },
    backToGame(state),
    h("p.small", {}, `Lesson ${at + 1} of ${LESSONS.length}`, solved ? `. ${standing(solved)}` : null),
    h("h1", { tabindex: -1 }, lesson.title),
    lesson.text.map((text) => h("p", {}, text)),
    mainButton("See it on a board", () => showWorked(lesson), { python: true }),
    button("Practise", practise, { python: true }),
    h(
      "div.onward",
      {},
      button("All lessons", () => go("lessons"), { look: "bare" }),
      toNextLesson(lesson.name),
    ),
  );
}
