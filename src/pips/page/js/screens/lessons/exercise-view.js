/** A worked board or a drill. */

import { say, sceneOf } from "../../app/captions.js";
import { workspace } from "../../app/workspace.js";
import { layingInput } from "../../board/drag.js";
import { handPrompt, layingScene, turn } from "../../board/laying.js";
import { draggedTile, liveTray, shownTray } from "../../board/tray.js";
import { h } from "../../dom/vdom.js";
import { placementKey, placementsOf } from "../../game/puzzle.js";
import { card } from "../../ui/card.js";
import { button, iconButton, stepButton } from "../../ui/controls.js";
import { DRILLS_A_LEVEL, LEVELS, levelAfter } from "./course.js";
import { drillHost, judge, layShown, moveIn, nextDrill, showArgument, tryAgain, turnTo } from "./exercise.js";
import { backToGame, toNextLesson } from "./reading-view.js";
import { exerciseOf, solvedIn, studying } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Input} from "../../board/grid.js" */
/** @import {Captions, Scene} from "../../board/scene.js" */
/** @import {Lesson} from "./course.js" */
/** @import {Exercise} from "./state.js" */

const KEYS =
  "Arrows move. Type a number to pick up a domino that has it, then press Space on a cell for each half. R turns it.";

const HEADINGS = { where: "Where to look", idea: "The idea", fact: "Why", why: "Why", move: "The move" };

/** The board takes a move only while one is asked for. @param {Exercise | null} exercise @returns {Input} */
export const exerciseInput = (exercise) =>
  exercise?.stage === "trying" ? layingInput(drillHost) : { activate() {}, press() {} };

/** @param {State} state @returns {Scene} */
export function exerciseScene(state) {
  const [exercise, hands] = [exerciseOf(state), studying.of(state)];
  if (!exercise) return {};
  const { board, pages, at, stage } = exercise;
  const { ghosts = [], ...marks } = pages[at]?.scene ?? {};
  return {
    ...layingScene(board, hands),
    ...(stage !== "wrong" && { chosen: moveIn(exercise)?.cells ?? [] }),
    spent: placementsOf(board),
    ...marks,
    ...(marks.spent && { spent: [...placementsOf(board), ...marks.spent] }),
    ...(!hands.drag && !hands.hand?.anchor && { ghosts }),
  };
}

/** @param {State} state @returns {Captions} */
export function exerciseCaptions(state) {
  const { pages = [], at = 0 } = exerciseOf(state) ?? {};
  const series = pages.map(({ sentence }) => sentence);
  return { shown: series.slice(at, at + 1), series };
}

/** @param {State} known @param {Lesson} lesson @param {Exercise} exercise */
export function exerciseView(known, lesson, exercise) {
  const state = { ...known, board: { ...exercise.board, name: lesson.title } };
  const [scene, { dots }] = [sceneOf(state), state.settings];
  return workspace(state, {
    scene,
    input: exerciseInput(exercise),
    keys: KEYS,
    besideTitle: backToGame(known, { short: true }),
    panel: [
      h("div.message", { role: "status" }, message(state, exercise)),
      exercise.stage === "trying" ? liveTray(drillHost, scene, dots) : shownTray(state.board, scene, dots),
      draggedTile(state.board, studying.of(state), dots),
    ],
    actions: [
      button("Lesson", () => studying.set({ reading: true }), {
        look: "plain.snug",
        label: "Read the lesson",
      }),
      actions(exercise),
    ],
  });
}

/** @param {State} state @param {Exercise} exercise */
function message(state, exercise) {
  const { drill, board, stage, pages, at } = exercise;
  const { hand } = studying.of(state);
  if (pages.length) {
    const { strength, sentence } = pages[at];
    const heading = stage === "wrong" ? "That can’t be right" : HEADINGS[strength];
    return card(
      {
        title: hand ? handPrompt(board, hand) : stage === "worked" ? `Example: ${heading}` : heading,
        tone: stage === "wrong" ? "bad" : "tip",
        aside: h("span.count", {}, `${at + 1} of ${pages.length}`),
      },
      h("p", { key: at, "data-keep-in-view": true }, say(state, sentence)),
    );
  }
  if (stage === "right") {
    const isLearnt = levelAfter(solvedIn(state, drill.lesson)) > 1;
    const aside = isLearnt && toNextLesson(drill.lesson);
    return card({ title: "Right", tone: "good", aside }, h("p", {}, praise(state, exercise)));
  }
  const prompt = moveIn(exercise)
    ? "Turn it or move it if you need to, and then press Check."
    : "Find one domino that you can be sure of. Drag it to the board, or tap it and then its two cells.";
  return card(
    { title: "Your move", aside: h("span.count", {}, `Level ${drill.level} of ${LEVELS}`) },
    h("p", {}, hand ? handPrompt(board, hand) : prompt),
  );
}

/** @param {State} state @param {Exercise} exercise */
function praise(state, exercise) {
  const { drill, told } = exercise;
  if (told) return "The hint gave that one away, so it doesn’t count. Try the next on your own.";
  const [made, solved] = [moveIn(exercise), solvedIn(state, drill.lesson)];
  const isOther = made && placementKey(made) !== placementKey(drill.hint.place[0]);
  return [
    "That domino can go nowhere else. ",
    isOther && "This lesson’s idea finds another one too: press Why? to see it. ",
    standing(solved),
  ];
}

/** @param {number} solved */
function standing(solved) {
  const [level, toGo] = [levelAfter(solved), DRILLS_A_LEVEL - (solved % DRILLS_A_LEVEL)];
  if (level > levelAfter(solved - 1)) return `${solved} solved. You have reached level ${level}!`;
  return `${solved} solved${level < LEVELS ? `, and ${toGo} more to reach level ${level + 1}` : ""}.`;
}

/** @param {Exercise} exercise */
function actions(exercise) {
  const { stage, pages, at } = exercise;
  const made = moveIn(exercise);
  const back = button("Back", () => turnTo(at - 1), { icon: "back", off: !at, key: "back" });
  if (pages[at + 1]) {
    const tells = stage === "trying" && pages[at + 1].strength === "move";
    return [back, stepButton(tells ? "Show me" : "Go on", () => turnTo(at + 1))];
  }
  if (stage === "wrong") return [back, stepButton("Try again", tryAgain)];
  if (stage !== "trying")
    return [
      pages.length ? back : button("Why?", showArgument),
      stepButton(stage === "worked" ? "Try one" : "Next drill", nextDrill, { python: true }),
    ];
  if (pages.length) return [back, stepButton("Do it", layShown)];
  return [
    iconButton("turn", "Turn", () => turn(drillHost, made?.cells[0] ?? null), {
      look: "plain",
      off: !made && !studying.now.hand,
    }),
    button("Hint", showArgument),
    stepButton("Check", judge, { off: !made }),
  ];
}
